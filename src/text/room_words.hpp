// What the window and the terminal both say of a room.
#pragma once

#include "base/message.hpp"
#include "room/link.hpp"
#include "room/news.hpp"

namespace ttt {

// TRANSLATORS: What one player can say to the other. Keep them short and kind.
inline constexpr Per<Emote, Sentence> emote_words{
    {tr_as("to a friend", "Hi!"), tr_as("to a friend", "Nice move!"), tr_as("to a friend", "Wow!"),
     tr_as("to a friend", "Oops!"), tr_as("to a friend", "Thanks!"),
     tr_as("to a friend", "Good game!")}};

inline constexpr Sentence no_server_text =
    // TRANSLATORS: "server" and "--server" stay as they are where they name the setting and option.
    tr("Live play needs a server, and none is set. Give its address with --server, or as "
       "\"server\" in settings.toml.");
inline constexpr Sentence no_ticket_text = tr("This device no longer has its seat in that room.");
inline constexpr Sentence waiting_for_guest_text = tr("The game starts when they join.");

/// Their name, or else their letter.
std::string guest_text(const RoomState& state, Mark mark);

/// "Best of 3" and "10 seconds", or that there is no limit.
Message match_length_text(std::optional<int> best_of);
Message clock_text(std::chrono::seconds time);
/// "Ultimate · Best of 3 · No clock"
Passage terms_text(const Terms& terms);
Message invitation_text(const RoomState& state);

Message outage_text(Outage outage, const RoomLink& room);
/// The same, and that the game is trying again if it is.
Passage connection_text(Outage outage, const RoomLink& room, bool has_given_up);

Message offer_text(const RoomState& state, Mark by, Offer offer);
Message waiting_text(const RoomState& state, Mark for_whom);
/// For all but `lost`, which has `connection_text`.
Message news_text(RoomNews news, const RoomState& state);
Message connecting_text(const RoomLink& room);

} // namespace ttt
