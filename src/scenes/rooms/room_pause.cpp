// The menu over a game in a room, which goes on beneath it.
#include "scenes/rooms/rooms.hpp"
#include "text/position_words.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

class RoomPause final : public Scene {
public:
    RoomPause(Context& context, SharedGame game)
        : Scene(context, "pause", tr("The game goes on")), game_(std::move(game)),
          visit_(*game_->visit()) {}

    std::vector<Message> read_out() const override { return game_->in_words(); }
    void go_up(const Tree& /*tree*/) override { context_.start_over(); }

    View view() override {
        const bool has_clock = referee().setup().clock.count() > 0;
        const View buttons = column({
            soft_text(has_clock ? tr("The clock does not stop.") : turn_text(referee()),
                      type::body),
            picture_button("resume", Sprite::play, tr("Resume"), [this] { context_.close(); }),
            button_row(
                {offer_button("draw", Sprite::equal, tr("Offer a draw"), Offer::draw),
                 offer_button("takeback", Sprite::undo, tr("Ask to undo"), Offer::takeback)}),
            button_row({
                picture_button("help", Sprite::question, tr("Rules"),
                               opens<rules_scene>(referee().setup().rules)),
                picture_button("settings", Sprite::gear, tr("Settings"), opens<settings_scene>()),
            }),
            button_row({
                picture_button("menu", Sprite::home, tr("Menu"), [this] { context_.start_over(); }),
                picture_button("resign", Sprite::flag, tr("Resign"), [this] { resign(); })
                    .when(visit_.can(Verb::resign)),
            }),
        });
        return with_board(headline(title()), buttons,
                          board_picture(referee().position(), referee().game().last_move()),
                          {Prompt::select(), Prompt::back_by_key()});
    }

private:
    const Referee& referee() const { return game_->referee(); }

    View offer_button(Id id, Sprite icon, Sentence label, Offer offer) {
        const auto make = [this, offer] {
            visit_.ask(Verb::offer, offer);
            context_.close();
        };
        return picture_button(id, icon, label, make).when(visit_.can(Verb::offer, offer));
    }

    void resign() {
        const auto give_up = [this] {
            visit_.ask(Verb::resign);
            context_.close();
        };
        ask(context_, {"resign",
                       tr("Resign this game?"),
                       tr("If you resign, it counts as a loss."),
                       {{"keep", tr("Keep playing"), [this] { context_.close(); }},
                        {"resign", tr("Resign"), give_up}},
                       referee().position()});
    }

    SharedGame game_;
    Visit& visit_;
};

} // namespace

ScenePointer room_pause_scene(Context& context, SharedGame game) {
    return std::make_shared<RoomPause>(context, std::move(game));
}

} // namespace ttt
