// Lays the stored weights out, and sums the inputs that a move changes.
#include "ai/network.hpp"

#include <algorithm>

namespace ttt {

Network::Network(const Weights& weights) {
    for (std::size_t symmetry = 0; symmetry < inputs::symmetries; ++symmetry) {
        const std::size_t first = symmetry * Weights::width;
        for (std::size_t row = 0; row < input.size(); ++row) {
            std::ranges::copy(weights.input[inputs::turned_input(row, symmetry)],
                              &input[row].values[first]);
        }
        for (std::size_t row = 0; row < output.size(); ++row) {
            std::ranges::copy(weights.output[inputs::turned_output(row, symmetry)],
                              &output[row].values[first]);
        }
    }
}

const Network& Network::trained() {
    static constexpr Weights weights{
#include "ai/network_weights.inc"
    };
    static const Network network(weights);
    return network;
}

Change MoveEvaluator::change(std::size_t first_input, inputs::Facts before,
                             inputs::Facts after) const {
    return {&network_.input[first_input], after & ~before, before & ~after};
}

void MoveEvaluator::look_at(const UltimateBoard& position) {
    const Mark viewer = other(position.turn());
    View& view = views_[viewer];
    std::array<Change, Cell::count + 1> changes;
    std::size_t count = 0;
    for (const Cell board : all_cells) {
        const inputs::Facts facts = view.overview.read(position, board, viewer);
        changes[count] = change(board.index() * inputs::per_board, view.facts[board], facts);
        count += std::size_t{facts != view.facts[board]};
        view.facts[board] = facts;
    }
    const inputs::Facts big_facts = view.overview.big_facts(position, viewer);
    changes[count++] = change(inputs::first_big_fact, view.big_facts, big_facts);
    view.big_facts = big_facts;
    kernels_.update(view.sums, {changes.data(), count});
}

float MoveEvaluator::score(Move move, const UltimateBoard& next) const {
    const Mark viewer = next.turn();
    const View& view = views_[viewer];
    const Cell board = move.board();
    inputs::Overview overview = view.overview;
    const inputs::Facts facts = overview.read(next, board, viewer);
    const MoveChanges changes{
        change(board.index() * inputs::per_board, view.facts[board], facts),
        change(inputs::first_big_fact, view.big_facts, overview.big_facts(next, viewer))};
    const inputs::Destination target = overview.target(next);
    const std::int32_t total = kernels_.judge(view.sums, changes, network_.input[target.input],
                                              network_.output[target.output]);
    constexpr float scale = 1.0F / (Units::one * Units::one * Weights::output_one);
    return 1 - Network::squash(static_cast<float>(total) * scale);
}

} // namespace ttt
