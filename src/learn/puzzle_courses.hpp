// The built-in puzzles as exercises, and the daily streak.
#pragma once

#include "learn/exercise.hpp"
#include "learn/puzzle.hpp"

namespace ttt {

/// From easy to hard, at the first that is unsolved. Whichever course it is solved in, the puzzle
/// of `today` counts for the streak.
Course puzzle_course(RuleSet rules, PuzzleGroup group, const Profile& profile, Day today);

/// The course that has this puzzle, at this puzzle.
Course course_at(const Puzzle& puzzle, const Profile& profile, Day today);

Course daily_course(const Profile& profile, Day today);

bool has_solved_daily(const Profile& profile, Day day);

/// To pass on, once it is solved: it gives nothing away. `site` is the game's address, or empty.
Passage daily_result(const Profile& profile, Day day, const std::string& site);

/// Days in a row. Today does not break it before it is over.
int streak_of(const Profile& profile, Day today);

} // namespace ttt
