// How far something has come that a browser fetches only when it is wanted.
#pragma once

#include <cstdint>

namespace ttt {

enum class Fetch : std::uint8_t { under_way, done, failed };

} // namespace ttt
