// The review's headings and comments.
#include "text/coach/review_words.hpp"

#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {
namespace {

/// Expected scores from which a side is said to be winning, and to be holding its own.
constexpr float winning = 0.7F;
constexpr float even = 0.4F;

/// Then the game cannot be said to have gone well until that move.
bool was_behind_before(const Review& review, std::size_t index) {
    constexpr float behind = 0.33F;
    for (std::size_t earlier = index % 2; earlier < index; earlier += 2) {
        const bool was_mistake = review.mistake(earlier) != nullptr;
        const Verdict verdict = review.played(earlier)->verdict;
        if (verdict.is_proven() ? was_mistake && verdict.worth == Worth::loss
                                : verdict.score < (was_mistake ? even : behind)) {
            return true;
        }
    }
    return false;
}

Sentence turning_sentence(const Review& review, std::size_t index, bool is_you) {
    const Mark mover = review.game().mover_of(index);
    const float before = review.analysis(index)->best().verdict.score;
    // TRANSLATORS: {name} is an opponent's name or a player's letter.
    if (review.game().position().winner() == mover) {
        return is_you ? tr("You won, despite move {number}")
                      : tr("{name} won, despite move {number}");
    }
    const bool is_undecided = !review.game().position().outcome() && review.loser() != mover;
    // Nothing can have gone well "until" a side's first move.
    const bool is_first_move = index < 2;
    if (is_undecided || is_first_move || (before < winning && was_behind_before(review, index))) {
        return is_you ? tr("Move {number} cost you most") : tr("Move {number} cost {name} most");
    }
    if (before >= winning) {
        return is_you ? tr("You were winning until move {number}")
                      : tr("{name} was winning until move {number}");
    }
    if (!review.loser()) {
        return is_you ? tr("You were in trouble after move {number}")
                      : tr("{name} was in trouble after move {number}");
    }
    if (before >= even) {
        return is_you ? tr("You were doing fine until move {number}")
                      : tr("{name} was doing fine until move {number}");
    }
    return is_you ? tr("You had chances until move {number}")
                  : tr("{name} had chances until move {number}");
}

Sentence heading_of(Mistake::Kind kind) {
    switch (kind) {
    case Mistake::Kind::lost_game: return tr("Move {number} gave the game away");
    case Mistake::Kind::missed_win: return tr("Move {number} missed a win");
    case Mistake::Kind::likely: break;
    }
    return tr("Move {number} looks like a mistake");
}

/// The result has named the line that won, which need not be the one that best play leads to.
void add_other_ending(Passage& text, const Review& review, std::size_t index, const Voice& voice) {
    const Position& end = review.game().position();
    const Plan::Aim& aim = review.mistake(index)->plan.value().aim;
    if (end.winner() == aim.side && review.turning_point(other(aim.side)) == index &&
        !end.final_line().contains(aim.boards)) {
        text.add((voice.you == aim.side ? tr("In the game itself, you completed the {line}.")
                                        : tr("In the game itself, {name} completed the {line}."))
                     .with("name", voice.name_of(aim.side))
                     .with("line", names::line_in(end.final_line())));
    }
}

} // namespace

Summary summary_of(const Review& review, Mark learner, const Voice& voice) {
    for (const Mark player : {learner, other(learner)}) {
        if (const std::optional<std::size_t> point = review.turning_point(player)) {
            return {turning_sentence(review, *point, voice.you == player)
                        .with("name", voice.name_of(player))
                        .with("number", *point + 1),
                    point};
        }
    }
    if (review.loser() && !review.game().position().is_nested()) {
        return {tr("The first move already forced a win"), 0};
    }
    return {review.game().position().is_nested() ? tr("No clear mistake was found")
                                                 : tr("Nobody made a mistake"),
            std::nullopt};
}

Message review_heading(const Review& review, std::size_t index, const Voice& voice) {
    const Mark mover = review.game().mover_of(index);
    Sentence heading =
        voice.you == mover ? tr("Move {number}, by you") : tr("Move {number}, by {name}");
    if (const Mistake* const mistake = review.mistake(index)) {
        heading = is_opponents(review, index, voice) ? tr("{name} slipped at move {number}")
                                                     : heading_of(mistake->kind);
    }
    return heading.with("number", index + 1).with("name", voice.name_of(mover));
}

Message ending_heading(const GameRecord& record, const Voice& voice) {
    const std::optional<Mark> winner = record.winner();
    if (!winner) {
        return record.result
                   ? tr("A draw")
                   : tr("{name} to play").with("name", letter_of(record.game.position().turn()));
    }
    if (record.result && record.result->ending == Ending::time) {
        return tr("{name} ran out of time.").with("name", voice.name_of(other(*winner)));
    }
    const bool resigned = record.result && record.result->ending == Ending::resignation;
    const Mark named = resigned ? other(*winner) : *winner;
    if (voice.you == named) {
        return resigned ? tr("You resigned") : tr("You won");
    }
    return (resigned ? tr("{name} resigned") : tr("{name} won")).with("name", voice.name_of(named));
}

Message played_text(const Position& position, Move move, const Voice& voice) {
    return (voice.you == position.turn() ? tr("You played {move}.") : tr("{name} played {move}."))
        .with("name", voice.name_of(position.turn()))
        .with("move", Callouts(position, voice, move).name_of(move));
}

void add_comment(Passage& text, const Review& review, std::size_t index, const Voice& voice) {
    const Position position = review.game().truncated(index).position();
    const Advice& played = *review.played(index);
    const Mistake* const mistake = review.mistake(index);
    const bool has_plan = mistake != nullptr && mistake->plan;
    if (const bool has_fault = mistake != nullptr && mistake->fault; has_fault || !has_plan) {
        text.add(
            reason_text(position, played.move, has_fault ? *mistake->fault : played.reason, voice));
    }
    if (has_plan) {
        add_plan(text, *mistake->plan, voice);
        add_other_ending(text, review, index, voice);
    }
}

Message accuracy_text(const Review& review, const Voice& voice) {
    const Mark first = voice.you.value_or(Mark::x);
    const auto figure = [&](Mark mark) {
        const std::optional<int> percent = review.accuracy(mark);
        return percent ? to_text(names::percent.with("number", *percent)) : "–";
    };
    // TRANSLATORS: {ours} and {theirs} are percentages.
    return (voice.you ? tr("Accuracy: you {ours}, {them} {theirs}")
                      : tr("Accuracy: X {ours}, O {theirs}"))
        .with("ours", figure(first))
        .with("them", voice.name_of(other(first)))
        .with("theirs", figure(other(first)));
}

Passage better_text(const Review& review, std::size_t index, const Voice& voice) {
    const Position position = review.game().truncated(index).position();
    const Advice& best = review.analysis(index)->best();
    Passage text = tr("Better was {move}.")
                       .with("move", Callouts(position, voice, best.move).name_of(best.move));
    if (const std::optional<Reason>& merit = review.mistake(index)->merit) {
        text.add(reason_text(position, best.move, *merit, voice));
    } else {
        text.add(tr("It keeps the chances at {number}%.").with("number", percent_of(best.verdict)));
    }
    if (const std::optional<Plan>& plan = review.mistake(index)->better_plan) {
        add_plan(text, *plan, voice);
    }
    return text;
}

Sentence review_tag(const Review& review, std::size_t index, const Voice& voice) {
    const Advice* played = review.played(index);
    if (played == nullptr) {
        return {};
    }
    if (review.mistake(index) != nullptr) {
        return is_opponents(review, index, voice) ? tr_as("kind of move", "slip")
                                                  : tr_as("kind of move", "mistake");
    }
    switch (played->reason.why) {
    case Why::wins_now: return tr_as("kind of move", "win");
    case Why::completes_line: return tr_as("kind of move", "line");
    case Why::allows_win: return tr_as("kind of move", "no block");
    case Why::blocks:
    case Why::blocks_in_vain:
    case Why::blocks_one_of_two: return tr_as("kind of move", "block");
    case Why::forks:
    case Why::blocks_and_forks: return tr_as("kind of move", "double");
    case Why::forces_then_forks:
    case Why::forces_then_wins:
    case Why::forces_reply:
    case Why::distracts:
    case Why::their_blocker_vanishes: return tr_as("kind of move", "threat");
    default: return {};
    }
}

} // namespace ttt
