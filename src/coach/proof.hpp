// What the prover makes of a move in a puzzle or a lesson.
#pragma once

#include "rules/position.hpp"

#include <optional>

namespace ttt {

struct ProofRequest {
    /// The learner has just moved.
    Position position;
    /// How many more moves they have to win in. Nothing where winning is not the task.
    std::optional<int> moves_left{};
};

struct Proof {
    /// A loss is looked for within so many of the other side's moves.
    static constexpr int longest_punishment = 4;

    enum class Finding : std::uint8_t {
        /// The line is the longest defence, and then the learner's best answer to it.
        still_wins,
        /// The line is the other side's win, against the longest defence.
        loses,
        /// Where winning is the task, the line is a defence that holds.
        nothing_proved
    };

    Finding finding = Finding::nothing_proved;
    MoveList line{};
};

/// It may take many frames' time, so a window asks the `Thinker` instead.
Proof prove(const ProofRequest& request);

} // namespace ttt
