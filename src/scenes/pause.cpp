// The menu over a game in progress.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

enum class Id : std::uint8_t { resume, restart, rules, settings, leave };

class Pause final : public Scene {
public:
    Pause(Context& context, SharedGame game) : Scene(context, Id::resume), game_(std::move(game)) {}

    std::string_view name() const override { return "pause"; }

    void draw(Canvas& canvas) const override {
        const std::array buttons{Button{tr("Resume"), Id::resume},
                                 Button{tr("Restart"), Id::restart}, Button{tr("Rules"), Id::rules},
                                 Button{tr("Settings"), Id::settings},
                                 Button{referee().scenario().wording.leave, Id::leave}};
        const MenuPage page(canvas,
                            buttons.size() * (canvas.pressable(height::button) + space::near) -
                                space::near);
        canvas.text(page.title, tr("Paused"),
                    {type::title, canvas.palette().text, page.title_align});
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            draw_button(canvas, page.buttons.row(i, buttons.size(), space::near), buttons[i]);
        }
        draw_board(canvas, page.board, {referee().position(), game_->motion()});
        draw_usual_prompts(canvas, page.footer, context_);
    }

private:
    const Referee& referee() const { return game_->referee(); }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::resume: break;
        case Id::restart: return ask_to_restart();
        case Id::rules: return Next::push(rules_scene(context_, referee().setup().rules));
        case Id::settings: return Next::push(settings_scene(context_));
        case Id::leave:
            return referee().scenario().counts ? leave_series(context_, referee())
                                               : Next::leave_game();
        }
        return Next::pop();
    }

    Next ask_to_restart() {
        const auto restart = [game = game_] {
            game->restart();
            return Next::pop();
        };
        if (!referee().scenario().counts || !referee().a_person_moved()) {
            return restart();
        }
        return Next::push(question_scene(context_, {"restart",
                                                    tr("Restart this game?"),
                                                    tr("Its moves so far are thrown away."),
                                                    {tr("Keep playing"), Next::pop},
                                                    {tr("Restart"), restart},
                                                    referee().position()}));
    }

    SharedGame game_;
};

} // namespace

ScenePointer pause_scene(Context& context, SharedGame game) {
    return std::make_unique<Pause>(context, std::move(game));
}

} // namespace ttt
