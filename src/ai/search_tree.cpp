#include "ai/search_tree.hpp"

namespace ttt {

void SearchTree::move_to(const UltimateBoard& position, const std::stop_token& stop) {
    // Reserved pages cost nothing until they are written.
    nodes_.reserve(capacity_);
    spare_.reserve(capacity_);
    const Node* known = nodes_.empty() ? nullptr : find(position, root(), position_, 2);
    if (known == nullptr) {
        nodes_.assign(1, Node{});
    } else if (known != &root()) {
        keep_below(*known, 0, stop);
    }
    position_ = position;
}

const Node* SearchTree::find(const UltimateBoard& wanted, const Node& node,
                             const UltimateBoard& position, int depth) {
    if (position == wanted) {
        return &node;
    }
    if (depth > 0) {
        for (const Node& child : children(node)) {
            if (const Node* found = find(wanted, child, position.after(child.move), depth - 1)) {
                return found;
            }
        }
    }
    return nullptr;
}

void SearchTree::keep_below(const Node& top, std::uint32_t least_visits,
                            const std::stop_token& stop) {
    // Breadth first, so that whatever limit cuts the copy short, the top of the tree survives.
    spare_.assign(1, top);
    for (std::size_t next = 0; next < spare_.size(); ++next) {
        Node& node = spare_[next];
        const bool wanted =
            node.visits >= least_visits && spare_.size() < capacity_ / 2 && !stop.stop_requested();
        if (next > 0 && !wanted) {
            node.child_count = 0;
        }
        const std::span<const Node> kept = children(node);
        node.first_child = kept.empty() ? 0 : static_cast<std::uint32_t>(spare_.size());
        spare_.insert(spare_.end(), kept.begin(), kept.end());
    }
    nodes_.swap(spare_);
}

} // namespace ttt
