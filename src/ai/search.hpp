#pragma once

#include "ai/budget.hpp"
#include "ai/network.hpp"
#include "ai/search_tree.hpp"

#include <vector>

namespace ttt {

/// The Ultimate engine: a best-first tree search. Each step walks down the most promising line,
/// lets the network judge every move at its end, and carries scores and proofs back up.
class Search {
public:
    explicit Search(const Network& network = Network::trained(),
                    std::size_t capacity = SearchTree::default_capacity)
        : network_(network), tree_(capacity) {}

    /// The game must not be over. Whatever the budget, the answer is a legal move.
    RatedMove best_move(const UltimateBoard& position, const Budget& budget);

    /// Gives every move a fair share of the search, where `best_move` neglects the poor ones.
    std::vector<RatedMove> rate_moves(const UltimateBoard& position, const Budget& budget);

    /// Drops what earlier searches found, so that the next depends on its budget alone.
    void forget() { tree_.clear(); }

    /// The nodes that the last search added, and those that it inherited.
    std::uint64_t nodes_searched() const { return nodes_searched_; }
    std::uint64_t nodes_reused() const { return nodes_reused_; }

private:
    void start(const UltimateBoard& position, const Budget& budget);
    void explore(Node& first_move);
    void descend(Node& node, UltimateBoard& position);
    void expand(Node& node, const UltimateBoard& position);
    Node* most_promising(const Node& node);
    void back_up(Node& node);

    const Network& network_;
    SearchTree tree_;
    std::uint64_t nodes_searched_ = 0;
    std::uint64_t nodes_reused_ = 0;
};

} // namespace ttt
