// Asks the prover which moves still win in time, and which defence lasts longest.
#include "coach/proof.hpp"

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

Move quickest_winning_move(const Position& position, int most) {
    return Prover().winning_moves(position, Prover().quickest_win(position, most).value_or(1))[0];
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

Proof prove(const ProofRequest& request) {
    const auto& [position, moves_left] = request;
    if (moves_left && Prover().loses_within(position, *moves_left)) {
        Proof proof{Proof::Finding::still_wins};
        if (!position.outcome()) {
            proof.line.push_back(stubborn_defence(position, *moves_left));
            const Position defended = position.after(proof.line[0]);
            if (!defended.outcome()) {
                proof.line.push_back(quickest_winning_move(defended, *moves_left));
            }
        }
        return proof;
    }
    Proof proof{Proof::Finding::nothing_proved};
    if (position.outcome()) {
        return proof;
    }
    if (const std::optional<int> moves =
            Prover({.nodes = punishment_nodes}).quickest_win(position, Proof::longest_punishment)) {
        return {Proof::Finding::loses, winning_line(position, *moves)};
    }
    if (moves_left) {
        proof.line.push_back(stubborn_defence(position, *moves_left));
    }
    return proof;
}

} // namespace ttt
