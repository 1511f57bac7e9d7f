// What the engine says.
#pragma once

#include "text/catalogue.hpp"

#include <fmt/core.h>

namespace ttt::words::engine {

inline constexpr std::string_view unknown_command = "unknown command: {word}";
inline constexpr std::string_view position_usage = "expected: position startpos [moves a1 ...]";
inline constexpr std::string_view not_a_square =
    "move {number} ({move}) is illegal. A move is a square from a1 to i9.";
inline constexpr std::string_view query_usage =
    "expected: query p1turn, query gameover or query result";
inline constexpr std::string_view unknown_limit = "go does not know the limit {word}";
inline constexpr std::string_view needs_number = "go {word} needs a whole number";
inline constexpr std::string_view perft_too_deep = "go perft takes a depth from 0 to {number}";

} // namespace ttt::words::engine
