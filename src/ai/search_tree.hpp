#pragma once

#include "ai/verdict.hpp"
#include "rules/ultimate_board.hpp"

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace ttt {

/// A move in the tree. Its verdict, unpacked here to keep it at 16 bytes, is for its maker.
struct Node {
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

/// The search's memory: two pools of fixed size. What is worth keeping is copied from one to the
/// other, so nothing is allocated or freed by the node, and nodes never move while it searches.
class SearchTree {
public:
    /// 48 MiB a pool.
    static constexpr std::size_t default_capacity = std::size_t{3} << 20;

    explicit SearchTree(std::size_t capacity) : capacity_(capacity) {}

    const UltimateBoard& position() const { return position_; }
    Node& root() { return nodes_.front(); }
    std::span<Node> children(const Node& node) {
        return {nodes_.data() + node.first_child, node.child_count};
    }

    void add_child(Node& parent, Move move, Verdict verdict) {
        if (parent.child_count++ == 0) {
            parent.first_child = static_cast<std::uint32_t>(nodes_.size());
        }
        nodes_.push_back({verdict.score, 0, 0, 0, move, verdict.worth, verdict.plies});
    }

    /// Makes `position` the root, keeping what is known of it if it lies within two moves.
    void move_to(const UltimateBoard& position, const std::stop_token& stop);
    void clear() { nodes_.clear(); }

    /// Makes sure that one more node's children fit, by dropping the least visited branches.
    void make_room(const std::stop_token& stop) {
        if (nodes_.size() + Move::most > capacity_) {
            keep_below(root(), visits_worth_keeping, stop);
        }
    }

private:
    static constexpr std::uint32_t visits_worth_keeping = 8;

    const Node* find(const UltimateBoard& wanted, const Node& node, const UltimateBoard& position,
                     int depth);
    void keep_below(const Node& top, std::uint32_t least_visits, const std::stop_token& stop);

    std::size_t capacity_;
    UltimateBoard position_{Mark::x};
    std::vector<Node> nodes_;
    std::vector<Node> spare_;
};

} // namespace ttt
