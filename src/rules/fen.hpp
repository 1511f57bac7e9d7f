// Reading an Ultimate position as other engines write it: "9/9/9/9/4x4/9/9/9/9 o 1 e5".
#pragma once

#include "rules/ultimate_board.hpp"

#include <string_view>
#include <variant>

namespace ttt {

enum class FenFault : std::uint8_t {
    row_count,
    row_length,
    letter,
    side,
    counter,
    last_square,
    /// The last move's square does not hold a mark of the side that made it.
    last_mark,
    both_won_board,
    both_won_game,
    winner_to_move
};

/// Removes a FEN's four words from `text`. Marks are not counted, since a composed position plays
/// as well as one from a game.
std::variant<UltimateBoard, FenFault> take_fen(std::string_view& text);

} // namespace ttt
