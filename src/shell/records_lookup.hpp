// The records, read in the background for a scene that shows them.
#pragma once

#include "match/records.hpp"
#include "store/store.hpp"

namespace ttt {

class RecordsLookup {
public:
    /// The last answer stands until the next has come.
    void ask(Store& store) {
        pending_ = store.all_games();
        player_ = store.playing().id;
    }
    bool is_waiting() const { return pending_.is_waiting(); }

    /// Returns whether the answer has just come.
    bool poll() {
        std::optional<Games> games = pending_.take();
        if (!games) {
            return false;
        }
        rivalries_ = rivalries_of(*games);
        records_ = records_of(games_of(player_, std::move(*games)));
        return true;
    }

    /// Null before the first answer.
    const Records* records() const { return records_ ? &*records_ : nullptr; }
    const std::vector<Rivalry>& rivalries() const { return rivalries_; }

private:
    Pending<Games> pending_;
    PlayerId player_ = PlayerId::nobody;
    std::optional<Records> records_;
    std::vector<Rivalry> rivalries_;
};

} // namespace ttt
