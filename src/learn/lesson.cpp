// Turns the lessons into exercises.
#include "learn/lesson.hpp"

#include "learn/puzzle_judge.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

Exercise exercise_of(const Lesson& lesson, const Profile& profile) {
    const Game start = game_of(lesson.rules, lesson.moves);
    const auto step_of = [&lesson,
                          length = start.length()](const Game& game) -> const Lesson::Step& {
        return lesson.steps.at((game.length() - length) / 2);
    };
    const auto goal = [step_of](const Game& game, const Proof& proof) -> Judgement {
        const Lesson::Step& step = step_of(game);
        if (!moves_in(step.answers).contains(game.moves().back())) {
            return punishment(game.position(), proof,
                              tr("That is allowed, but it is not what this lesson is about."));
        }
        return step.reply.empty() ? Judgement(Solved{}) : GoOn{parse_digits(step.reply)};
    };
    const std::string id = std::string(name_of(lesson.rules)).append("-").append(lesson.id);
    return {ExerciseKind::lesson,
            id,
            start,
            lesson.title,
            {},
            lesson.moral,
            [step_of](const Game& game) { return step_of(game).task; },
            [step_of](const Game& game) { return moves_in(step_of(game).answers)[0]; },
            {goal},
            {{profile.player, Topic::lesson, id}}};
}

} // namespace

Course lesson_course(RuleSet rules, const Profile& profile) {
    Course course{tr("Lesson {number} of {total}"), {}};
    for (const Lesson& lesson : all_lessons()) {
        if (lesson.rules == rules) {
            course.exercises.push_back(exercise_of(lesson, profile));
        }
    }
    course.current = course.unsolved_from(0, profile.progress).value_or(0);
    course.farewell = tr("That was the last lesson. You are ready to play!");
    return course;
}

std::optional<Fact> lessons_offer(RuleSet rules, const Profile& profile) {
    const Fact offer{profile.player, Topic::offer, std::string(name_of(rules))};
    const bool is_due = rules != RuleSet::classic && !profile.progress.has(offer) &&
                        lesson_course(rules, profile).solved(profile.progress) == 0;
    return is_due ? std::optional(offer) : std::nullopt;
}

} // namespace ttt
