// A finding is "INDEX MOVE...": which move was the mistake, and those that would have done.
#include "learn/own_mistakes.hpp"

#include "base/number.hpp"
#include "learn/puzzle_judge.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// In expected score: how far below the best a move may be and still do, and how far the mistake
/// must be for an estimate to tell them apart.
constexpr float near_enough = 0.05F;
constexpr float clearly_worse = 0.1F;

std::string item_of(GameId id) {
    return std::to_string(static_cast<std::int64_t>(id));
}

std::string finding_in(const Review& review, Mark loser) {
    const std::optional<std::size_t> index = review.turning_point(loser);
    if (!index) {
        return "";
    }
    const Analysis& analysis = *review.analysis(*index);
    const float best = analysis.best().verdict.score;
    std::string finding = std::to_string(*index);
    for (const Advice& advice : analysis.moves) {
        finding += advice.verdict.score >= best - near_enough ? " " + to_digits(advice.move) : "";
    }
    return review.played(*index)->verdict.score <= best - clearly_worse ? finding : "";
}

} // namespace

OwnMistakes::OwnMistakes(const Games& games, RuleSet rules, Profile profile, Coach coach,
                         std::function<void(const Fact&)> keep)
    : profile_(std::move(profile)), coach_(coach), keep_(std::move(keep)) {
    for (const GameRecord& record : games) {
        const std::optional<Mark> mark = record.setup().lone_player();
        if (record.setup().rules != rules || !mark || record.winner() != other(*mark)) {
            continue;
        }
        const Loss loss{record.id, record.game, *mark};
        if (profile_.has(Topic::mistake, item_of(loss.id))) {
            add_waiting(loss, profile_.value(Topic::mistake, item_of(loss.id)));
        } else {
            losses_.push_back(loss);
        }
    }
    std::ranges::reverse(losses_);
    take_next_game();
}

void OwnMistakes::take_next_game() {
    study_.reset();
    if (!losses_.empty() && waiting_.exercises.size() < most_waiting) {
        study_.emplace(coach_, losses_.back().game);
    }
}

void OwnMistakes::advance() {
    if (study_) {
        study_->advance();
        if (study_->is_done()) {
            keep_review(study_->review());
        }
    }
}

void OwnMistakes::find_one() {
    while (study_ && waiting_.exercises.empty()) {
        keep_review(study_->finish());
    }
}

void OwnMistakes::keep_review(const Review& review) {
    const Loss& loss = losses_.back();
    const std::string finding = finding_in(review, loss.loser);
    keep_({profile_.player, Topic::mistake, item_of(loss.id),
           add_waiting(loss, finding) ? finding : "none"});
    losses_.pop_back();
    take_next_game();
}

bool OwnMistakes::add_waiting(const Loss& loss, std::string_view finding) {
    const std::size_t index = parse_number<std::size_t>(take_word(finding)).value_or(SIZE_MAX);
    if (index >= loss.game.length()) {
        return false;
    }
    const Game start = loss.game.truncated(index);
    const MoveList answers = moves_in(finding);
    const auto is_refused = [&](Move move) { return start.position().refusal(move).has_value(); };
    const auto is_same = [&](const Exercise& one) {
        return one.start.position() == start.position();
    };
    if (answers.empty() || std::ranges::any_of(answers, is_refused) ||
        std::ranges::any_of(waiting_.exercises, is_same)) {
        return false;
    }
    const Move played = loss.game.moves()[index];
    const auto goal = [answers, played](const Game& game, const Proof& proof) -> Judgement {
        if (answers.contains(game.moves().back())) {
            return Solved{};
        }
        Refuted refuted = punishment(game.position(), proof, tr("There is a stronger move."));
        refuted.why =
            game.last_move() == played ? tr("That is what you played in the game.") : refuted.why;
        return refuted;
    };
    waiting_.exercises.push_back(
        {ExerciseKind::puzzle,
         "own-" + std::to_string(static_cast<std::int64_t>(loss.id)),
         start,
         tr("Do better for {mark}").with("mark", letter_of(loss.loser)),
         {},
         tr("That is the move that you missed."),
         [](const Game&) { return tr("One of your games went wrong here. Find a better move."); },
         [answers](const Game&) { return answers[0]; },
         {goal},
         {{profile_.player, Topic::mistake, item_of(loss.id)}}});
    return true;
}

} // namespace ttt
