// Puts the prover's findings into words.
#include "learn/puzzle_judge.hpp"

namespace ttt {

std::optional<int> moves_left(const Puzzle& puzzle, const Game& game) {
    const int made = static_cast<int>(game.length() - puzzle.start.length() + 1) / 2;
    return puzzle.wins_in ? std::optional(*puzzle.wins_in - made) : std::nullopt;
}

Judgement judge(const Puzzle& puzzle, const Game& game, const Proof& proof) {
    const Position& position = game.position();
    if (!puzzle.wins_in) {
        return game.last_move() == puzzle.solution ? Judgement(Solved{})
                                                   : punishment(position, proof, {});
    }
    if (proof.finding != Proof::Finding::still_wins) {
        return punishment(position, proof,
                          tr("{them} has an answer to that, and the win does not come in time.")
                              .with("them", letter_of(position.turn())));
    }
    if (proof.line.empty()) {
        return Solved{};
    }
    return GoOn{proof.line[0], proof.line.size() > 1 ? std::optional(proof.line[1]) : std::nullopt};
}

Refuted punishment(const Position& position, const Proof& proof, const Message& why_not) {
    if (position.outcome()) {
        return {{},
                position.winner() ? tr("That makes three in a row, and loses.")
                                  : tr("That only draws.")};
    }
    return {proof.line, proof.finding == Proof::Finding::loses
                            ? tr("That lets {them} win.").with("them", letter_of(position.turn()))
                            : why_not};
}

} // namespace ttt
