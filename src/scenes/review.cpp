// A finished game move by move, with the coach's comments.
#include "board/board_view.hpp"
#include "board/review_history.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

enum class Id : std::uint8_t { try_again, move };

constexpr Vec2 largest{1160, 760};
constexpr float tallest_upright = 1300;
/// With less height than this, the heading is left out.
constexpr float heading_from = 660;
constexpr float upright_heading_from = 1000;
/// What the card and the history would like, and the least that they can do with.
constexpr float roomy_text_height = 460;
constexpr float least_text_height = 350;
constexpr float least_text_width = 340;
constexpr float least_history = 116;
constexpr float card_height = 310;
constexpr float upright_card_height = 250;
/// The board gives up height to them only down to this.
constexpr float modest_board = 420;

struct Layout {
    explicit Layout(const Canvas& canvas) {
        const Page page(canvas);
        const bool upright = canvas.is_upright();
        footer = page.footer;
        Rect body = page.body.at_most(largest.x, upright ? tallest_upright : largest.y);
        if (body.h > (upright ? upright_heading_from : heading_from)) {
            heading = body.cut_top(height::heading);
        }
        if (upright) {
            const float wanted = std::max(body.h - roomy_text_height, modest_board);
            board = body.cut_top(std::min({body.w, wanted, body.h - least_text_height})).square();
            body.cut_top(space::near);
        } else {
            const float side = std::min(body.h, body.w - least_text_width);
            body = body.at_most(body.w, std::max(side, roomy_text_height));
            board = body.cut_left(side).square();
            body.cut_left(page.is_tight ? space::near : space::far);
        }
        card = body.cut_top(
            std::min(body.h - least_history, upright ? upright_card_height : card_height));
        body.cut_top(space::near);
        history = body;
    }

    Rect heading;
    Rect board;
    Rect card;
    Rect history;
    Rect footer;
};

/// Whose mistakes come first: the one person's, or between two the loser's.
Mark learner_in(const GameRecord& game) {
    const std::optional<Mark> winner = game.winner();
    return !game.setup().level() && winner ? other(*winner) : game.setup().letter;
}

class ReviewScene final : public Scene {
public:
    ReviewScene(Context& context, const GameRecord& finished)
        : Scene(context, Id::try_again), original_(finished),
          study_(finished.game, learner_in(finished)), shown_(finished.game) {
        show(length());
    }

    std::string_view name() const override { return "review"; }
    bool is_busy() const override { return study_.is_waiting(); }
    void enter() override { study_.resume(context_.coach()); }
    void cover() override { study_.pause(); }

    Next tick() override {
        study_.collect();
        if (const auto point = has_stepped_ ? std::nullopt : study_.turning_point()) {
            has_stepped_ = true;
            show(*point);
        }
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Action meant = action.for_menus();
        const std::size_t row = review_.game().position().is_nested() ? 10 : 2;
        if (meant.is(Direction::left) || meant.is(Command::previous_page) ||
            meant.is(Command::previous_item)) {
            step_to(index_ - std::min<std::size_t>(index_, 1));
        } else if (meant.is(Direction::right) || meant.is(Command::next_page) ||
                   meant.is(Command::next_item)) {
            step_to(index_ + 1);
        } else if (meant.is(Direction::up)) {
            step_to(index_ - std::min(index_, row));
        } else if (meant.is(Direction::down)) {
            step_to(index_ + row);
        } else {
            return Scene::handle(action, frame);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        const Layout layout(canvas);
        if (layout.heading.h > 0) {
            draw_heading(canvas, layout.heading, tr("Review"));
        }
        BoardView view{shown_.position(), motion_, shown_.last_move()};
        view.show_digits = !shown_.position().is_nested();
        view.keypad = context_.keypad();
        view.advice = review_.played(index_);
        view.values = review_.analysis(index_);
        if (review_.mistake(index_)) {
            view.advice_is_mistake = true;
            view.better = view.values->best().move;
        }
        draw_board(canvas, layout.board, view);
        canvas.report_board(layout.board);
        draw_card(canvas, layout.card);

        const History history{review_, index_, Id::move};
        if (shown_.position().is_nested()) {
            draw_score_graph(canvas, layout.history, history);
        } else {
            draw_move_list(canvas, layout.history, history, context_.keypad());
        }
        draw_prompts(canvas, layout.footer, context_,
                     {{Command::previous_page, tr("Previous"), Prompt::button_if(index_ > 0)},
                      {Command::next_page, tr("Next"), Prompt::button_if(index_ < length())},
                      {Command::back, tr("Back")}});
    }

private:
    std::size_t length() const { return review_.game().length(); }

    void draw_card(Canvas& canvas, const Rect& card) const {
        const Palette& palette = canvas.palette();
        canvas.panel(card, corner::card, palette.tile);
        const bool roomy = card.w > 400 && card.h > 280;
        Rect rest = roomy ? card.inset(space::apart, type::note)
                          : card.inset(space::near, 2 * space::tight);
        canvas.text(
            rest.cut_top(space::far), heading(),
            {type::button + 2, review_.mistake(index_) ? palette.bad : palette.text, Align::left});
        rest.cut_top(roomy ? space::near : space::hair);
        if (index_ < length()) {
            draw_button(
                canvas,
                rest.cut_bottom(canvas.pressable(roomy ? height::tabs : height::small_button)),
                {tr("Try again from here"), Id::try_again}, type::label);
            rest.cut_bottom(space::tight);
        }
        canvas.text(rest, comment(),
                    {roomy ? type::body : type::note, palette.text, Align::left, true});
    }

    Message heading() const {
        if (index_ < length()) {
            return review_heading(review_, index_);
        }
        const std::optional<Mark> winner = original_.winner();
        if (winner && original_.result->ending == Ending::resignation) {
            return tr("{mark} resigned").with("mark", letter_of(other(*winner)));
        }
        return winner ? tr("{mark} won").with("mark", letter_of(*winner)) : tr("A draw");
    }

    Passage comment() const {
        if (!review_.is_complete() && review_.analysis(index_) == nullptr) {
            return tr("Studying the moves: {done} of {total}…")
                .with("done", review_.analysed() + 1)
                .with("total", length());
        }
        if (index_ == length() && !review_.turning_point(Mark::x)) {
            return shown_.position().is_nested() ? tr("No clear mistake was found in this game.")
                                                 : tr("Nobody made a mistake in this game.");
        }
        if (index_ == length()) {
            return tr_plural("The game ended here, after {count} move.",
                             "The game ended here, after {count} moves.")
                .with("count", index_);
        }
        return review_comment(review_, index_, context_.keypad());
    }

    void step_to(std::size_t index) {
        has_stepped_ = true;
        if (std::min(index, length()) != index_) {
            context_.play(Cue::menu);
            show(std::min(index, length()));
        }
    }

    void show(std::size_t index) {
        index_ = index;
        shown_ = review_.game().truncated(index);
        motion_.show(shown_.position(), context_.timeline());
    }

    Next choose(Control control) override {
        has_stepped_ = true;
        if (control.as<Id>() == Id::move) {
            show(control.index);
            return {};
        }
        Series series = original_.series;
        if (original_.result) {
            series.score.add(original_.result->outcome, series.setup.letter);
        }
        return Next::push(game_scene(context_, series, practice_from(shown_)));
    }

    GameRecord original_;
    Study study_;
    const Review& review_ = study_.review();

    /// The move being looked at; the board shows the game just before it.
    std::size_t index_ = 0;
    Game shown_;
    BoardMotion motion_;
    bool has_stepped_ = false;
};

} // namespace

ScenePointer review_scene(Context& context, const GameRecord& finished) {
    return std::make_unique<ReviewScene>(context, finished);
}

} // namespace ttt
