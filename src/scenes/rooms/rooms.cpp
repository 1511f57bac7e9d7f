// The ways into a room.
#include "scenes/rooms/rooms.hpp"

#include "live/tickets.hpp"
#include "text/match_words.hpp"
#include "text/room_words.hpp"

namespace ttt {

ScenePointer no_room_scene(Context& context, const Passage& why) {
    Passage detail = why;
    detail.add_line(tr("Games by link need no server."));
    return question_scene(context,
                          {"no-room", tr("No live game"), detail, {{"close", tr("Back")}}});
}

ScenePointer invite_scene(Context& context, const Invitation& invitation) {
    const std::string server = context.server();
    return server.empty() ? no_room_scene(context, no_server_text)
                          : invite_scene(context, context.visit(server, invitation));
}

ScenePointer continued_room_scene(Context& context, GameId game) {
    const std::optional<Ticket> ticket = ticket_for(context.profile(), game);
    return ticket ? room_scene(context, ticket->link) : no_room_scene(context, no_ticket_text);
}

ScenePointer room_game_scene(Context& context, SharedVisit visit) {
    if (!visit->seat()) {
        context.tell(tr("Both seats are taken, so you are watching."));
    }
    return scene_of(context, std::make_shared<GameView>(context, std::move(visit)));
}

View connection_note(const Visit& visit, const Passage& waiting) {
    const std::optional<Outage> outage = visit.outage();
    return outage ? text(connection_text(*outage, visit.room(), visit.has_given_up()))
                        .colour(colours().bad)
                  : soft_text(waiting, type::body);
}

void announce_outage(Context& context, const Visit& visit, std::optional<Outage>& announced) {
    const std::optional<Outage> outage = visit.state() ? std::nullopt : visit.outage();
    if (std::exchange(announced, outage) != outage && outage) {
        context.announce(connection_text(*outage, visit.room(), visit.has_given_up()));
    }
}

View own_name_button(Context& context, const Player& player) {
    const Message label = player.name.empty() ? tr("Add a name") : Message::plain(player.name);
    const auto rename = [&context, &player] {
        context.open(player_name_scene(context, player, [&context](const Player& named) {
            context.store().choose_player(named.id);
        }));
    };
    return picture_button("own-name", Sprite::pen, label, rename)
        .help(tr("Your friend sees this name."));
}

} // namespace ttt
