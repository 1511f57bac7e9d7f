// The order of a course, and an exercise as a scenario.
#include "learn/exercise.hpp"

namespace ttt {

std::size_t Course::solved(const Progress& progress) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        exercises, [&](const Exercise& one) { return one.is_solved_in(progress); }));
}

std::optional<std::size_t> Course::unsolved_from(std::size_t index,
                                                 const Progress& progress) const {
    for (std::size_t ahead = 0; ahead < exercises.size(); ++ahead) {
        if (const std::size_t at = (index + ahead) % exercises.size();
            !exercises[at].is_solved_in(progress)) {
            return at;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Course::following(const Progress& progress) const {
    const std::size_t next = current + 1;
    const std::optional<std::size_t> unsolved = unsolved_from(next, progress);
    return unsolved || next == exercises.size() ? unsolved : next;
}

Table table_for(const Exercise& exercise, Table::Services services, EventLog& log,
                std::function<void(const Fact&)> keep) {
    const std::string_view kind = name_of(exercise.kind);
    log.exercise(kind, exercise.id, "started");
    services.listener = [=, &log, keep = std::move(keep), others = std::move(services.listener)](
                            const GameEvent& event, const Referee& referee) {
        if (others) {
            others(event, referee);
        }
        const bool is_puzzle = exercise.kind == ExerciseKind::puzzle;
        if (event.kind == GameEvent::Kind::solved) {
            std::ranges::for_each(exercise.rewards, keep);
            log.exercise(kind, exercise.id, is_puzzle ? "solved" : "done");
        } else if (event.kind == GameEvent::Kind::refuted && is_puzzle) {
            std::ranges::for_each(exercise.count(Setback::miss), keep);
            log.exercise(kind, exercise.id, "missed");
        }
    };
    Scenario scenario = practice_from(exercise.start);
    scenario.allows_undo = false;
    scenario.is_judged = true;
    services.goal = exercise.goal;
    const Setup setup{exercise.start.rules(), Script{}, exercise.start.position().turn()};
    return {services, Series{setup}, std::move(scenario)};
}

} // namespace ttt
