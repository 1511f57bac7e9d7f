// Keeps what is worth keeping of the tree, by copying it between two pools.
#include "ai/search_tree.hpp"

#include <new>

namespace ttt {
namespace {

/// Pruning keeps the children of nodes with this many visits; the rest are soon found again.
constexpr std::uint32_t visits_worth_keeping = 8;
constexpr int nodes_copied_at_once = 64;
/// Half a pool must hold any node's children with room to spare.
constexpr std::size_t least_capacity = 1024;
/// Left for the rest of the program.
constexpr std::size_t spare_bytes = std::size_t{2} << 20;

bool can_allocate(std::size_t bytes) {
    void* const block = ::operator new(bytes, std::nothrow);
    const bool granted = block != nullptr;
    ::operator delete(block);
    return granted;
}

} // namespace

void SearchTree::move_to(const UltimateBoard& position) {
    if (nodes_.capacity() == 0) {
        reserve_pools();
    }
    const SearchNode* known = nodes_.empty() ? nullptr : find(position, root(), position_, 2);
    if (known == nullptr || known->child_count == 0) {
        nodes_.assign(1, SearchNode{});
        next_to_copy_.reset();
    } else if (known != &root()) {
        start_copy(*known, 0);
    }
    position_ = position;
}

void SearchTree::prune() {
    start_copy(root(), visits_worth_keeping);
}

void SearchTree::copy_some() {
    std::size_t& next = next_to_copy_.value();
    for (int count = 0; count < nodes_copied_at_once; ++count) {
        // Half of the pool stays free to search in.
        if (next == nodes_.size() || nodes_.size() >= capacity_ / 2) {
            next_to_copy_.reset();
            return;
        }
        if (SearchNode& node = nodes_[next++]; node.first_child != 0) {
            copy_children(old_nodes_[node.first_child], node);
        }
    }
}

void SearchTree::reserve_pools() {
    while (capacity_ / 2 >= least_capacity &&
           !can_allocate(2 * capacity_ * sizeof(SearchNode) + spare_bytes)) {
        capacity_ /= 2;
    }
    // Reserved pages cost nothing until they are written.
    nodes_.reserve(capacity_);
    old_nodes_.reserve(capacity_);
}

const SearchNode* SearchTree::find(const UltimateBoard& wanted, const SearchNode& node,
                                   const UltimateBoard& position, int depth) {
    if (position == wanted) {
        return &node;
    }
    if (depth > 0) {
        for (const SearchNode& child : children(node)) {
            if (const SearchNode* found =
                    find(wanted, child, position.after(child.move), depth - 1)) {
                return found;
            }
        }
    }
    return nullptr;
}

void SearchTree::start_copy(SearchNode top, std::uint32_t least_visits) {
    least_visits_ = least_visits;
    nodes_.swap(old_nodes_);
    nodes_.assign(1, top);
    copy_children(top, root());
    next_to_copy_ = 1;
}

void SearchTree::copy_children(const SearchNode& original, SearchNode& copy) {
    copy.first_child = static_cast<std::uint32_t>(nodes_.size());
    copy.child_count = original.child_count;
    const std::uint32_t end = original.first_child + original.child_count;
    for (std::uint32_t place = original.first_child; place < end; ++place) {
        SearchNode& child = nodes_.emplace_back(old_nodes_[place]);
        const bool is_owed_children = child.child_count > 0 && child.visits >= least_visits_;
        child.first_child = is_owed_children ? place : 0;
        child.child_count = 0;
    }
}

} // namespace ttt
