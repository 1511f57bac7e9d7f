// A whole game in one word, such as "classic-x-519-ID", to send to a friend.
#pragma once

#include "base/ids.hpp"
#include "rules/fen.hpp"
#include "rules/notation.hpp"

#include <variant>

namespace ttt {

struct SentGame {
    Game game;
    /// Release 2 wrote none, and a code that is typed by hand has none.
    std::optional<GameId> id{};
};

/// Its last part names the game, and checks the whole code.
std::string code_of(const Game& game, GameId id);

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
        /// The last part does not check the rest.
        altered,
        illegal_move,
        different_games,
        /// These two are of a room's link.
        room_cut_short,
        no_address
    };

    Kind kind;
    /// The part that is at fault.
    std::string word{};
    /// For an illegal move: which, and the game up to it.
    std::optional<std::pair<IllegalMove, Game>> illegal{};
    /// For a FEN in place of a code.
    std::optional<PositionFault> fen{};
};

inline constexpr std::size_t longest_text_with_code = std::size_t{64} * 1024;

/// In lower case, with the dashes, digits and escapes that a messenger or a keyboard has changed.
std::string undisguised(std::string_view text);

/// Finds the code in a message or a link, whatever a messenger has done to its case and dashes. Of
/// several codes of one game, the latest counts.
std::variant<SentGame, CodeFault> game_in_text(std::string_view text);

} // namespace ttt
