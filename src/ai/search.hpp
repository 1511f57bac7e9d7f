// The Ultimate engine: a best-first tree search.
#pragma once

#include "ai/budget.hpp"
#include "ai/network.hpp"
#include "ai/search_tree.hpp"

#include <vector>

namespace ttt {

/// Each step walks down the most promising line, lets the network judge every move at its end, and
/// carries scores and proofs back up.
class Search {
public:
    /// `every_move` gives each move a fair share, where `best_move` neglects the poor ones.
    enum class Aim : std::uint8_t { best_move, every_move };

    /// About two milliseconds.
    static constexpr int steps_in_slice = 1024;

    explicit Search(const Network& network = Network::trained(),
                    std::size_t capacity = SearchTree::default_capacity)
        : network_(network), tree_(capacity) {}

    /// The game must not be over. From here on there is a legal answer, whatever the budget.
    void start(const UltimateBoard& position, Aim aim, const Budget& budget);
    /// Does one slice, and says whether the search is over. Slicing never changes the answer.
    bool resume(int steps = steps_in_slice);
    RatedMove best_so_far();
    std::vector<RatedMove> ratings_so_far();

    /// Whole searches, from start to answer.
    RatedMove best_move(const UltimateBoard& position, const Budget& budget);
    std::vector<RatedMove> rate_moves(const UltimateBoard& position, const Budget& budget);

    /// Drops what earlier searches found, so that the next depends on its budget alone.
    void forget() { tree_.clear(); }

    /// The nodes that the last search added, and those that it inherited.
    std::uint64_t nodes_searched() const { return nodes_searched_; }
    std::uint64_t nodes_reused() const { return nodes_reused_; }
    std::size_t tree_size() const { return tree_.size(); }

private:
    bool is_over();
    void step();
    Node& next_first_move();
    void descend(Node& node, UltimateBoard& position, std::size_t ply);
    void expand(Node& node, const UltimateBoard& position);
    Node* most_promising(const Node& node);
    void back_up(Node& node);

    const Network& network_;
    SearchTree tree_;
    Aim aim_ = Aim::best_move;
    Budget budget_;
    /// Steps that ended at the budget's `plies`, and so added no node.
    std::uint64_t lines_cut_off_ = 0;
    std::uint64_t nodes_searched_ = 0;
    std::uint64_t nodes_reused_ = 0;
};

} // namespace ttt
