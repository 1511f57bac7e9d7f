// The lessons: one idea each, played on the real board.
#pragma once

#include "learn/exercise.hpp"

namespace ttt {

struct Lesson {
    /// What the answers to a step have in common. A test holds each to the rules.
    enum class Claim : std::uint8_t {
        any_move,
        /// All the moves that win soonest.
        wins,
        /// All those that do not lose against best play, or some of them.
        holds,
        also_holds,
        makes_no_line,
        /// Ultimate: all those that send the other side to one and the same board.
        sends,
        wins_board,
        gives_no_board
    };

    struct Step {
        Sentence task;
        Claim claim;
        /// Any of these will do.
        std::string_view answers;
        /// The other side's, where there is one.
        std::string_view reply{};
    };

    RuleSet rules;
    /// Never changed, since progress is stored by it.
    std::string_view id;
    Sentence title;
    /// X opens, and they lead to the learner's turn.
    std::string_view moves;
    std::vector<Step> steps;
    Sentence moral;
};

/// In the order in which they are taught.
const std::vector<Lesson>& all_lessons();

/// At the first that is not done.
Course lesson_course(RuleSet rules, const Profile& profile);

/// What to store when the lessons are offered, if they are due: once, to someone who has done none
/// of them. Everyone knows classic.
std::optional<Fact> lessons_offer(RuleSet rules, const Profile& profile);

} // namespace ttt
