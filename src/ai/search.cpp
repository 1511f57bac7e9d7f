#include "ai/search.hpp"

#include <algorithm>
#include <cmath>

namespace ttt {
namespace {

/// How strongly the search is drawn to moves that it has seldom tried. More loses in self-play, and
/// less helps only the shortest searches.
constexpr float exploration = 0.12F;
/// The least share of a node's score that its best reply replaces on each visit. Much less is slow
/// to hear of a refutation, and much more believes every noisy estimate; both lose in self-play.
constexpr float least_update = 0.1F;
/// A search to a fixed depth ends when this many lines have reached it. Ending at the first would
/// leave most moves untried.
constexpr std::uint64_t most_lines_cut_off = 4096;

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

void Search::start(const UltimateBoard& position, Aim aim, const Budget& budget) {
    assert(!position.outcome());
    aim_ = aim;
    budget_ = budget;
    tree_.move_to(position);
    lines_cut_off_ = 0;
    nodes_searched_ = 1;
    nodes_reused_ = tree_.root().visits;
    if (tree_.root().child_count == 0) {
        expand(tree_.root(), position);
    }
    back_up(tree_.root());
}

bool Search::resume(int steps) {
    for (; steps > 0; --steps) {
        if (is_over()) {
            return true;
        }
        step();
    }
    return false;
}

RatedMove Search::best_so_far() {
    const Node& best = *std::ranges::max_element(tree_.children(tree_.root()), {}, trusted_rank);
    return {best.move, best.verdict()};
}

std::vector<RatedMove> Search::ratings_so_far() {
    std::vector<RatedMove> rated;
    for (const Node& node : tree_.children(tree_.root())) {
        rated.push_back({node.move, node.verdict()});
    }
    return rated;
}

RatedMove Search::best_move(const UltimateBoard& position, const Budget& budget) {
    start(position, Aim::best_move, budget);
    while (!resume()) {
    }
    return best_so_far();
}

std::vector<RatedMove> Search::rate_moves(const UltimateBoard& position, const Budget& budget) {
    start(position, Aim::every_move, budget);
    while (!resume()) {
    }
    return ratings_so_far();
}

bool Search::is_over() {
    if (tree_.is_copying()) {
        // A copy costs time but no nodes.
        return budget_.interrupted();
    }
    if (budget_.spent_after(nodes_searched_) || lines_cut_off_ == most_lines_cut_off) {
        return true;
    }
    const Node& root = tree_.root();
    if (aim_ == Aim::best_move) {
        return root.worth != Worth::open || root.child_count == 1;
    }
    return std::ranges::all_of(tree_.children(root), &Verdict::is_proven, &Node::verdict);
}

void Search::step() {
    if (tree_.is_copying()) {
        tree_.copy_some();
    } else if (tree_.is_full()) {
        tree_.prune();
    } else {
        UltimateBoard position = tree_.position();
        descend(next_first_move(), position, 1);
        back_up(tree_.root());
    }
}

Node& Search::next_first_move() {
    // To rate them all, every other line goes round the moves in order.
    const std::uint64_t line = nodes_searched_ - 1 + lines_cut_off_;
    if (aim_ == Aim::every_move && line % 2 == 0) {
        const std::span<Node> moves = tree_.children(tree_.root());
        if (Node& in_turn = moves[line / 2 % moves.size()]; in_turn.worth == Worth::open) {
            return in_turn;
        }
    }
    return *most_promising(tree_.root());
}

void Search::descend(Node& node, UltimateBoard& position, std::size_t ply) {
    if (ply >= budget_.plies) {
        ++node.visits;
        ++lines_cut_off_;
        return;
    }
    position.play(node.move);
    if (node.child_count == 0) {
        expand(node, position);
        ++nodes_searched_;
    } else {
        descend(*most_promising(node), position, ply + 1);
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
