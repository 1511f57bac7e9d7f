#pragma once

#include "match/archive.hpp"
#include "match/event_log.hpp"
#include "store/game_file.hpp"
#include "store/system.hpp"

#include <mutex>
#include <set>
#include <vector>

namespace ttt {

/// Both files, behind a thread of their own so that no frame waits for the disk.
class Store {
public:
    Store(const Paths& paths, Worker::Mode mode);
    ~Store();

    Settings load_settings();
    void save_settings(const Settings& before, const Settings& after);

    /// The games. Each change to a match is saved, and then written to `log`.
    Archive archive(EventLog& log);

    /// What has gone wrong since the last call. Nothing is told twice.
    std::vector<Notice> take_notices();

private:
    Match::Listener journal(EventLog& log);
    void save(const std::shared_ptr<GameFile::Slot>& slot, const MatchState& state);
    void tell(Notice notice);

    Paths paths_;
    std::mutex notices_mutex_;
    std::vector<Notice> notices_;
    std::vector<Notice> told_;
    std::future<void> last_save_;
    /// Touched only by the worker's jobs.
    GameFile games_;
    Worker worker_;
};

} // namespace ttt
