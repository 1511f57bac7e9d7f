// The player's own screen reader. Only a browser has a way to one, so each system has its own
// screen_reader_*.cpp.
#pragma once

#include "ui/accessible_node.hpp"

#include <functional>
#include <vector>

namespace ttt::screen_reader {

/// Call after each frame that is drawn. What is done to the nodes arrives as `Assistance`.
void show(const std::function<std::vector<AccessibleNode>()>& nodes_on_screen);

/// What has happened. `language` is a tag such as "pt-BR".
void tell(const std::string& news, const std::string& language);

} // namespace ttt::screen_reader
