// Games on their way to or from another device, and what the player is told of it.
#pragma once

#include "base/fetch.hpp"
#include "format/rows.hpp"
#include "match/transfer.hpp"
#include "text/notices.hpp"

namespace ttt {

struct Exchanged {
    bool succeeded;
    std::vector<Notice> notices;
};

/// Sends for what reads and writes the files. Nothing else here may be called until that is done.
Fetch fetch_export_format();

/// To a file, or into a folder. It overwrites nothing: if the name is taken, the notice has the
/// numbered one that was used.
Exchanged export_games(Archive archive, const std::filesystem::path& place);

/// A file that has been read, and not yet taken in.
struct Import {
    std::filesystem::path file;
    Contents contents;
    /// Still to be joined, or kept apart.
    std::vector<Namesakes> namesakes;

    void join(const Namesakes& pair) { contents.archive.merge(pair.joined()); }
};

/// What the file holds, or why there is nothing.
std::variant<Import, Notice> read_export(const std::filesystem::path& file, const Archive& ours);

Exchanged report_of(const Import& import, const std::variant<ImportTally, Notice>& outcome);

} // namespace ttt
