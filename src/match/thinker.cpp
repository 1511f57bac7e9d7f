#include "match/thinker.hpp"

#include "ai/small_players.hpp"
#include "ai/ultimate_players.hpp"

namespace ttt {

Pending<Move> Thinker::computer_move(const Match& match) {
    assert(match.is_computers_turn());
    return worker_.ask([this, position = match.position(), seed = match.move_seed(),
                        level = match.setup().computer.value_or(Level::medium)](
                           const std::stop_token& stop) {
        Random random(seed);
        if (!position.is_nested()) {
            return Move(choose_cell(position.small(), level, random));
        }
        const Budget budget{.deadline = Budget::Clock::now() + effort_.master_time, .stop = stop};
        return choose_move(position.ultimate(), level, random, search_, budget);
    });
}

Pending<Analysis> Thinker::hint(const Position& position) {
    return analysis(position, effort_.hint_nodes);
}

Pending<Analysis> Thinker::review(const Position& position) {
    return analysis(position, effort_.review_nodes);
}

Pending<Analysis> Thinker::analysis(const Position& position, std::uint64_t nodes) {
    return worker_.ask([this, position, nodes](const std::stop_token& stop) {
        return analyse(position, coach_, {.nodes = nodes, .stop = stop});
    });
}

} // namespace ttt
