// A room's link: its server's address, and "#room-ID".
#pragma once

#include "rules/game_code.hpp"

namespace ttt {

struct RoomLink {
    /// As `server_address` gives it. Empty if the link names none, which means the usual one.
    std::string server;
    /// In lower case.
    std::string room;

    std::string text() const { return server + "#room-" + room; }
    bool operator==(const RoomLink&) const = default;
};

bool is_room_id(std::string_view word);

/// The address of a site as people type it, in one form that ends in a slash. Nothing if it is not
/// HTTP or HTTPS, or if it could be read as naming more than one host.
std::optional<std::string> server_address(std::string_view typed);

/// Both take what `server_address` gives. The host comes with its port.
std::string_view host_of(std::string_view server);
bool is_this_machine(std::string_view server);

using Opened = std::variant<SentGame, RoomLink, Position, CodeFault>;

/// Finds a room's link in a message, or else a game's code, or else an Ultimate FEN.
Opened open_text(std::string_view text);

} // namespace ttt
