// The menu over a game in progress.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr std::size_t pause_rows = 5;

class Pause final : public Scene {
    enum class Id : std::uint8_t { resume, restart, share, rules, settings, leave, discard };

public:
    Pause(Context& context, SharedGame game) : Scene(context, Id::resume), game_(std::move(game)) {}

    std::string_view name() const override { return "pause"; }
    Message title() const override { return tr("Paused"); }
    const Position* position_shown() const override { return &referee().position(); }

    /// The board beneath catches up with a game that has gone on in another tab.
    Next refresh() override {
        return context_.store().gone_further(referee().record()) ? Next::pop() : Next{};
    }

    Next go_up(const DrawList& /*frame*/) override { return choose(Id::leave); }

    void draw(Canvas& canvas) const override {
        const MenuPage page(canvas, pause_rows * (canvas.pressable(height::button) + space::near) -
                                        space::near);
        Rect title = page.title;
        if (const Series series = referee().series(); series.best_of) {
            canvas.text(title.cut_bottom(height::line), standing_text(series),
                        {.size = type::body,
                         .colour = canvas.palette().soft_text,
                         .align = page.title_align,
                         .may_cut = true});
        }
        canvas.text(title, tr("Paused"), {type::title, canvas.palette().text, page.title_align});
        const auto row = [&](std::size_t index) {
            return page.buttons.row(index, pause_rows, space::near);
        };
        draw_button(canvas, row(0), {tr("Resume"), Id::resume});
        // The moves of a game by link are the friend's too.
        const std::size_t halves = referee().setup().is_by_link() ? 1 : 2;
        if (halves == 2) {
            draw_button(canvas, row(1).column(0, halves, space::near),
                        {tr("Restart"), Id::restart});
        }
        draw_button(canvas, row(1).column(halves - 1, halves, space::near),
                    {tr("Share"), Id::share});
        draw_button(canvas, row(2), {tr("Rules"), Id::rules});
        draw_button(canvas, row(3), {tr("Settings"), Id::settings});
        const std::size_t exits = referee().scenario().counts ? 2 : 1;
        draw_button(canvas, row(4).column(0, exits, space::near),
                    {referee().scenario().wording.leave, Id::leave});
        if (exits == 2) {
            draw_button(canvas, row(4).column(1, exits, space::near), {tr("Discard"), Id::discard});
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
        case Id::share: return Next::push(share_scene(context_, game_));
        case Id::rules: return Next::push(rules_scene(context_, referee().setup().rules));
        case Id::settings: return Next::push(settings_scene(context_));
        case Id::leave: return referee().scenario().counts ? Next::menu() : Next::leave_game();
        case Id::discard: return ask_to_discard(context_, referee().record(), Next::menu);
        }
        return Next::pop();
    }

    Next ask_to_restart() {
        const auto restart = [game = game_] {
            game->send(command::Restart{});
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
