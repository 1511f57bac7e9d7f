// The Ultimate engine: a best-first tree search.
#pragma once

#include "ai/budget.hpp"
#include "ai/network.hpp"
#include "ai/search_tree.hpp"

#include <vector>

namespace ttt {

/// How a search spends its nodes. The defaults were chosen by matches.
struct SearchStyle {
    /// How strongly it is drawn to moves that it has seldom tried. Much more loses.
    float exploration = 0.12F;
    /// The share of that left to a move that gives a free choice, which is seldom good and is slow
    /// to search.
    float free_choice_share = 0.3F;
    /// The share of it that is given up as a position becomes one-sided, where scores differ less.
    float focus = 0.8F;
    /// The least share of a node's score that its best reply replaces on each visit. Much less is
    /// slow to hear of a refutation, and much more believes every noisy estimate.
    float least_update = 0.2F;
    /// The most that keeping its own lines open adds to a score, when it looks for the best move.
    /// Most even games are drawn, and an opponent can only go wrong in a live one. At most a
    /// quarter, which keeps scores between 0 and 1.
    float ambition = 0.12F;
};

/// Each step walks down the most promising line, lets the network judge every move at its end, and
/// carries scores and proofs back up.
class Search {
public:
    /// `every_move` gives each move a fair share and an impartial score. `best_move` neglects the
    /// poor ones, and its scores include `SearchStyle::ambition`.
    enum class Aim : std::uint8_t { best_move, every_move };

    /// About two milliseconds.
    static constexpr int steps_in_slice = 1024;

    explicit Search(const Network& network = Network::trained(),
                    std::size_t capacity = SearchTree::default_capacity,
                    const SearchStyle& style = {})
        : evaluator_(network), tree_(capacity), style_(style) {}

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
    std::uint32_t step();
    SearchNode& next_first_move();
    std::uint32_t descend(SearchNode& node, const UltimateBoard& before, std::size_t ply,
                          std::uint32_t most);
    void expand(SearchNode& node, const UltimateBoard& position);
    float ambition_in(const UltimateBoard& position) const;
    SearchNode& most_promising(const SearchNode& node);
    void back_up(SearchNode& node, std::uint32_t lines);

    MoveEvaluator evaluator_;
    SearchTree tree_;
    SearchStyle style_;
    Aim aim_ = Aim::best_move;
    Budget budget_;
    std::uint64_t steps_taken_ = 0;
    /// Lines that ended at the budget's `plies`, and so added no node.
    std::uint64_t lines_cut_off_ = 0;
    std::uint64_t nodes_searched_ = 0;
    std::uint64_t nodes_reused_ = 0;
};

} // namespace ttt
