// One request for each room, with no second try.
#include "live/room_check.hpp"

#include "live/room_records.hpp"
#include "live/tickets.hpp"

namespace ttt {

RoomCheck::RoomCheck(Courier& courier, Store& store) : store_(store) {
    for (const GameRecord& game : unfinished_games_of(player_.id, store.games_in_use())) {
        if (const std::optional<Ticket> ticket =
                game.setup().is_in_room ? ticket_for(store.profile(), game.id) : std::nullopt) {
            looks_.push_back({{courier, ticket->link}, game.setup().letter});
            looks_.back().connection.send({Verb::look});
        }
    }
}

void RoomCheck::poll(ClockTime now) {
    looks_.remove_if([&](Look& look) {
        RoomConnection& connection = look.connection;
        connection.poll(now, RoomConnection::Attention::none);
        const std::optional<Outage> outage = connection.outage();
        if (connection.known()) {
            keep_room(store_, player_, connection.known()->state, look.seat);
        } else if (outage == Outage::no_room) {
            give_up_room(store_, player_, connection.link().room);
        } else if (outage) {
            failure_ = {*outage, connection.link()};
        }
        return connection.known() || outage;
    });
}

} // namespace ttt
