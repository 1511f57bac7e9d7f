// The menu over a game in progress. A game in a room goes on beneath it.
#include "scenes/play/game_scene.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

class Pause final : public GameScene {
public:
    Pause(Context& context, const SharedGame& game)
        : GameScene(context, game, "pause",
                    game->referee().can(command::Pause{}) ? tr("Paused") : tr("The game goes on")) {
    }

    void go_up(const Tree& /*tree*/) override { leave(context_, referee()); }

    /// The board beneath catches up with a game that has gone on in another tab.
    void refresh() override {
        if (is_paused() && context_.store().gone_further(referee().record())) {
            context_.close();
        }
    }

    View view() override {
        const View buttons = column({
            soft_text(standing(), type::body),
            picture_button("resume", Sprite::play, tr("Resume"), closes()),
            button_row({
                picture_button("restart", Sprite::again, tr("Restart"), [this] { restart(); })
                    .when(referee().can(command::Restart{})),
                picture_button("share", Sprite::share, tr("Share"), [this] { share(); })
                    .when(referee().can(command::Share{})),
                offer_button("draw", Sprite::equal, tr("Offer a draw"), Offer::draw),
                offer_button("takeback", Sprite::undo, tr("Ask to undo"), Offer::takeback),
            }),
            button_row({
                picture_button("help", Sprite::question, tr("Rules"),
                               opens<rules_scene>(referee().setup().rules)),
                picture_button("settings", Sprite::gear, tr("Settings"), opens<settings_scene>()),
            }),
            button_row({
                picture_button("menu", Sprite::home, referee().scenario().wording.leave,
                               [this] { leave(context_, referee()); }),
                picture_button("discard", Sprite::bin, tr("Discard"), [this] { discard(); })
                    .when(is_paused() && referee().can(command::Discard{})),
                picture_button("resign", Sprite::flag, tr("Resign"), [this] { resign(); })
                    .when(game_->can_ask(Verb::resign)),
            }),
        });
        return with_board(headline(title(), is_paused() ? type::title : type::heading), buttons,
                          picture(), {Prompt::select(), Prompt::back_by_key()});
    }

private:
    bool is_paused() const { return referee().can(command::Pause{}); }

    Message standing() const {
        if (is_paused()) {
            return referee().series().best_of ? standing_text(referee().series()) : Message();
        }
        const bool has_clock = referee().setup().clock.count() > 0;
        return has_clock ? tr("The clock does not stop.") : turn_text(referee());
    }

    View offer_button(Id id, Sprite icon, Sentence label, Offer offer) {
        const auto make = [this, offer] {
            game_->ask(Verb::offer, offer);
            context_.close();
        };
        return picture_button(id, icon, label, make).when(game_->can_ask(Verb::offer, offer));
    }

    /// The other answer leads straight back to the board.
    void confirm(Sentence heading, Sentence detail, const Question::Answer& answer) {
        ask(context_, {answer.id.name,
                       heading,
                       detail,
                       {{"keep", tr("Keep playing"), closes()}, answer},
                       position()});
    }

    void restart() {
        const auto start_again = [this] {
            game_->send(command::Restart{});
            context_.close();
        };
        // Only a game that could be discarded has anything to lose.
        if (referee().can(command::Discard{}) && referee().a_person_moved()) {
            confirm(tr("Restart this game?"), tr("Its moves so far are thrown away."),
                    {"restart", tr("Restart"), start_again});
        } else {
            start_again();
        }
    }

    void resign() {
        const auto give_up = [this] {
            game_->ask(Verb::resign);
            context_.close();
        };
        confirm(tr("Resign this game?"), tr("If you resign, it counts as a loss."),
                {"resign", tr("Resign"), give_up});
    }

    void discard() {
        const auto throw_away = [this] {
            game_->send(command::Discard{});
            context_.start_over();
        };
        confirm(referee().series().best_of ? tr("Discard this match?") : tr("Discard this game?"),
                tr("Nobody wins or loses it, and it leaves the list."),
                {"discard", tr("Discard"), throw_away});
    }
};

} // namespace

ScenePointer pause_scene(Context& context, const SharedGame& game) {
    return std::make_shared<Pause>(context, game);
}

} // namespace ttt
