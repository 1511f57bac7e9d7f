// The board when the game is over, and what to do next.
#include "board/board_view.hpp"
#include "board/flourishes.hpp"
#include "scenes/scenes.hpp"
#include "shell/status_view.hpp"
#include "text/position_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

enum class Id : std::uint8_t { again, review, undo, menu };

constexpr float least_row_width = 588;

class ResultScene final : public Scene {
public:
    ResultScene(Context& context, SharedGame game)
        : Scene(context, Id::again), game_(std::move(game)),
          confirm_delay_(context.timeline().wait(500ms)) {
        if (referee().a_person_won()) {
            burst_ = context.timeline().animate(1100ms, 380ms);
        }
    }

    std::string_view name() const override { return "result"; }
    bool shows_game() const override { return true; }

    Next handle(const Action& action, const DrawList& frame) override {
        // The keys that place a mark also confirm, and one press too many should not skip the
        // result.
        if (action.for_menus().is(Command::confirm) &&
            !confirm_delay_.is_over(context_.timeline().now())) {
            return {};
        }
        if (const auto* digit = action.as<Digit>(); digit != nullptr && digit->repeat) {
            return {};
        }
        return action.is(Command::undo) ? choose(Id::undo) : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const GameLayout layout(canvas);
        const Palette& palette = canvas.palette();
        const Position& position = referee().position();
        const std::optional<Mark> winner = referee().position().winner();
        draw_status(canvas, layout, referee(),
                    {result_text(referee()), winner ? colour_of(*winner, palette) : palette.text,
                     note(), palette.soft_text, winner});
        draw_game_board(canvas, layout.board, {position, game_->motion()});

        const Scenario::Wording& wording = referee().scenario().wording;
        const std::array buttons{Button{wording.again, Id::again},
                                 Button{wording.afterwards, Id::review},
                                 Button{tr("Menu"), Id::menu}};
        const std::array with_undo{buttons[0], buttons[1], Button{tr("Undo"), Id::undo},
                                   buttons[2]};
        const Rect row =
            layout.footer.inset(space::apart - space::hair, 0)
                .at_most(std::max(layout.board.w, least_row_width), canvas.pressable(height::tabs));
        draw_buttons(canvas, row,
                     referee().scenario().help.undo ? with_undo : std::span<const Button>(buttons));

        if (winner) {
            // In misère the line is the loser's, and nothing to celebrate.
            const CellSet from = ending_text(position) ? CellSet{} : position.final_line();
            draw_burst(canvas, layout.board, *winner, from, burst_.progress(canvas.now()));
        }
    }

private:
    const Referee& referee() const { return game_->referee(); }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::again: game_->play_again(); return Next::cut(playing_scene(context_, game_));
        case Id::review:
            return referee().scenario().counts ? Next::push(review_scene(context_, reviewed()))
                                               : Next::leave_game();
        case Id::undo: return game_->undo() ? Next::cut(playing_scene(context_, game_)) : Next{};
        case Id::menu: return leave_series(context_, referee());
        }
        return {};
    }

    Next go_back() override {
        return referee().scenario().counts ? leave_series(context_, referee()) : Next::leave_game();
    }

    GameRecord reviewed() const { return {referee().record().series, referee().game()}; }

    Message note() const {
        const bool lost = referee().position().winner() && !referee().a_person_won();
        return ending_text(referee().position())
            .value_or(lost ? tr("Review shows where the game turned.") : Sentence{});
    }

    SharedGame game_;
    Tween confirm_delay_;
    Tween burst_;
};

} // namespace

ScenePointer result_scene(Context& context, SharedGame game) {
    return std::make_unique<ResultScene>(context, std::move(game));
}

} // namespace ttt
