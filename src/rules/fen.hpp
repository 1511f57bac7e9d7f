// Reading an Ultimate position as other engines write it: "9/9/9/9/4x4/9/9/9/9 o 1 e5".
#pragma once

#include "rules/position.hpp"

#include <string_view>
#include <variant>

namespace ttt {

enum class PositionFault : std::uint8_t {
    // In the writing of a FEN.
    row_count,
    row_length,
    letter,
    side,
    counter,
    last_square,
    /// The last move's square does not hold a mark of the side that made it.
    last_mark,
    // In the position itself. A FEN's marks are not counted, so it never has the first two.
    mark_count,
    wrong_turn,
    both_won_board,
    both_won_game,
    winner_to_move
};

/// Removes a FEN's four words from `text`. Marks are not counted, since a composed position plays
/// as well as one from a game.
std::variant<UltimateBoard, PositionFault> take_fen(std::string_view& text);
/// From the first word on that looks like a FEN's rows. Empty if there is none.
std::string_view fen_in(std::string_view text);

/// Lines that no game can have made.
std::optional<PositionFault> impossible_win(const Position& position);

} // namespace ttt
