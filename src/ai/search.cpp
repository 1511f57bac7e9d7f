#include "ai/search.hpp"

#include <algorithm>
#include <cmath>

namespace ttt {
namespace {

/// How strongly the search is drawn to moves that it has seldom tried.
constexpr float exploration = 0.12F;
/// The least share of a node's score that its best reply replaces on each visit.
constexpr float least_update = 0.1F;

Verdict first_look(const MoveEvaluator& evaluator, Move move, const UltimateBoard& next) {
    if (const std::optional<Outcome> outcome = next.outcome()) {
        return outcome == Outcome::draw ? Verdict::draw() : Verdict::win_in(1);
    }
    if (next.winning_move()) {
        return Verdict::loss_in(2);
    }
    if (!next.can_still_win(Mark::x) && !next.can_still_win(Mark::o)) {
        return Verdict::draw();
    }
    return Verdict::estimate(evaluator.score(move, next));
}

/// A high score counts for little until it has survived some visits.
float trusted_rank(const Node& node) {
    const float doubt = node.worth == Worth::open ? 0.5F : 0;
    return node.verdict().rank() - doubt / std::sqrt(static_cast<float>(node.visits + 1));
}

} // namespace

RatedMove Search::best_move(const UltimateBoard& position, const Budget& budget) {
    start(position, budget);
    while (tree_.root().worth == Worth::open && tree_.root().child_count > 1 &&
           !budget.spent_after(nodes_searched_)) {
        tree_.make_room(budget.stop);
        explore(*most_promising(tree_.root()));
    }
    const Node& best = *std::ranges::max_element(tree_.children(tree_.root()), {}, trusted_rank);
    return {best.move, best.verdict()};
}

std::vector<RatedMove> Search::rate_moves(const UltimateBoard& position, const Budget& budget) {
    start(position, budget);
    for (std::size_t turn = 0; !budget.spent_after(nodes_searched_); ++turn) {
        tree_.make_room(budget.stop);
        Node* const favourite = most_promising(tree_.root());
        if (favourite == nullptr) {
            break;
        }
        // Every other step goes round the moves in order.
        const std::span<Node> moves = tree_.children(tree_.root());
        Node& in_turn = moves[turn / 2 % moves.size()];
        explore(turn % 2 == 0 && in_turn.worth == Worth::open ? in_turn : *favourite);
    }
    std::vector<RatedMove> rated;
    for (const Node& node : tree_.children(tree_.root())) {
        rated.push_back({node.move, node.verdict()});
    }
    return rated;
}

void Search::start(const UltimateBoard& position, const Budget& budget) {
    assert(!position.outcome());
    tree_.move_to(position, budget.stop);
    nodes_searched_ = 1;
    nodes_reused_ = tree_.root().visits;
    if (tree_.root().child_count == 0) {
        tree_.root() = {};
        expand(tree_.root(), position);
    }
    back_up(tree_.root());
}

void Search::explore(Node& first_move) {
    UltimateBoard position = tree_.position();
    descend(first_move, position);
    back_up(tree_.root());
    ++nodes_searched_;
}

void Search::descend(Node& node, UltimateBoard& position) {
    position.play(node.move);
    if (node.child_count == 0) {
        expand(node, position);
    } else {
        descend(*most_promising(node), position);
    }
    back_up(node);
}

void Search::expand(Node& node, const UltimateBoard& position) {
    const MoveEvaluator evaluator(network_, position);
    for (const Cell board : position.playable_boards()) {
        for (const Cell cell : position.empty_cells(board)) {
            const Move move(board, cell);
            tree_.add_child(node, move, first_look(evaluator, move, position.after(move)));
        }
    }
}

/// The unproven reply most worth a visit; null once all are proven.
Node* Search::most_promising(const Node& node) {
    const float curiosity = exploration * std::sqrt(std::sqrt(static_cast<float>(node.visits)));
    Node* best = nullptr;
    float best_promise = -1;
    for (Node& child : tree_.children(node)) {
        const float promise =
            child.score + curiosity / std::sqrt(static_cast<float>(child.visits + 1));
        if (child.worth == Worth::open && promise > best_promise) {
            best_promise = promise;
            best = &child;
        }
    }
    return best;
}

void Search::back_up(Node& node) {
    ++node.visits;
    const std::span<Node> replies = tree_.children(node);
    float best_score = 0;
    bool any_open = false;
    bool any_win = false;
    for (const Node& reply : replies) {
        best_score = std::max(best_score, reply.score);
        any_open |= reply.worth == Worth::open;
        any_win |= reply.worth == Worth::win;
    }
    if (any_win || !any_open) {
        const auto rank = [](const Node& reply) { return reply.verdict().rank(); };
        node.set(std::ranges::max_element(replies, {}, rank)->verdict().one_move_earlier());
        return;
    }
    // Smoothed, because the best of several noisy estimates is too hopeful.
    const float share = std::max(least_update, 1.5F / static_cast<float>(node.visits + 1));
    node.score += share * (1 - best_score - node.score);
}

} // namespace ttt
