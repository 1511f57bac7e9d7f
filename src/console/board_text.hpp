// The terminal's picture of a position.
#pragma once

#include "rules/position.hpp"

#include <string>

namespace ttt {

enum class BoardStyle : std::uint8_t { picture, words };

template <>
inline constexpr auto enum_names<BoardStyle> = spelled("picture", "words");

/// The picture is the board in plain letters beside its 7-8-9 key guide, then in sentences whatever
/// the letters cannot show: closed boards, marks about to vanish and a near move limit.
std::string board_text(const Position& position, BoardStyle style = BoardStyle::picture);

} // namespace ttt
