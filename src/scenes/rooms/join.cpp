// A room's link that has been opened: who invites the player, and to what.
#include "live/tickets.hpp"
#include "scenes/rooms/rooms.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

class JoinScene final : public Scene {
public:
    JoinScene(Context& context, SharedVisit visit)
        : Scene(context, "join", {}, "join"), visit_(std::move(visit)) {}

    bool is_busy() const override { return visit_->is_saving_seat(); }

    void refresh() override {
        player_ = context_.players()[context_.profile().player];
        announce_outage(context_, *visit_, announced_);
        if (visit_->has_begun()) {
            context_.replace(room_game_scene(context_, visit_));
        } else if (visit_->awaits_guest()) {
            context_.replace(invite_scene(context_, visit_));
        } else if (visit_->can_join() && !std::exchange(is_invited_, true)) {
            context_.announce(invitation_text(*visit_->state()));
            context_.announce(terms_text(visit_->state()->terms));
            focus_.move_to("join");
        }
    }

    View view() override {
        const bool has_failed = visit_->has_given_up();
        if (!is_invited_ || has_failed) {
            const View body =
                column({headline(has_failed ? tr("No live game") : tr("Play a friend")),
                        connection_note(*visit_, connecting_)});
            return page(body.widest(width::column), {Prompt::back()});
        }
        const RoomState& state = *visit_->state();
        const Mark letter = state.seats[Mark::x] ? Mark::o : Mark::x;
        const bool can_join = visit_->can_join();
        const View heading = column({
            headline(invitation_text(state)),
            soft_text(terms_text(state.terms), type::label),
            soft_text(names::rules_in_brief[state.terms.rules]).optional(),
        });
        const View buttons = column({
            row({mark_picture(letter).size(46),
                 text(tr("You play {mark}.").with("mark", letter_of(letter)), type::label)}),
            button("join", tr("Join"), [this] { visit_->join(); }).when(can_join),
            own_name_button(context_, player_).when(can_join),
            connection_note(*visit_, can_join ? Message() : connecting_),
        });
        return with_board(heading.gap(space::tight),
                          buttons.gap(is_low() ? space::tight : space::near),
                          board_picture(state.game.position()));
    }

private:
    SharedVisit visit_;
    Message connecting_ = connecting_text(visit_->room());
    Player player_;
    bool is_invited_ = false;
    std::optional<Outage> announced_;
};

ScenePointer join_scene(Context& context, const RoomLink& link) {
    return std::make_shared<JoinScene>(context, context.visit(link));
}

} // namespace

ScenePointer room_scene(Context& context, const RoomLink& opened) {
    const RoomLink link{opened.server.empty() ? context.server() : opened.server, opened.room};
    const std::string& own_server = context.host().own_server;
    if (ticket_for(context.profile(), link.room) ||
        (!own_server.empty() && link.server == own_server)) {
        return join_scene(context, link);
    }
    if (link.server.empty()) {
        return no_room_scene(context, no_server_text);
    }
    const std::string_view host = host_of(link.server);
    if (!own_server.empty()) {
        return no_room_scene(context,
                             tr("That room is on another site, {host}. Open its link in a new tab.")
                                 .with("host", host));
    }
    const auto connect = [&context, link] { context.open(join_scene(context, link)); };
    return question_scene(
        context, {"connect",
                  tr("Connect to {host}?").with("host", host),
                  tr("The link leads to a room there. You see who invites you before you join."),
                  {{"connect", tr("Connect"), connect}}});
}

} // namespace ttt
