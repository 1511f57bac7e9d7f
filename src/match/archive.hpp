#pragma once

#include "base/worker.hpp"
#include "match/match.hpp"
#include "match/records.hpp"

#include <functional>
#include <optional>

namespace ttt {

/// What the scenes may ask of the disk, without knowing that there is one.
struct Archive {
    /// A listener that saves and logs one match.
    std::function<Match::Listener()> journal;
    std::function<Pending<std::optional<MatchState>>()> newest_unfinished;
    std::function<Pending<Records>()> records;
    std::function<void()> clear_records;
};

} // namespace ttt
