// The Ultimate search's memory.
#pragma once

#include "ai/verdict.hpp"
#include "rules/ultimate_board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ttt {

/// A move in the tree. Its verdict, unpacked here to keep it at 16 bytes, is for its maker.
struct SearchNode {
    float score = 0.5F;
    std::uint32_t visits = 0;
    std::uint32_t first_child = 0;
    std::uint8_t child_count = 0;
    Move move{};
    Worth worth = Worth::open;
    std::uint8_t plies = 0;

    Verdict verdict() const { return {score, worth, plies}; }
    void set(Verdict verdict) {
        score = verdict.score;
        worth = verdict.worth;
        plies = verdict.plies;
    }
};

/// Two pools of fixed size. What is worth keeping is copied from one to the other, so nothing is
/// allocated or freed by the node. A copy can take tens of milliseconds, so it is made a little at
/// a time, from the top down: at each point what has been copied is a whole tree.
class SearchTree {
public:
    /// 48 MiB a pool.
    static constexpr std::size_t default_capacity = std::size_t{3} << 20;

    /// It settles for less where memory is short.
    explicit SearchTree(std::size_t capacity) : capacity_(capacity) {}

    const UltimateBoard& position() const { return position_; }
    std::size_t size() const { return nodes_.size(); }
    SearchNode& root() { return nodes_.front(); }
    std::span<SearchNode> children(const SearchNode& node) {
        return {nodes_.data() + node.first_child, node.child_count};
    }

    void add_child(SearchNode& parent, Move move, Verdict verdict) {
        assert(!is_copying());
        if (parent.child_count++ == 0) {
            parent.first_child = static_cast<std::uint32_t>(nodes_.size());
        }
        nodes_.push_back({verdict.score, 0, 0, 0, move, verdict.worth, verdict.plies});
    }

    /// Makes `position` the root, and starts to copy what is known of it if it lies within two
    /// moves.
    void move_to(const UltimateBoard& position);
    void clear() { nodes_.clear(); }

    /// Whether one more node's children might not fit.
    bool is_full() const { return nodes_.size() + Move::most > capacity_; }
    /// Starts a copy that leaves out the least visited branches.
    void prune();

    bool is_copying() const { return next_to_copy_.has_value(); }
    /// About as much work as searching one node.
    void copy_some();

private:
    void reserve_pools();
    const SearchNode* find(const UltimateBoard& wanted, const SearchNode& node,
                           const UltimateBoard& position, int depth);
    void start_copy(SearchNode top, std::uint32_t least_visits);
    void copy_children(const SearchNode& original, SearchNode& copy);

    std::size_t capacity_;
    UltimateBoard position_{Mark::x};
    std::vector<SearchNode> nodes_;
    std::vector<SearchNode> old_nodes_;
    /// From here on, nodes have no children yet. The `first_child` of one that is owed some is its
    /// own place in `old_nodes_`, and that of any other is 0.
    std::optional<std::size_t> next_to_copy_;
    std::uint32_t least_visits_ = 0;
};

} // namespace ttt
