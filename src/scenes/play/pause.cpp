// The menu over a game in progress.
#include "scenes/scenes.hpp"
#include "text/match_words.hpp"

namespace ttt {
namespace {

class Pause final : public Scene {
public:
    Pause(Context& context, SharedGame game)
        : Scene(context, "pause", tr("Paused")), game_(std::move(game)) {}

    std::vector<Message> read_out() const override { return game_->in_words(); }
    void go_up(const Tree& /*tree*/) override { leave(context_, referee()); }

    /// The board beneath catches up with a game that has gone on in another tab.
    void refresh() override {
        if (context_.store().gone_further(referee().record())) {
            context_.close();
        }
    }

    View view() override {
        const Series series = referee().series();
        const View buttons = column({
            series.best_of ? soft_text(standing_text(series), type::body) : View(),
            picture_button("resume", Sprite::play, tr("Resume"), [this] { context_.close(); }),
            button_row({
                picture_button("restart", Sprite::again, tr("Restart"), [this] { restart(); })
                    .when(referee().can(command::Restart{})),
                picture_button("share", Sprite::share, tr("Share"),
                               [this] { context_.open(share_scene(context_, game_)); })
                    .when(referee().can(command::Share{})),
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
                    .when(referee().can(command::Discard{})),
            }),
        });
        return with_board(headline(title(), type::title), buttons,
                          board_picture(referee().position()),
                          {Prompt::select(), Prompt::back_by_key()});
    }

private:
    const Referee& referee() const { return game_->referee(); }

    void restart() {
        const auto start_again = [this] {
            game_->send(command::Restart{});
            context_.close();
        };
        // Only a game that could be discarded has anything to lose.
        if (!referee().can(command::Discard{}) || !referee().a_person_moved()) {
            start_again();
            return;
        }
        ask(context_, {"restart",
                       tr("Restart this game?"),
                       tr("Its moves so far are thrown away."),
                       {{"keep", tr("Keep playing"), [this] { context_.close(); }},
                        {"restart", tr("Restart"), start_again}},
                       referee().position()});
    }

    void discard() {
        const auto throw_away = [this] {
            game_->send(command::Discard{});
            context_.start_over();
        };
        ask(context_,
            {"discard",
             referee().series().best_of ? tr("Discard this match?") : tr("Discard this game?"),
             tr("Nobody wins or loses it, and it leaves the list."),
             {{"keep", tr("Keep playing")}, {"discard", tr("Discard"), throw_away}},
             referee().position()});
    }

    SharedGame game_;
};

} // namespace

ScenePointer pause_scene(Context& context, SharedGame game) {
    return std::make_shared<Pause>(context, std::move(game));
}

} // namespace ttt
