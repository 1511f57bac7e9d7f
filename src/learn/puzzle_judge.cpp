// Asks the prover which moves still win in time, and which defence lasts longest.
#include "learn/puzzle_judge.hpp"

#include "ai/prover.hpp"

namespace ttt {
namespace {

/// A few milliseconds, for positions that no miner has vetted.
constexpr std::uint64_t punishment_nodes = 100'000;

/// How many moves the attacker needs after this defence; over `most` if it holds that long.
int resistance(const Position& defended, int most) {
    if (defended.outcome()) {
        return defended.winner() == defended.turn() ? 0 : most + 1;
    }
    return Prover().quickest_win(defended, most).value_or(most + 1);
}

/// Whether it takes a place where the other side would make a line.
bool blocks(const Position& position, Move move) {
    const Mark them = other(position.turn());
    const CellSet theirs = position.is_nested()
                               ? position.ultimate().winning_cells(them, move.board())
                               : position.small().line_cells(them);
    return theirs.contains(move.cell());
}

/// The one that lasts longest. Among those a block, and then the one that is hardest to answer.
Move stubborn_defence(const Position& position, int most) {
    return std::ranges::max(position.legal_moves(), {}, [&](Move move) {
        const Position next = position.after(move);
        const int needed = resistance(next, most);
        const std::size_t answers =
            needed <= most ? Prover().winning_moves(next, needed).size() : 0;
        return std::tuple(needed, blocks(position, move), Move::most - answers);
    });
}

MoveList winning_line(Position position, int moves) {
    MoveList line;
    const auto play = [&](Move move) {
        line.push_back(move);
        position.play(move);
    };
    while (!position.outcome()) {
        moves = Prover().quickest_win(position, moves).value_or(1);
        play(Prover().winning_moves(position, moves)[0]);
        if (!position.outcome()) {
            play(stubborn_defence(position, --moves));
        }
    }
    return line;
}

} // namespace

Refuted punishment(const Position& position, const Message& why_not) {
    const std::string_view them = letter_of(position.turn());
    if (position.outcome()) {
        return {{},
                position.winner() ? tr("That makes three in a row, and loses.")
                                  : tr("That only draws.")};
    }
    const std::optional<int> moves =
        Prover({.nodes = punishment_nodes}).quickest_win(position, Puzzle::longest_refutation);
    if (!moves) {
        return {{}, why_not};
    }
    return {winning_line(position, *moves), tr("That lets {them} win.").with("them", them)};
}

int moves_left(const Puzzle& puzzle, const Game& game) {
    return puzzle.wins_in.value_or(1) -
           static_cast<int>(game.length() - puzzle.start.length() + 1) / 2;
}

Judgement judge(const Puzzle& puzzle, const Game& game) {
    const Position& position = game.position();
    const int left = moves_left(puzzle, game);
    if (!puzzle.wins_in) {
        return game.last_move() == puzzle.solution ? Judgement(Solved{}) : punishment(position, {});
    }
    if (Prover().loses_within(position, left)) {
        return position.outcome() ? Judgement(Solved{}) : GoOn{stubborn_defence(position, left)};
    }
    Refuted refuted =
        punishment(position, tr("{them} has an answer to that, and the win does not come in time.")
                                 .with("them", letter_of(position.turn())));
    if (refuted.line.empty() && !position.outcome()) {
        refuted.line.push_back(stubborn_defence(position, left));
    }
    return refuted;
}

Move right_move(const Puzzle& puzzle, const Game& game) {
    if (game.length() == puzzle.start.length()) {
        return puzzle.solution;
    }
    const int moves = Prover().quickest_win(game.position(), moves_left(puzzle, game)).value_or(1);
    return Prover().winning_moves(game.position(), moves)[0];
}

} // namespace ttt
