#pragma once

#include "store/game_table.hpp"
#include "text/notices.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace ttt {

/// games.db and all that can go wrong with it. Nothing here throws: the player is told, and the
/// game goes on.
class GameFile {
public:
    /// One game's place in the file.
    struct Slot {
        MatchState state;
        std::optional<SaveId> id;
    };

    /// The file is opened when it is first needed.
    GameFile(std::filesystem::path file, std::function<void(Notice)> tell)
        : file_(std::move(file)), tell_(std::move(tell)) {}

    /// A save that fails is tried again with each later one, and by `save_waiting`.
    void save(const std::shared_ptr<Slot>& slot);
    void save_waiting();

    std::optional<MatchState> newest_unfinished();
    Records records();
    void clear_records();

private:
    bool attempt(const std::function<void(GameTable&)>& work);
    GameTable& table();
    GameTable stand_in() const;
    void set_aside();

    std::filesystem::path file_;
    std::function<void(Notice)> tell_;
    std::optional<GameTable> table_;
    std::vector<std::shared_ptr<Slot>> waiting_;
    std::int64_t unsaved_rows_ = 0;
};

} // namespace ttt
