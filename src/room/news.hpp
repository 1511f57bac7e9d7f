// What there is to tell someone in a room, besides the moves.
#pragma once

#include "room/state.hpp"

namespace ttt {

/// Why a room cannot be reached.
enum class Outage : std::uint8_t {
    unreachable,
    no_such_host,
    no_answer,
    bad_certificate,
    /// This system lacks the library that makes connections.
    no_library,
    /// Something answers, but not as a server of this game does.
    not_a_server,
    /// What it says is against the rules.
    nonsense,
    busy,
    cannot_store,
    no_room
};

struct RoomNews {
    enum class Kind : std::uint8_t {
        came,
        left,
        offered,
        declined,
        emoted,
        wants_rematch,
        // These three are about the player's own connection.
        lost,
        back,
        /// The game had gone on by the time that a request arrived.
        too_late
    };

    Kind kind;
    Mark who = Mark::x;

    bool operator==(const RoomNews&) const = default;
};

/// For whoever has that seat, or for someone who watches. With no `before`, what stands already.
std::vector<RoomNews> news_between(const std::optional<RoomState>& before, const RoomState& after,
                                   std::optional<Mark> seat);

} // namespace ttt
