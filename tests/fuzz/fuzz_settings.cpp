// Whatever a settings file holds, a saved value is read back, unless the save is refused.
#include "store/settings_file.hpp"
#include "support/process.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ttt;
    static const test::TempFolder folder;
    const std::filesystem::path file = folder / "settings.toml";
    test::write_file(file, {data, size});
    std::vector<Notice> notices;
    const Settings before = load_settings(file, notices);
    Settings after = before;
    after.volume_percent = (before.volume_percent + 1) % 100;
    if (!save_settings(file, changes_between(before, after)) &&
        load_settings(file, notices) != after) {
        std::abort();
    }
    return 0;
}
