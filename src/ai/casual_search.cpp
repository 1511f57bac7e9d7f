#include "ai/casual_search.hpp"

#include "ai/casual_network.hpp"
#include "ai/search_proofs.hpp"

#include <cmath>

namespace ttt::casual {
namespace {

// The levels' strength was set with these, which mean what they do in `SearchStyle`.
constexpr float exploration = 0.12F;
constexpr float least_update = 0.1F;

void expand(SearchTree& tree, Node& node, const UltimateBoard& position) {
    const MoveEvaluator evaluator(Network::trained(), position);
    for (const Move move : position.legal_moves()) {
        const UltimateBoard next = position.after(move);
        const std::optional<Verdict> plain = plain_verdict(next);
        tree.add_child(node, move, plain ? *plain : Verdict::estimate(evaluator.score(move, next)));
    }
}

Node& most_promising(SearchTree& tree, const Node& node) {
    const float curiosity = exploration * std::sqrt(std::sqrt(static_cast<float>(node.visits)));
    return *std::ranges::max_element(tree.children(node), {}, [&](const Node& reply) {
        const float bonus = curiosity / std::sqrt(static_cast<float>(reply.visits + 1));
        return reply.worth == Worth::open ? reply.score + bonus : -1;
    });
}

void back_up(SearchTree& tree, Node& node) {
    ++node.visits;
    const Verdict verdict = verdict_from(tree.children(node));
    if (verdict.is_proven()) {
        node.set(verdict);
        return;
    }
    const float share = std::max(least_update, 1.5F / static_cast<float>(node.visits + 1));
    node.score += share * (verdict.score - node.score);
}

/// `position` is the one after the node's move.
void descend(SearchTree& tree, Node& node, const UltimateBoard& position) {
    if (node.child_count == 0) {
        expand(tree, node, position);
    } else {
        Node& reply = most_promising(tree, node);
        descend(tree, reply, position.after(reply.move));
    }
    back_up(tree, node);
}

} // namespace

std::vector<RatedMove> rate_moves(const UltimateBoard& position, std::uint64_t nodes) {
    // Room for the most children that so many nodes can have, so it never needs pruning.
    SearchTree tree(static_cast<std::size_t>(nodes + 1) * Move::most + 1);
    tree.move_to(position);
    Node& root = tree.root();
    descend(tree, root, position);
    const std::span<Node> moves = tree.children(root);
    for (std::size_t line = 0; line + 1 < nodes; ++line) {
        if (std::ranges::all_of(moves, &Verdict::is_proven, &Node::verdict)) {
            break;
        }
        // Every other line goes round the moves in order.
        Node& in_turn = moves[line / 2 % moves.size()];
        Node& first =
            line % 2 == 0 && in_turn.worth == Worth::open ? in_turn : most_promising(tree, root);
        descend(tree, first, position.after(first.move));
        back_up(tree, root);
    }
    std::vector<RatedMove> rated;
    for (const Node& node : moves) {
        rated.push_back({node.move, node.verdict()});
    }
    return rated;
}

} // namespace ttt::casual
