// Turns the lessons into exercises.
#include "learn/lesson.hpp"

#include "ai/solver.hpp"
#include "learn/puzzle_judge.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

bool has_safe_cell(const Position& position) {
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        return !position.after(move).ultimate().winning_move();
    });
}

/// The coach says what the move does, so its words are only what that leaves unsaid.
Refuted refutation(const Game& game, Move wanted, const Proof& proof) {
    const Position& after = game.position();
    const Position before = game.before_last_move().position();
    Refuted refuted = punishment(after, proof, {});
    if (!after.is_nested()) {
        const bool is_as_good = solve(before.small(), game.moves().back().cell()).rank() >=
                                solve(before.small(), wanted.cell()).rank();
        refuted.why = is_as_good ? tr("But the task asks for something else.") : Sentence{};
    } else if (const std::optional<Move> gift = after.ultimate().board_winning_move();
               gift && refuted.line.empty()) {
        refuted.line.push_back(*gift);
    } else if (after.ultimate().winning_move()) {
        refuted.why = {};
    } else if (refuted.line.empty() && before.after(wanted).playable_boards().size() == 1) {
        const bool is_squeeze = !has_safe_cell(before.after(wanted)) && has_safe_cell(after);
        refuted.why =
            is_squeeze ? tr("That leaves {them} a safe cell.").with("them", letter_of(after.turn()))
                       : Message();
    }
    const auto wins_board = [&before](Move move) {
        return move.is_nested() && before.after(move).board_outcome(move.board());
    };
    if (wins_board(game.moves().back()) && wins_board(wanted)) {
        refuted.why = tr("It wins a board, but not the one that the line needs.");
    }
    return refuted;
}

/// Of the first idea that the coach names for it.
std::string_view lesson_id_for(const Mistake& mistake) {
    const std::optional<Plan>& plan = mistake.plan;
    if (mistake.kind == Mistake::Kind::missed_win && mistake.better_plan &&
        mistake.better_plan->squeeze) {
        return "squeeze";
    }
    switch (mistake.fault ? mistake.fault->why : Why::loses_by_force) {
    case Why::passes_up_win:
    case Why::passes_up_and_allows: return plan ? "game" : "line";
    case Why::allows_win: return plan ? "safe-cell" : "block";
    case Why::allows_fork:
    case Why::allows_forcing:
    case Why::passes_up_fork: return "fork";
    case Why::our_blocker_vanishes:
    case Why::allows_waiting_line: return "wait";
    case Why::completes_line: return "line";
    case Why::allows_only_lines:
    case Why::runs_out: return "squeeze";
    case Why::gives_free_choice:
    case Why::frees_for_board:
    case Why::frees_for_victory: return "no-free-choice";
    case Why::leaves_line: return "defend";
    case Why::gives_board: return "safe-cell";
    case Why::lets_block:
    case Why::lets_threaten: return "gift";
    default: break;
    }
    if (!plan) {
        return "";
    }
    if (plan->squeeze) {
        return "squeeze";
    }
    return plan->crossing ? "crossing" : "aim";
}

Exercise exercise_of(const Lesson& lesson, const Profile& profile) {
    const Game start = game_of(lesson.rules, lesson.moves);
    const auto step_of = [&lesson,
                          length = start.length()](const Game& game) -> const Lesson::Step& {
        return lesson.steps.at((game.length() - length) / 2);
    };
    const auto goal = [step_of](const Game& game, const Proof& proof) -> Judgement {
        const Lesson::Step& step = step_of(game);
        if (const MoveList answers = moves_in(step.answers);
            !answers.contains(game.moves().back())) {
            return refutation(game, answers[0], proof);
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
    course.leads_to_game = true;
    return course;
}

Course course_at(const Lesson& lesson, const Profile& profile) {
    return {tr("A lesson for this mistake"), {exercise_of(lesson, profile)}};
}

const Lesson* lesson_for(const Mistake& mistake, RuleSet rules) {
    const auto found =
        std::ranges::find(all_lessons(), std::pair(rules, lesson_id_for(mistake)),
                          [](const Lesson& one) { return std::pair(one.rules, one.id); });
    return found == all_lessons().end() ? nullptr : &*found;
}

std::optional<Fact> lessons_offer(RuleSet rules, const Profile& profile) {
    const Fact offer{profile.player, Topic::offer, std::string(name_of(rules))};
    const bool is_due = rules != RuleSet::classic && !profile.progress.has(offer) &&
                        lesson_course(rules, profile).solved(profile.progress) == 0;
    return is_due ? std::optional(offer) : std::nullopt;
}

} // namespace ttt
