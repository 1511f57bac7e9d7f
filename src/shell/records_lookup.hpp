// The records, read in the background for a scene that shows them.
#pragma once

#include "match/records.hpp"
#include "store/store.hpp"

namespace ttt {

class RecordsLookup {
public:
    /// The last answer stands until the next has come.
    void ask(Store& store) { pending_ = store.all_games(); }
    bool is_waiting() const { return pending_.is_waiting(); }

    /// Returns whether the answer has just come.
    bool poll() {
        const std::optional<Games> games = pending_.take();
        if (games) {
            records_ = records_of(*games);
        }
        return games.has_value();
    }

    /// Null before the first answer.
    const Records* records() const { return records_ ? &*records_ : nullptr; }
    Tally against(Level level, RuleSet rules) const {
        return records_ ? (*records_)[rules].against[level] : Tally{};
    }

private:
    Pending<Games> pending_;
    std::optional<Records> records_;
};

} // namespace ttt
