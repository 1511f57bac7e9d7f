// A room's link, to send or to scan, until a friend joins.
#include "art/emblems.hpp"
#include "scenes/friends/sending.hpp"
#include "scenes/rooms/rooms.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

class InviteScene final : public Scene {
public:
    InviteScene(Context& context, SharedVisit visit)
        : Scene(context, "invite", tr("Invite a friend"), "send"), visit_(std::move(visit)) {}

    void refresh() override {
        announce_outage(context_, *visit_, announced_);
        if (visit_->has_begun()) {
            context_.play(Cue::star);
            context_.start_over(room_game_scene(context_, visit_));
        } else if (visit_->has_given_up()) {
            const Message cause = outage_text(visit_->outage().value(), visit_->room());
            context_.replace(no_room_scene(context_, cause));
        } else if (visit_->awaits_guest() && !code_) {
            show_link(visit_->link().text());
        }
    }

    void handle(const Action& action, const Tree& tree) override {
        if (sending_.take_report(action)) {
            context_.announce(advice());
        } else {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        if (!code_) {
            return page(column({headline(title()), connection_note(*visit_, connecting_)})
                            .widest(width::column),
                        {Prompt::back()});
        }
        const View heading = column({headline(title(), is_cramped() ? type::heading : 50),
                                     soft_text(terms_text(visit_->state()->terms), type::label)})
                                 .gap(space::hair);
        const View picture = drawing(
            [this](Canvas& canvas, const Rect& square) { draw_qr_code(canvas, square, *code_); });
        picture.role(ViewRole::image).name(tr("The link as a QR code")).square(170, 330);
        const View note = visit_->outage() ? connection_note(*visit_, {})
                                           : text(advice()).colour(sending_.colour(colours()));
        const float gap = is_low() ? space::tight : space::near;
        const View below = column({text(shown_link_, type::body),
                                   button("send", sending_.label(true), [this] { send(); }),
                                   note.reserve(is_low() ? 0 : height::tabs)})
                               .gap(gap);
        if (is_low() && !is_upright()) {
            return page(row({column({heading, below}).grow().widest(width::column), picture})
                            .gap(space::apart));
        }
        return page(column({heading, picture, below}).gap(gap).widest(width::column));
    }

private:
    void show_link(const std::string& link) {
        // Whoever types it is given this scheme if they leave it out.
        constexpr std::string_view usual = "https://";
        const RoomLink room = visit_->link();
        const std::string shorter =
            room.server.substr(room.server.starts_with(usual) ? usual.size() : 0);
        shown_link_ = Message::plain(
            server_address(shorter) == room.server ? RoomLink{shorter, room.room}.text() : link);
        code_.emplace(link);
        context_.log().room(link);
        context_.announce(advice());
    }

    Sentence advice() const {
        return sending_.advice(
            is_this_machine(visit_->link().server)
                ? tr("The game starts when they join. This link works only on this computer.")
                : waiting_for_guest_text);
    }

    void send() { sending_.send(visit_->link().text(), tr("Play tic-tac-toe with me:")); }

    SharedVisit visit_;
    Message connecting_ = connecting_text(visit_->room());
    std::optional<QrCode> code_;
    Message shown_link_;
    Sending sending_{context_};
    std::optional<Outage> announced_;
};

} // namespace

ScenePointer invite_scene(Context& context, SharedVisit visit) {
    return std::make_shared<InviteScene>(context, std::move(visit));
}

} // namespace ttt
