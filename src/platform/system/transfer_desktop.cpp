// On a desktop the file is simply left in its folder, and one to import is dropped on the window.
#include "platform/system/transfer.hpp"

namespace ttt {

void offer_file(const std::filesystem::path& /*file*/) {}

void ask_for_file() {}

} // namespace ttt
