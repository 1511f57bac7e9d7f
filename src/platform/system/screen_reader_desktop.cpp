// SDL has no way to a desktop's screen reader, so there the game speaks for itself.
#include "platform/system/screen_reader.hpp"

namespace ttt::screen_reader {

void show(const std::function<std::vector<AccessibleNode>()>& /*nodes_on_screen*/) {}

void tell(const std::string& /*news*/, const std::string& /*language*/) {}

} // namespace ttt::screen_reader
