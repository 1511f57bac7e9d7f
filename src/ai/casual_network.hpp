// The small network of the levels below master. It is frozen, so that they keep their strength.
#pragma once

#include "rules/ultimate_board.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace ttt::casual {

/// The network's inputs, each a fact that is true or false, told from the side of `viewer`: the
/// player to move in the position being judged.
namespace feature {

enum class Id : std::uint8_t {};

/// Open with no, our, their or both sides' win in one; then ours, theirs or full.
inline constexpr std::size_t board_states = 7;
inline constexpr std::size_t first_state = 2 * Move::most;
inline constexpr std::size_t first_target = first_state + Cell::count * board_states;
inline constexpr std::size_t free_choice = first_target + 2 * Cell::count;
inline constexpr std::size_t count = free_choice + 1;

/// A mark in an open board.
inline Id mark(Move place, Mark owner, Mark viewer) {
    return static_cast<Id>(place.index() + (owner == viewer ? 0 : Move::most));
}

inline Id state(const UltimateBoard& position, Cell board, Mark viewer) {
    std::size_t state = 6;
    if (position.open_boards().contains(board)) {
        state = (position.winning_cells(viewer, board).empty() ? 0U : 1U) +
                (position.winning_cells(other(viewer), board).empty() ? 0U : 2U);
    } else if (position.boards_won(viewer).contains(board)) {
        state = 4;
    } else if (position.boards_won(other(viewer)).contains(board)) {
        state = 5;
    }
    return static_cast<Id>(first_state + board.index() * board_states + state);
}

/// Where the mover must play, and whether that board can be won at once.
inline Id target(const UltimateBoard& position) {
    if (position.playable_boards().several()) {
        return static_cast<Id>(free_choice);
    }
    const Cell board = position.playable_boards().lowest();
    const bool winnable = !position.winning_cells(position.turn(), board).empty();
    return static_cast<Id>(first_target + board.index() + (winnable ? Cell::count : 0));
}

template <class Visit>
void each_mark(const UltimateBoard& position, Cell board, Mark viewer, Visit visit) {
    for (const Mark owner : every<Mark>()) {
        for (const Cell cell : position.cells_of(owner, board)) {
            visit(mark(Move(board, cell), owner, viewer));
        }
    }
}

/// Every true feature but the target.
template <class Visit>
void each_standing(const UltimateBoard& position, Mark viewer, Visit visit) {
    for (const Cell board : all_cells) {
        visit(state(position, board, viewer));
    }
    for (const Cell board : position.open_boards()) {
        each_mark(position, board, viewer, visit);
    }
}

} // namespace feature

struct Network {
    static constexpr std::size_t width = 64;
    /// Fixed-point ones. An activation times an output weight still fits 16 bits, which lets plain
    /// SSE2 or NEON do eight at a time.
    static constexpr std::int16_t input_one = 255;
    static constexpr std::int16_t output_one = 64;
    static constexpr std::int16_t largest_output = 127;

    using Row = std::array<std::int16_t, width>;

    alignas(64) std::array<Row, feature::count> input;
    Row output;

    /// Squeezes any number into a score between 0 and 1.
    static float squash(float sum) { return 0.5F + 0.5F * sum / std::sqrt(1 + sum * sum); }

    static const Network& trained();
};

/// Judges the moves of one position. They share nearly all their features, which are summed once.
class MoveEvaluator {
public:
    MoveEvaluator(const Network& network, const UltimateBoard& position);

    /// The mover's expected score. `next` is the position after `move`, and is not finished.
    float score(Move move, const UltimateBoard& next) const;

private:
    void add(Network::Row& sums, feature::Id id) const;
    void subtract(Network::Row& sums, feature::Id id) const;

    const Network& network_;
    const UltimateBoard& position_;
    Network::Row sums_{};
};

} // namespace ttt::casual
