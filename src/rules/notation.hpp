// Moves as text: numpad digits for people and files, squares for other engines.
#pragma once

#include "rules/game.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ttt {

/// "5", or in Ultimate "57": board, then cell.
std::string to_digits(Move move);
std::string to_digits(std::span<const Move> moves);
std::optional<Move> parse_digits(std::string_view word);

/// An Ultimate move as "a1" (bottom left) to "i9".
std::string to_square(Move move);
std::optional<Move> parse_square(std::string_view word);

/// Removes the next word from `text` and returns it, or nothing at the end. Words are separated
/// by white space or commas.
std::string_view take_word(std::string_view& text);

/// The moves that a list starts with, whether or not they could be played.
MoveList moves_in(std::string_view list);

struct IllegalMove {
    /// Counted from one.
    std::size_t number;
    std::string word;
    Refusal cause;
};

using MoveParser = std::optional<Move> (*)(std::string_view);

/// Plays a list of moves, up to the first that is not legal.
std::optional<IllegalMove> play_moves(Game& game, std::string_view moves,
                                      MoveParser parse = parse_digits);

/// For lists that are known to be legal, with X first.
Game game_of(RuleSet rules, std::string_view moves);

} // namespace ttt
