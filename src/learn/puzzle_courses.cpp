// Gives each puzzle its words and its rewards.
#include "learn/puzzle_courses.hpp"

#include "base/number.hpp"
#include "learn/puzzle_judge.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

std::string item_of(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

std::string item_of(Day day, Setback setback) {
    return item_of(day).append("-").append(name_of(setback));
}

int count_of(const Profile& profile, Day day, Setback setback) {
    return parse_number<int>(profile.value(Topic::day, item_of(day, setback))).value_or(0);
}

/// With noughts in front, since of two values the greater text is kept.
Facts one_more(const Profile& profile, Day day, Setback setback) {
    return has_solved_daily(profile, day)
               ? Facts()
               : Facts{{profile.player, Topic::day, item_of(day, setback),
                        fmt::format("{:06}", count_of(profile, day, setback) + 1)}};
}

Sentence words_for(Idea idea, bool is_nested) {
    switch (idea) {
    // TRANSLATORS: The first hint of a puzzle. "They" are the other side.
    case Idea::fork: return tr("Look for a move that makes two threats at once.");
    case Idea::threat:
        return is_nested ? tr("Make two in a row. What matters is where it sends them.")
                         : tr("Start by making two in a row.");
    case Idea::block: return tr("Start by blocking one of their lines.");
    case Idea::vanishing_mark:
        return tr("Their dotted mark is about to vanish. Get ready to use its cell.");
    case Idea::safe_cells: return tr("Count the cells that are still safe for each side.");
    case Idea::capture: return tr("Start by winning a board.");
    case Idea::forced_send: return tr("Send them to a board where they have little choice.");
    case Idea::sacrifice: return tr("Make a sacrifice: send them to a board that they can win.");
    case Idea::free_choice: return tr("This time you can afford to give them a free choice.");
    case Idea::quiet_move: break;
    }
    return is_nested ? tr("Look for a quiet move. What matters is where it sends them.")
                     : tr("Look for a quiet move, which threatens nothing yet.");
}

Message task_of(const Puzzle& puzzle, const Game& game) {
    if (!puzzle.wins_in) {
        return tr("Every move but one loses. Find that one.");
    }
    const int left = moves_left(puzzle, game).value_or(1);
    if (game.length() == puzzle.start.length()) {
        return tr_plural("Find the only move that wins in {count} move.",
                         "Find the only move that wins in {count} moves.")
            .with("count", left);
    }
    return left == 1 ? tr("Good. Now finish it.")
                     : tr_plural("Good. You have {count} move left.",
                                 "Good. You have {count} moves left.")
                           .with("count", left);
}

Exercise exercise_of(const Puzzle& puzzle, const Profile& profile, const Puzzle& todays,
                     Day today) {
    const Position& position = puzzle.start.position();
    const Sentence title = puzzle.wins_in
                               ? tr_plural("{mark} wins in {count}", "{mark} wins in {count}")
                               : tr("Save the game for {mark}");
    Exercise exercise{
        ExerciseKind::puzzle,
        puzzle.id,
        puzzle.start,
        title.with("mark", letter_of(position.turn())).with("count", puzzle.wins_in.value_or(1)),
        words_for(puzzle.idea, position.is_nested()),
        puzzle.wins_in ? tr("There was no defence.") : tr("That is the only move that holds."),
        std::bind_front(task_of, std::cref(puzzle)),
        [move = puzzle.solution](const Game&) { return move; },
        {std::bind_front(judge, std::cref(puzzle)), std::bind_front(moves_left, std::cref(puzzle))},
        {{profile.player, Topic::puzzle, puzzle.id}}};
    if (&puzzle == &todays) {
        exercise.rewards.push_back({profile.player, Topic::day, item_of(today)});
        exercise.count = std::bind_front(one_more, profile, today);
    }
    return exercise;
}

} // namespace

Course puzzle_course(RuleSet rules, PuzzleGroup group, const Profile& profile, Day today) {
    const Puzzle& todays = puzzle_of(today);
    Course course{tr("Puzzle {number} of {total}"), {}};
    for (const Puzzle& puzzle : all_puzzles()) {
        if (puzzle.start.rules() == rules && puzzle.group() == group) {
            course.exercises.push_back(exercise_of(puzzle, profile, todays, today));
        }
    }
    course.current = course.unsolved_from(0, profile.progress).value_or(0);
    return course;
}

Course course_at(const Puzzle& puzzle, const Profile& profile, Day today) {
    Course course = puzzle_course(puzzle.start.rules(), puzzle.group(), profile, today);
    course.current = static_cast<std::size_t>(
        std::ranges::find(course.exercises, puzzle.id, &Exercise::id) - course.exercises.begin());
    return course;
}

Course daily_course(const Profile& profile, Day today) {
    const Puzzle& todays = puzzle_of(today);
    Exercise exercise = exercise_of(todays, profile, todays, today);
    // Having solved it on another day does not do for today.
    std::ranges::reverse(exercise.rewards);
    const int streak = streak_of(profile, today) + (has_solved_daily(profile, today) ? 0 : 1);
    return {tr("Today’s puzzle, no. {day}"),
            {exercise},
            0,
            tr_plural("Your streak is {count} day. Come back tomorrow!",
                      "Your streak is {count} days. Come back tomorrow!")
                .with("count", streak),
            today};
}

bool has_solved_daily(const Profile& profile, Day day) {
    return profile.has(Topic::day, item_of(day));
}

Passage daily_result(const Profile& profile, Day day, const std::string& site) {
    Passage text = tr("I solved tic-tac-toe puzzle no. {day}.").with("day", number_of_daily(day));
    text.add_line(tr("Tries: {tries} · Hints: {hints} · Streak: {streak}")
                      .with("tries", count_of(profile, day, Setback::miss) + 1)
                      .with("hints", count_of(profile, day, Setback::hint))
                      .with("streak", streak_of(profile, day)));
    text.add_line(Message::plain((site.empty() ? "tictactoe --puzzle " : site + "?puzzle=") +
                                 puzzle_of(day).id));
    return text;
}

int streak_of(const Profile& profile, Day today) {
    int streak = has_solved_daily(profile, today) ? 1 : 0;
    for (std::chrono::days ago{1}; has_solved_daily(profile, today - ago); ++ago) {
        ++streak;
    }
    return streak;
}

} // namespace ttt
