// Anything that has a right answer: a puzzle, a mistake to mend, or a lesson. The window and the
// terminal play them all alike.
#pragma once

#include "match/event_log.hpp"
#include "match/progress.hpp"
#include "match/table.hpp"

namespace ttt {

enum class ExerciseKind : std::uint8_t { puzzle, lesson };

template <>
inline constexpr auto enum_names<ExerciseKind> = spelled("puzzle", "lesson");

/// What the result of a day's puzzle counts.
enum class Setback : std::uint8_t { miss, hint };
template <>
inline constexpr auto enum_names<Setback> = spelled("misses", "hints");

struct Exercise {
    ExerciseKind kind;
    /// As in the event log.
    std::string id;
    /// The learner is to move.
    Game start;
    Message title;
    /// The first hint, for the first move. Empty where the task says as much.
    Sentence idea;
    /// Said once it is solved.
    Sentence moral;

    /// Both are given the game so far, with the learner to move. A puzzle knows only its first
    /// move; the later ones come with each judgement.
    std::function<Message(const Game&)> task;
    std::function<Move(const Game&)> right_move;
    Goal goal;

    /// What solving it adds to the progress. The first tells whether it was solved before.
    Facts rewards;
    /// What one more of those adds to it, if anything.
    std::function<Facts(Setback)> count = [](Setback) { return Facts(); };

    bool is_solved_in(const Progress& progress) const { return progress.has(rewards.front()); }
};

inline int number_of_daily(Day day) {
    return static_cast<int>((day - Day(std::chrono::year(2026) / 1 / 1)).count()) + 1;
}

/// Exercises that are offered one after another.
struct Course {
    /// With the {number} of an exercise, their {total}, and the {day}'s own number.
    Sentence caption;
    std::vector<Exercise> exercises;
    /// The one in hand.
    std::size_t current = 0;
    /// Said after the last.
    Message farewell{};
    /// For a day's puzzle, which may be solved after that day is over.
    std::optional<Day> day{};
    /// The farewell invites the learner to a game.
    bool leads_to_game = false;

    bool is_outdated(Day today) const { return day && day != today; }
    Message farewell_on(Day today) const {
        return is_outdated(today) ? tr("A new day has begun, and its puzzle is waiting.")
                                  : farewell;
    }
    Message place() const {
        return caption.with("number", current + 1)
            .with("total", exercises.size())
            .with("day", day ? number_of_daily(*day) : 0);
    }
    std::size_t solved(const Progress& progress) const;
    /// The first from `index` on, and then from the start.
    std::optional<std::size_t> unsolved_from(std::size_t index, const Progress& progress) const;
    /// The next to offer once the current one is solved: one that is unsolved, or else simply the
    /// next.
    std::optional<std::size_t> following(const Progress& progress) const;
};

/// The table also logs how the exercise goes, and passes each reward to `keep`.
Table table_for(const Exercise& exercise, Table::Services services, EventLog& log,
                std::function<void(const Fact&)> keep);

} // namespace ttt
