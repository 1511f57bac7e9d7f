// On Windows, an export goes to Documents.
#include "base/api_windows.hpp"
#include "platform/system/transfer.hpp"

namespace ttt {

std::filesystem::path export_folder() {
    const std::filesystem::path documents = windows::known_folder(FOLDERID_Documents);
    return documents.empty() ? "." : documents;
}

} // namespace ttt
