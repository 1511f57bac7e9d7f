// The browser's localStorage. It is written at once, so that closing the tab loses nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

/// A key is "folder/name", or only a name. Failures throw std::system_error: `no_space_on_device`
/// or `permission_denied`.
namespace ttt::local_storage {

struct Write {
    std::string key;
    /// Nothing to delete it.
    std::optional<std::string> text;
};

using Writes = std::vector<Write>;

std::optional<std::string> read(const std::string& key);
/// The text of each item in the folder, with a line end after each. With keys, the parts of its
/// name come first, each followed by a tab.
std::string lines_in(const std::string& folder, bool with_keys = false);
/// In order, and all of them or none.
void write_all(const Writes& items);
/// It grows whenever another tab writes.
int changes_by_others();

/// Release 2 kept JSON, in the folders "game" and "progress". `row` has the cells of its table.
struct OldItem {
    std::string key;
    std::string row;
};

std::vector<OldItem> old_items_in(const std::string& folder);
std::string old_fact_key(const std::string& player, const std::string& item);

} // namespace ttt::local_storage
