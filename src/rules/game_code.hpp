// A whole game in one word, such as "classic-x-519", to send to a friend.
#pragma once

#include "rules/notation.hpp"

#include <variant>

namespace ttt {

std::string code_of(const Game& game);

struct CodeFault {
    enum class Kind : std::uint8_t {
        text_too_long,
        no_code,
        unknown_rules,
        unknown_opener,
        too_many_moves,
        /// Ultimate's digits do not come in pairs.
        cut_short,
        /// An ellipsis stands where more moves could.
        shortened,
        /// Digits follow that may be more moves.
        split,
        illegal_move,
        different_games
    };

    Kind kind;
    /// The part that is at fault.
    std::string word{};
    /// For an illegal move: which, and the game up to it.
    std::optional<std::pair<IllegalMove, Game>> illegal{};
};

inline constexpr std::size_t longest_text_with_code = std::size_t{64} * 1024;

/// Finds the code in a message or a link, whatever a messenger has done to its case and dashes. Of
/// several codes of one game, the latest counts.
std::variant<Game, CodeFault> game_in_text(std::string_view text);

} // namespace ttt
