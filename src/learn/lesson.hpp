// The lessons: one idea each, played on the real board.
#pragma once

#include "coach/review.hpp"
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
        gives_no_board,
        /// Ultimate: all those after which one more board would win the game, as none would before.
        lines_up,
        /// All those that win a board which would have won the other side the game.
        takes_their_board,
        /// All those after which the other side has no cell, anywhere, that would win the game.
        blocks_their_board,
        gives_no_game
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
/// That one alone, so that it leads back to the review.
Course course_at(const Lesson& lesson, const Profile& profile);
/// Null if none fits.
const Lesson* lesson_for(const Mistake& mistake, RuleSet rules);

/// What to store when the lessons are offered, if they are due: once, to someone who has done none
/// of them. Everyone knows classic.
std::optional<Fact> lessons_offer(RuleSet rules, const Profile& profile);

} // namespace ttt
