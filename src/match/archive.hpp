// Players, their progress and their games, as one value that can be merged with another.
#pragma once

#include "match/players.hpp"
#include "match/progress.hpp"
#include "referee/game_record.hpp"

#include <set>

namespace ttt {

/// A save, an import and another tab's changes are all an archive that is merged into ours.
struct Archive {
    Players players{};
    Progress progress{};
    /// An id has one game, unless two devices have each played on in it differently.
    std::map<GameId, Games> games{};

    /// The result is the same in any order, and when repeated. Nothing is lost by it but what
    /// belongs to a removed player, and the states of a game that a later state went through.
    void merge(const Archive& theirs);
    void merge(GameRecord game);
    void merge(Fact fact);
    void merge(const Player& player) { merge(Archive::of(player)); }

    static Archive of(const Player& player);
    bool empty() const { return players.entries().empty() && progress.empty() && games.empty(); }

    /// Every record, also those that no list shows. The one saved last comes first.
    Games by_recency() const&;
    Games by_recency() &&;

    /// Forgets all games but those that can be continued.
    void clear_records();
    /// Forgets the empty boards that no longer hold anyone's running score.
    void sweep();
    /// The games that the menu, the stars and a friend's code can need, however many there are.
    std::set<GameId> games_in_use() const;

    bool operator==(const Archive&) const = default;
};

} // namespace ttt
