// What of an archive goes to another device, and what of that device's is new here.
#pragma once

#include "match/archive.hpp"

namespace ttt {

/// Without removed players, running scores, and anyone who has neither a name nor a record. A seat
/// in a room is a secret, so it stays behind too, with the game that is being played from it.
Archive for_export(Archive archive);

/// Their archive as it may be merged into ours. If they have joined someone who was removed here
/// to someone who was not, that is undone, since an import never removes anyone.
Archive for_import(Archive theirs, const Players& ours);

/// Two ids that may be one person's: their names are equal, or neither has one.
struct Namesakes {
    Player ours;
    Player theirs;
    /// Ours has no name and has done nothing, so joining the two mixes up nothing.
    bool is_harmless;

    Player joined() const { return theirs.joined_to(ours.id); }
};

/// Of their players, only those whose id is new here. `ours` needs only its games in use.
std::vector<Namesakes> namesakes_in(const Archive& theirs, const Archive& ours);

struct ImportTally {
    /// New, or played further.
    std::size_t games = 0;
    std::size_t players = 0;
    bool has_progress = false;
    /// They belong to a player who was removed here.
    std::size_t games_left_out = 0;
};

ImportTally tally_of_import(const Archive& theirs, const Archive& ours);

/// Finished or not.
std::size_t count_listed(const Archive& archive);

} // namespace ttt
