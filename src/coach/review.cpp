// Makes a game's verdicts agree, and finds its mistakes.
#include "coach/review.hpp"

#include "coach/fault.hpp"

#include <algorithm>
#include <cmath>

namespace ttt {
namespace {

/// The fall in expected score that counts as a mistake, with room for rounding.
constexpr float sharp_fall = 0.145F;
/// How far from an even score a game that stopped early counts as decided.
constexpr float clear_lead = 0.195F;
/// The fall at which a move adds nothing to the accuracy.
constexpr float worthless_fall = 0.2F;

/// Of the side that the mistake is most about, or else of the other.
std::optional<Plan> plan_of(const Mistake& mistake, const UltimateBoard& position,
                            const MoveList& line) {
    const std::optional<Reason>& fault = mistake.fault;
    const bool spoils_ours =
        fault && (fault->why == Why::passes_up_board || fault->why == Why::lets_block ||
                  fault->why == Why::passes_up_win);
    const bool is_about_us = mistake.kind == Mistake::Kind::missed_win ||
                             (mistake.kind == Mistake::Kind::likely && spoils_ours);
    const Mark side = is_about_us ? position.turn() : other(position.turn());
    std::optional<Cell> board = fault ? fault->board : std::nullopt;
    if (fault && !board && !fault->spots.empty()) {
        board = fault->spots[0].board();
    }
    const std::optional<Plan> plan = plan_after(position, line, side, board);
    return plan ? plan : plan_after(position, line, other(side), board);
}

/// In whole percent, so that moves which are shown as equal are, and never as sure as a proof.
Analysis rounded(Analysis analysis) {
    for (Advice& advice : analysis.moves) {
        if (float& score = advice.verdict.score; !advice.verdict.is_proven()) {
            score = std::clamp(std::round(score * 100), 1.0F, 99.0F) / 100;
        }
    }
    return analysis;
}

} // namespace

void Review::add(std::size_t index, const Analysis& analysis) {
    turns_[index].searched = rounded(analysis);
    for (++index; index-- > 0 && !turns_[index].searched.moves.empty();) {
        settle(index);
    }
    mark_mistakes();
}

void Review::add_replies(std::size_t index, Move better, const Analysis& replies) {
    const RatedMove known{better, replies.worth().one_move_earlier()};
    add(index, turns_[index].searched.corrected(game_.truncated(index).position(), known));
}

void Review::settle(std::size_t index) {
    Turn& turn = turns_[index];
    const Move move = game_.moves()[index];
    const Verdict searched = turn.searched.find(move)->verdict;
    const Analysis* const replies = analysis(index + 1);
    const Verdict verdict = replies == nullptr ? searched : replies->worth().one_move_earlier();
    turn.settled = turn.searched.corrected(game_.truncated(index).position(), {move, verdict});
    // A win stays a win, even if the next search did not find the proof again.
    turn.cost =
        searched.worth == Worth::win ? 0 : turn.settled.best().verdict.score - verdict.score;
}

void Review::mark_mistakes() {
    // A game that slipped away by small steps still has a worst one.
    const std::optional<Mark> behind = loser();
    const auto losers_worst = behind && is_complete() ? costliest(*behind) : std::nullopt;
    for (std::size_t index = 0; index < turns_.size(); ++index) {
        const bool is_mistake = turns_[index].cost >= sharp_fall || index == losers_worst;
        turns_[index].mistake = is_mistake ? std::optional(describe(index)) : std::nullopt;
    }
}

Mistake Review::describe(std::size_t index) const {
    const Advice& move = *played(index);
    const Advice& best = analysis(index)->best();
    Mistake::Kind kind = Mistake::Kind::likely;
    if (move.verdict.worth == Worth::loss) {
        kind = Mistake::Kind::lost_game;
    } else if (move.verdict.worth == Worth::draw && best.verdict.worth == Worth::win) {
        kind = Mistake::Kind::missed_win;
    }
    const Analysis* const replies = analysis(index + 1);
    const Position position = game_.truncated(index).position();
    const auto reply = replies == nullptr ? std::nullopt : std::optional(replies->best().move);
    Mistake found{kind, fault_of(position, move, best, reply),
                  merit_of(position, best, move, reply)};
    if (position.is_nested()) {
        found.plan = plan_of(found, position.ultimate(), MoveList({&move.move, 1}));
    }
    return found;
}

void Review::add_line(std::size_t index, const MoveList& line) {
    const UltimateBoard position = game_.truncated(index).position().ultimate();
    Mistake& found = turns_[index].mistake.value();
    if (line[0] == game_.moves()[index]) {
        found.plan = plan_of(found, position, line);
    } else {
        found.better_plan = plan_after(position, line, position.turn());
    }
}

MoveList Review::move_and_reply(std::size_t index) const {
    MoveList moves(game_.moves().subspan(index, 1));
    const Mistake* const found = mistake(index);
    const std::optional<Move> named =
        found != nullptr && found->fault ? reply_in(*found->fault) : std::nullopt;
    if (const Analysis* const replies = analysis(index + 1); named || replies != nullptr) {
        moves.push_back(named ? *named : replies->best().move);
    }
    return moves;
}

std::optional<int> Review::accuracy(Mark player) const {
    float sum = 0;
    int choices = 0;
    for (std::size_t index = 0; index < turns_.size(); ++index) {
        const Analysis* const known = analysis(index);
        if (game_.mover_of(index) == player && known != nullptr &&
            known->best().verdict.score > known->moves.back().verdict.score) {
            sum += std::clamp(1 - turns_[index].cost / worthless_fall, 0.0F, 1.0F);
            ++choices;
        }
    }
    return choices == 0 ? std::nullopt
                        : std::optional<int>(std::lround(100 * sum / static_cast<float>(choices)));
}

/// Among equals, one that loses comes before one that only draws, and then the latest.
std::optional<std::size_t> Review::costliest(Mark player) const {
    const auto weight = [this](std::size_t index) {
        return std::pair(std::lround(turns_[index].cost * 100), -played(index)->verdict.score);
    };
    std::optional<std::size_t> worst;
    for (std::size_t index = 0; index < turns_.size(); ++index) {
        if (game_.mover_of(index) == player && played(index) != nullptr &&
            weight(index).first > 0 && (!worst || weight(index) >= weight(*worst))) {
            worst = index;
        }
    }
    return worst;
}

std::size_t Review::analysed() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        turns_, [](const Turn& turn) { return !turn.settled.moves.empty(); }));
}

std::vector<std::size_t> Review::doubts() const {
    std::vector<std::size_t> doubts;
    const auto add_if_open = [&](std::size_t index) {
        if (analysis(index) != nullptr && !analysis(index)->worth().is_proven()) {
            doubts.push_back(index);
        }
    };
    // A proof that the next search did not find again.
    for (std::size_t index = turns_.size(); index-- > 0;) {
        const Advice* const searched = turns_[index].searched.find(game_.moves()[index]);
        if (searched != nullptr && searched->verdict.is_proven()) {
            add_if_open(index + 1);
        }
    }
    const Mark learner = loser().value_or(Mark::x);
    for (const Mark player : {learner, other(learner)}) {
        if (const std::optional<std::size_t> point = turning_point(player)) {
            add_if_open(*point + 1);
            add_if_open(*point);
        }
    }
    return doubts;
}

const Analysis* Review::analysis(std::size_t index) const {
    const bool is_known = index < turns_.size() && !turns_[index].settled.moves.empty();
    return is_known ? &turns_[index].settled : nullptr;
}

const Advice* Review::played(std::size_t index) const {
    const Analysis* known = analysis(index);
    return known == nullptr ? nullptr : known->find(game_.moves()[index]);
}

const Mistake* Review::mistake(std::size_t index) const {
    if (index >= turns_.size()) {
        return nullptr;
    }
    const std::optional<Mistake>& found = turns_[index].mistake;
    return found ? &*found : nullptr;
}

std::optional<Mark> Review::loser() const {
    const Position& end = game_.position();
    if (const std::optional<Mark> winner = end.winner()) {
        return other(*winner);
    }
    const Advice* const last = played(game_.length() - 1);
    if (last == nullptr || std::abs(last->verdict.score - 0.5F) < clear_lead) {
        return std::nullopt;
    }
    return last->verdict.score > 0.5F ? end.turn() : other(end.turn());
}

std::optional<std::size_t> Review::turning_point(Mark player) const {
    const std::optional<std::size_t> worst = costliest(player);
    return worst && mistake(*worst) != nullptr ? worst : std::nullopt;
}

std::optional<std::size_t> Review::next_mistake(std::size_t index) const {
    const std::size_t stops = turns_.size() + 1;
    for (std::size_t ahead = 1; ahead <= stops; ++ahead) {
        if (mistake((index + ahead) % stops) != nullptr) {
            return (index + ahead) % stops;
        }
    }
    return std::nullopt;
}

} // namespace ttt
