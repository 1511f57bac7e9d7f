// The puzzle or the lesson that the command line asks for.
#pragma once

#include "learn/lesson.hpp"
#include "learn/puzzle_courses.hpp"
#include "match/launch.hpp"

namespace ttt {

/// Nothing for the player's own mistakes, which take time to find.
inline std::optional<Course> launched_course(const Launch& launch, RuleSet rules,
                                             const Profile& profile, Day today) {
    switch (launch.practice) {
    case Launch::Practice::lessons: return lesson_course(rules, profile);
    case Launch::Practice::puzzle: return course_at(*find_puzzle(launch.puzzle_id), profile, today);
    case Launch::Practice::todays_puzzle: return daily_course(profile, today);
    default: return std::nullopt;
    }
}

} // namespace ttt
