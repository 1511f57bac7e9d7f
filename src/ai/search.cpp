// Chooses the line to follow, and carries its result back.
#include "ai/search.hpp"

#include "ai/search_proofs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ttt {
namespace {

/// A move is given one more line in a row for each so many visits that it has had. One more visit
/// hardly changes the choice of a much visited move, and walking down to it again costs time.
constexpr std::uint32_t visits_for_another_line = 8;
/// Keeps a step within some tens of microseconds.
constexpr std::uint32_t most_lines_in_step = 32;
/// Reading the clock costs a fair part of a node.
constexpr std::uint64_t steps_between_clock_readings = 4;
/// A search to a fixed depth ends when this many lines have reached it. Ending at the first would
/// leave most moves untried.
constexpr std::uint64_t most_lines_cut_off = 4096;

/// 1 for an even score, falling to 0 for a certain one.
float doubtfulness(float score) {
    return 4 * score * (1 - score);
}

/// From 0 where `mark` has no line of boards left to win with, to 1 where it has plenty.
float winning_chances(const UltimateBoard& position, Mark mark) {
    CellSet lost = all_cells - position.open_boards() - position.boards_won(mark);
    for (const Cell board : position.open_boards()) {
        const bool is_blocked = inputs::lines_avoiding(position.cells_of(other(mark), board)) == 0;
        lost |= is_blocked ? board : CellSet();
    }
    // The first line matters most.
    constexpr std::array<float, all_lines.size() + 1> by_lines{0, 0.4F, 0.65F, 0.8F, 0.9F,
                                                               1, 1,    1,     1};
    return by_lines[static_cast<std::size_t>(std::popcount(inputs::lines_avoiding(lost)))];
}

/// A high score counts for little until it has survived some visits.
float trusted_rank(const SearchNode& node) {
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
    steps_taken_ = 0;
    nodes_searched_ = 1;
    nodes_reused_ = tree_.root().visits;
    if (tree_.root().child_count == 0) {
        expand(tree_.root(), position);
    }
    back_up(tree_.root(), 1);
}

bool Search::resume(int steps) {
    while (steps > 0) {
        if (is_over()) {
            return true;
        }
        steps -= static_cast<int>(step());
    }
    return false;
}

RatedMove Search::best_so_far() {
    const SearchNode& best =
        *std::ranges::max_element(tree_.children(tree_.root()), {}, trusted_rank);
    return {best.move, best.verdict()};
}

std::vector<RatedMove> Search::ratings_so_far() {
    std::vector<RatedMove> rated;
    for (const SearchNode& node : tree_.children(tree_.root())) {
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
    if (nodes_searched_ >= budget_.nodes || lines_cut_off_ >= most_lines_cut_off) {
        return true;
    }
    if ((steps_taken_ + 1) % steps_between_clock_readings == 0 && budget_.interrupted()) {
        return true;
    }
    const SearchNode& root = tree_.root();
    if (aim_ == Aim::best_move) {
        return root.worth != Worth::open || root.child_count == 1;
    }
    return std::ranges::all_of(tree_.children(root), &Verdict::is_proven, &SearchNode::verdict);
}

std::uint32_t Search::step() {
    if (tree_.is_copying()) {
        tree_.copy_some();
        return 1;
    }
    if (tree_.is_full()) {
        tree_.prune();
        return 1;
    }
    // Moves that are all to be rated take turns a line at a time, so that the shares stay fair.
    const std::uint64_t longest = aim_ == Aim::every_move ? 1 : most_lines_in_step;
    const auto most =
        static_cast<std::uint32_t>(std::min(longest, budget_.nodes - nodes_searched_));
    const std::uint32_t lines = descend(next_first_move(), tree_.position(), 1, most);
    back_up(tree_.root(), lines);
    ++steps_taken_;
    return lines;
}

SearchNode& Search::next_first_move() {
    // To rate them all, every other line goes round the moves in order.
    if (aim_ == Aim::every_move && steps_taken_ % 2 == 0) {
        const std::span<SearchNode> moves = tree_.children(tree_.root());
        if (SearchNode& in_turn = moves[steps_taken_ / 2 % moves.size()];
            in_turn.worth == Worth::open) {
            return in_turn;
        }
    }
    return most_promising(tree_.root());
}

/// Follows at least one line and at most `most` through `node`, and says how many.
std::uint32_t Search::descend(SearchNode& node, const UltimateBoard& before, std::size_t ply,
                              std::uint32_t most) {
    if (ply >= budget_.plies) {
        ++node.visits;
        ++lines_cut_off_;
        return 1;
    }
    const UltimateBoard position = before.after(node.move);
    if (node.child_count == 0) {
        expand(node, position);
        ++nodes_searched_;
        back_up(node, 1);
        return 1;
    }
    const std::uint32_t wanted = std::min(most, 1 + node.visits / visits_for_another_line);
    std::uint32_t followed = 0;
    do {
        const std::uint32_t lines =
            descend(most_promising(node), position, ply + 1, wanted - followed);
        back_up(node, lines);
        followed += lines;
    } while (followed < wanted && node.worth == Worth::open && !tree_.is_full());
    return followed;
}

void Search::expand(SearchNode& node, const UltimateBoard& position) {
    evaluator_.look_at(position);
    const float lean = ambition_in(position);
    for (const Cell board : position.playable_boards()) {
        for (const Cell cell : position.empty_cells(board)) {
            const Move move(board, cell);
            const UltimateBoard next = position.after(move);
            if (const std::optional<Verdict> plain = plain_verdict(next)) {
                tree_.add_child(node, move, *plain);
            } else {
                const float score = evaluator_.score(move, next);
                tree_.add_child(node, move, Verdict::estimate(score + lean * doubtfulness(score)));
            }
        }
    }
}

/// What is added to an even score of the side to move. Ratings of every move stay impartial.
float Search::ambition_in(const UltimateBoard& position) const {
    if (aim_ == Aim::every_move) {
        return 0;
    }
    const Mark player = tree_.position().turn();
    const float ambition = style_.ambition * winning_chances(position, player);
    return position.turn() == player ? ambition : -ambition;
}

/// The unproven reply most worth a visit. There must be one.
SearchNode& Search::most_promising(const SearchNode& node) {
    const float curiosity = style_.exploration *
                            std::sqrt(std::sqrt(static_cast<float>(node.visits))) *
                            (1 - style_.focus * (1 - doubtfulness(node.score)));
    const std::array<float, 2> by_freedom{curiosity, curiosity * style_.free_choice_share};
    const std::span<SearchNode> replies = tree_.children(node);
    // Positive floats sort like their bits. With the reply's place in the lowest of them, the best
    // is found without a branch, which would often be mispredicted.
    constexpr std::uint32_t place_bits = 0x7f;
    std::uint32_t best = 0;
    for (std::uint32_t place = 0; place < replies.size(); ++place) {
        const SearchNode& reply = replies[place];
        const float bonus = by_freedom[std::size_t{reply.child_count > Cell::count}];
        const float promise = reply.score + bonus / std::sqrt(static_cast<float>(reply.visits + 1));
        const std::uint32_t key = (std::bit_cast<std::uint32_t>(promise) & ~place_bits) | place;
        best = std::max(best, key * std::uint32_t{reply.worth == Worth::open});
    }
    return replies[best & place_bits];
}

void Search::back_up(SearchNode& node, std::uint32_t lines) {
    node.visits += lines;
    const Verdict verdict = verdict_from(tree_.children(node));
    if (verdict.is_proven()) {
        node.set(verdict);
        return;
    }
    // Smoothed, because the best of several noisy estimates is too hopeful.
    const float share_of_line =
        std::max(style_.least_update, 1.5F / static_cast<float>(node.visits + 1));
    const float share = std::min(1.0F, share_of_line * static_cast<float>(lines));
    node.score += share * (verdict.score - node.score);
}

} // namespace ttt
