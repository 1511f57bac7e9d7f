#pragma once

#include "text/notice.hpp"

#include <string>

namespace ttt {

enum class PathStyle : std::uint8_t { whole, name_only };

std::string notice_text(const Notice& notice, PathStyle style);

} // namespace ttt
