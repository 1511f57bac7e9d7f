#include "ai/casual_network.hpp"

#include <algorithm>

namespace ttt::casual {

const Network& Network::trained() {
    static constexpr Network network{
#include "ai/casual_network_weights.inc"
    };
    return network;
}

MoveEvaluator::MoveEvaluator(const Network& network, const UltimateBoard& position)
    : network_(network), position_(position) {
    feature::each_standing(position, other(position.turn()),
                           [this](feature::Id id) { add(sums_, id); });
}

inline void MoveEvaluator::add(Network::Row& sums, feature::Id id) const {
    const Network::Row row = network_.input[index_of(id)];
    for (std::size_t i = 0; i < Network::width; ++i) {
        sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
    }
}

inline void MoveEvaluator::subtract(Network::Row& sums, feature::Id id) const {
    const Network::Row row = network_.input[index_of(id)];
    for (std::size_t i = 0; i < Network::width; ++i) {
        sums[i] = static_cast<std::int16_t>(sums[i] - row[i]);
    }
}

float MoveEvaluator::score(Move move, const UltimateBoard& next) const {
    const Mark viewer = next.turn();
    const Cell board = move.board();
    Network::Row sums = sums_;
    subtract(sums, feature::state(position_, board, viewer));
    add(sums, feature::state(next, board, viewer));
    add(sums, feature::target(next));
    if (next.open_boards().contains(board)) {
        add(sums, feature::mark(move, position_.turn(), viewer));
    } else {
        feature::each_mark(position_, board, viewer, [&](feature::Id id) { subtract(sums, id); });
    }

    std::int32_t total = 0;
    for (std::size_t i = 0; i < Network::width; ++i) {
        const std::int16_t active = std::clamp<std::int16_t>(sums[i], 0, Network::input_one);
        total += static_cast<std::int16_t>(active * network_.output[i]) * active;
    }
    constexpr float scale = 1.0F / (Network::input_one * Network::input_one * Network::output_one);
    return 1 - Network::squash(static_cast<float>(total) * scale);
}

} // namespace ttt::casual
