#include "support/verdicts.hpp"

#include "ai/prover.hpp"
#include "ai/solver.hpp"
#include "support/naive_solver.hpp"
#include "support/positions.hpp"

#include <map>

namespace ttt::test {
namespace {

/// One step of an induction, which the test of every position completes.
bool follows_from_replies(const Game& game, Verdict verdict) {
    const NaiveGame model = naive(game);
    if (const char result = model.result(); result != '.') {
        const Verdict decided = result == model.turn ? Verdict::loss_in(1) : Verdict::win_in(1);
        return verdict == (result == '=' ? Verdict::draw() : decided);
    }
    std::vector<Verdict> replies;
    for (const int reply : model.moves()) {
        replies.push_back(solve(game.position().small(), Cell::from_digit(reply)));
    }
    return verdict == std::ranges::max(replies, {}, &Verdict::rank).one_move_earlier();
}

/// What one side can make sure of in Ultimate: a win within so many moves of its own or, with no
/// number, at least a draw.
struct Goal {
    char side;
    std::optional<int> moves;

    auto operator<=>(const Goal&) const = default;
};

/// A search does not find the shortest win, so if none is short enough, all that it found are
/// tried.
std::vector<int> proposals(const Position& position, std::optional<int> moves) {
    Prover prover({.nodes = 2000});
    for (int quickest = 1; quickest <= moves.value_or(0) && !prover.is_spent(); ++quickest) {
        if (const MoveList wins = prover.winning_moves(position, quickest); !wins.empty()) {
            return {number_of(wins[0])};
        }
    }
    if (moves && !prover.is_spent()) {
        return {};
    }
    static Search search;
    std::vector<int> wins;
    for (const std::uint64_t nodes : {300U, 5000U, 80'000U}) {
        wins.clear();
        const Analysis analysis = analyse(position, search, {.nodes = nodes});
        for (const Advice& advice : analysis.moves) {
            const Verdict verdict = advice.verdict;
            if (moves ? verdict.worth == Worth::win && verdict.winner_moves() <= *moves
                      : verdict.is_proven() && verdict.worth != Worth::loss) {
                return {number_of(advice.move)};
            }
            if (verdict.worth == Worth::win) {
                wins.push_back(number_of(advice.move));
            }
        }
    }
    return wins;
}

bool has_line_left(const NaiveGame& model, char side) {
    return NaiveGame::three_in_a_row(
        side, [&](int board) { return model.can_be_won(board, side) ? side : '.'; });
}

bool reaches(const NaiveGame& model, const Position& position, Goal goal) {
    const char rival = NaiveGame::other(goal.side);
    if (const char result = model.result(); result != '.') {
        return goal.moves ? result == goal.side : result != rival;
    }
    if (goal.moves ? goal.moves == 0 : !has_line_left(model, rival)) {
        return !goal.moves;
    }
    static std::map<std::pair<std::string, Goal>, bool> known;
    const auto [answer, is_new] = known.try_emplace({NaiveSolver::state_of(model), goal});
    if (!is_new) {
        return answer->second;
    }
    const std::vector<int> legal = model.moves();
    const bool is_ours = model.turn == goal.side;
    const Goal next{goal.side, goal.moves && is_ours ? *goal.moves - 1 : goal.moves};
    const auto goes_on = [&](int move) {
        return std::ranges::count(legal, move) == 1 &&
               reaches(model.after(move), position.after(move_of(move)), next);
    };
    return answer->second = is_ours ? std::ranges::any_of(proposals(position, goal.moves), goes_on)
                                    : std::ranges::all_of(legal, goes_on);
}

} // namespace

bool verdict_holds(const Game& game, Verdict verdict) {
    if (!game.position().is_nested()) {
        return follows_from_replies(game, verdict);
    }
    const NaiveGame model = naive(game);
    const char them = model.turn;
    const char us = NaiveGame::other(them);
    const auto can_reach = [&](Goal goal) { return reaches(model, game.position(), goal); };
    switch (verdict.worth) {
    case Worth::win: return can_reach({us, verdict.winner_moves() - 1});
    case Worth::loss: return can_reach({them, verdict.winner_moves()});
    case Worth::draw: return can_reach({us, std::nullopt}) && can_reach({them, std::nullopt});
    case Worth::open: break;
    }
    return true;
}

} // namespace ttt::test
