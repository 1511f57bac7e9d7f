#include "board/board_view.hpp"
#include "board/flourishes.hpp"
#include "scenes/scenes.hpp"
#include "shell/table_view.hpp"
#include "text/position_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

enum class Id : std::uint8_t { again, review, undo, menu };

class Result final : public Scene {
public:
    Result(Context& context, std::shared_ptr<Table> table)
        : Scene(context, Id::again), table_(std::move(table)), deaf_(context.timeline.wait(500ms)) {
        if (match().a_person_won()) {
            burst_ = context.timeline.animate(1100ms, 380ms);
        }
    }

    std::string_view name() const override { return "result"; }

    Next handle(const Action& action, const DrawList& frame) override {
        // The keys that place a mark also confirm, and one press too many should not skip the
        // result.
        if (action.for_menus().is(Command::confirm) && !deaf_.is_over(context_.timeline.now())) {
            return {};
        }
        if (const auto* digit = action.as<Digit>(); digit != nullptr && digit->repeat) {
            return {};
        }
        return action.is(Command::undo) ? choose(Id::undo) : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TableLayout layout(canvas);
        const Palette& palette = canvas.palette();
        const Position& position = match().position();
        const std::optional<Mark> winner = match().winner();
        draw_status(canvas, layout, match(),
                    {title(), winner ? colour_of(*winner, palette) : palette.text, note(),
                     palette.soft_text, winner});
        draw_game_board(canvas, layout.board, {position, table_->motion()});

        const std::array buttons{
            Button{match().is_practice() ? tr("Try again") : tr("Play again"), Id::again},
            Button{tr("Review"), Id::review}, Button{tr("Undo"), Id::undo},
            Button{tr("Menu"), Id::menu}};
        draw_buttons(canvas,
                     layout.footer.inset(20, 4).at_most(std::max(layout.board.w, 588.0F), 58),
                     buttons);

        if (winner) {
            // In misère the line is the loser's, and nothing to celebrate.
            const CellSet from = ending_text(position) ? CellSet{} : position.final_line();
            draw_burst(canvas, layout.board, *winner, from, burst_.progress(canvas.now()));
        }
    }

private:
    const Match& match() const { return table_->match(); }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::again:
            match().is_practice() ? table_->restart() : table_->next_game();
            return Next::cut(playing_scene(context_, table_));
            // Practice lies over the review that it came from.
        case Id::review:
            return match().is_practice() ? Next::pop()
                                         : Next::push(review_scene(context_, match().state()));
        case Id::undo: return table_->undo() ? Next::cut(playing_scene(context_, table_)) : Next{};
        case Id::menu: return Next::menu();
        }
        return {};
    }

    Message title() const {
        const std::optional<Mark> winner = match().winner();
        if (!winner) {
            return tr("It’s a draw");
        }
        if (!match().player()) {
            return tr("{mark} wins!").with("mark", letter_of(*winner));
        }
        return match().a_person_won() ? tr("You win!") : tr("You lose");
    }

    Message note() const {
        const bool lost = match().winner() && !match().a_person_won();
        return ending_text(match().position())
            .value_or(lost ? tr("Review shows where the game turned.") : Sentence{});
    }

    std::shared_ptr<Table> table_;
    Tween deaf_;
    Tween burst_;
};

} // namespace

std::unique_ptr<Scene> result_scene(Context& context, std::shared_ptr<Table> table) {
    return std::make_unique<Result>(context, std::move(table));
}

} // namespace ttt
