// Gets games out of a file that SQLite cannot, or must not, open.
#pragma once

#include "format/old_rows.hpp"

#include <filesystem>

namespace ttt {

/// The rows that were found, of today's version and of the earlier ones.
struct Rescued {
    Archive archive;
    OldRows old_rows;

    /// All of them as today's.
    Upgrade upgraded() const {
        Upgrade upgrade = old_rows.upgraded();
        upgrade.archive.merge(archive);
        return upgrade;
    }
};

/// Whatever is on any readable page of these databases and their write-ahead logs. It takes no lock
/// and writes nothing. Throws std::system_error.
Rescued rescue(std::initializer_list<std::filesystem::path> files);

} // namespace ttt
