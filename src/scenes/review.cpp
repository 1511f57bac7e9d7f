// A finished game move by move, with the coach's comments.
#include "board/board_cursor.hpp"
#include "board/board_view.hpp"
#include "board/review_history.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "shell/review_layout.hpp"
#include "shell/review_view.hpp"
#include "text/board_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr Vec2 roomy_card{400, 300};

/// With no match, no clock, and the computer in a friend's seat.
Series for_practice(Series series) {
    series.best_of.reset();
    series.setup.clock = {};
    series.setup.opponent = series.setup.is_by_link() ? Level::hard : series.setup.opponent;
    return series;
}

class ReviewScene final : public Scene {
    enum class Id : std::uint8_t { try_again, why, better, explore, share, move };

public:
    ReviewScene(Context& context, const GameRecord& finished)
        : Scene(context, Id::try_again), series_(for_practice(finished.series_after())),
          id_(finished.id), view_(context, finished) {}

    std::string_view name() const override { return "review"; }
    Message title() const override { return tr("Review"); }
    const Position* position_shown() const override { return &view_.position(); }
    bool is_busy() const override { return view_.is_busy(); }
    void cover() override { view_.pause(); }

    Next tick() override {
        view_.tick();
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        focus_.track_pointer(action, frame);
        if (handle_on_board(action)) {
            return {};
        }
        Action meant = action.for_menus();
        // A pad has its shoulder buttons for the moves. On keys, up and down are left for the
        // focus.
        const bool arrows_step = !is_pad(action.device);
        if (meant.is(Command::previous_page) || (arrows_step && meant.is(Direction::left))) {
            go_to(view_.index() - std::min<std::size_t>(view_.index(), 1));
        } else if (meant.is(Command::next_page) || (arrows_step && meant.is(Direction::right))) {
            go_to(std::min(view_.index() + 1, length()));
        } else if (meant.is(Command::hint)) {
            go_to(next_mistake());
        } else {
            if (arrows_step && meant.as<Direction>() != nullptr) {
                meant.what = meant.is(Direction::up) ? Command::previous_item : Command::next_item;
            }
            return Scene::handle(meant, frame);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        const ReviewLayout layout(canvas);
        if (layout.heading.h > 0) {
            draw_heading(canvas, layout.heading, tr("Review"));
        }
        draw_position(canvas, layout.board);
        draw_card(canvas, layout.card);

        const History history{view_.review(), view_.index(), Id::move, view_.voice()};
        if (view_.position().is_nested()) {
            draw_score_graph(canvas, layout.history, history,
                             view_.progress().value_or(tr("Faint bars are guesses")));
        } else {
            draw_move_list(canvas, layout.history, history);
        }
        if (cursor_) {
            draw_prompts(canvas, layout.footer, context_,
                         {{Command::confirm, tr("Try this cell"), Prompt::Use::informs},
                          {Command::back, tr("Done")}});
            return;
        }
        draw_prompts(
            canvas, layout.footer, context_,
            {{Command::previous_page, tr("Previous"), Prompt::button_if(view_.index() > 0)},
             {Command::next_page, tr("Next"), Prompt::button_if(view_.index() < length())},
             {Command::hint, tr("Next mistake"),
              Prompt::button_if(next_mistake() != view_.index())},
             {Command::back, tr("Back")}});
    }

private:
    std::size_t length() const { return view_.review().game().length(); }
    std::size_t next_mistake() const {
        return view_.review().next_mistake(view_.index()).value_or(view_.index());
    }
    std::optional<Move> hovered() const {
        return place_under(focus_, view_.position(), context_.device());
    }

    /// The opponent's mistake is tried again from just after it, unless it ended the game.
    bool offers_punishment() const {
        return view_.is_opponents_mistake() &&
               !view_.review().game().truncated(view_.index() + 1).position().outcome();
    }

    void draw_position(Canvas& canvas, const Rect& square) const {
        const std::optional<Annotation> annotation = view_.annotation(canvas.now());
        BoardView board{view_.position(), view_.motion(), view_.game().last_move()};
        board.annotation = annotation ? &*annotation : nullptr;
        board.values = view_.values();
        board.keypad = context_.keypad();
        const bool has_arrows = annotation && annotation->line.size() > 1;
        board.show_digits = has_digits(context_.device()) && !has_arrows &&
                            (cursor_ || !view_.position().is_nested());
        if (cursor_) {
            board.cursor = cursor_->place();
            board.picked_board = cursor_->picked_board();
        } else if (const std::optional<Move> place = hovered();
                   place && !view_.position().refusal(*place)) {
            board.cursor = place;
        }
        board.can_move = view_.is_judged();
        draw_game_board(canvas, square, board);
    }

    void draw_card(Canvas& canvas, const Rect& card) const {
        const Palette& palette = canvas.palette();
        canvas.panel(card, corner::card, palette.tile.faded(0.5F));
        const bool roomy = card.w > roomy_card.x && card.h > roomy_card.y;
        Rect rest = roomy ? card.inset(space::apart, type::note)
                          : card.inset(space::near, 2 * space::tight);
        const float side = canvas.pressable(height::small_button);
        const Rect share{card.right() - side - space::tight, card.y + space::tight, side, side};

        Rect heading = rest.cut_top(std::max(space::far, share.bottom() - rest.y - space::hair));
        heading.w = share.x - 2 * space::tight - heading.x;
        canvas.text(heading, view_.heading(),
                    {type::button + 2, colour_of(view_.tone(), palette), Align::left});
        rest.cut_top(roomy ? space::tight : space::hair);
        if (view_.is_judged()) {
            draw_choices(canvas, rest,
                         canvas.pressable(roomy ? height::tabs : height::small_button));
        }
        canvas.text(rest, view_.comment(),
                    {roomy || canvas.is_upright() ? type::label : type::note, palette.text,
                     Align::left, true});
        draw_sign_button(canvas, share, Sprite::share, tr("Share"), Id::share);
    }

    /// Takes them from the foot of `rest`: in two rows, or one where the window is upright.
    void draw_choices(Canvas& canvas, Rect& rest, float height) const {
        std::array<Button, 4> buttons{Button{tr("Show why"), Id::why}};
        std::size_t count = 1;
        if (view_.is_mistake()) {
            buttons.at(count++) = {tr("Show better"), Id::better};
        }
        const std::size_t shows = count;
        // A finger needs no cursor to reach a cell.
        if (!canvas.is_for_fingers() || !points(context_.device())) {
            buttons.at(count++) = {tr("Explore"), Id::explore};
        }
        const bool is_narrow = canvas.is_upright() || rest.w < roomy_card.x;
        const Sentence again = is_narrow ? tr("Try again") : tr("Try again from here");
        buttons.at(count++) = {offers_punishment() ? tr("Punish it") : again, Id::try_again};

        const std::span all = std::span(buttons).first(count);
        const Rect last_row = rest.cut_bottom(height);
        rest.cut_bottom(space::tight);
        if (canvas.is_upright()) {
            draw_buttons(canvas, last_row, all);
            return;
        }
        rest.cut_bottom(space::tight);
        draw_buttons(canvas, rest.cut_bottom(height), all.first(shows));
        draw_buttons(canvas, last_row, all.subspan(shows));
        rest.cut_bottom(space::tight);
    }

    /// Returns whether the action was the board's.
    bool handle_on_board(const Action& action) {
        if (const auto* pointer = action.as<Pointer>()) {
            // The mouse may have only drifted.
            if (pointer->is_press()) {
                cursor_.reset();
            }
            const std::optional<Move> place = hovered();
            if (place && pointer->is_press()) {
                explore(*place);
            }
            return place.has_value();
        }
        const auto* digit = action.as<Digit>();
        // The numpad's digits are also arrows, so only those of the top row start exploring.
        if (digit != nullptr && action.device == Device::keyboard && !cursor_ &&
            view_.is_judged()) {
            cursor_.emplace(view_.position());
        }
        if (!cursor_) {
            return false;
        }
        if (digit != nullptr) {
            if (const auto move =
                    cursor_->press(context_.keypad().cell(digit->value), view_.position())) {
                explore(*move);
            }
        } else if (const auto* direction = action.as<Direction>()) {
            cursor_->step(*direction, view_.position());
            context_.announce(
                place_in_words(view_.position(), cursor_->place(), context_.keypad()));
        } else if (action.is(Command::confirm)) {
            explore(cursor_->place());
        } else if (action.is(Command::back)) {
            context_.play(Cue::menu, step::back);
            cursor_.reset();
        } else {
            return false;
        }
        return true;
    }

    void explore(Move move) {
        context_.play(view_.explore(move) ? Cue::menu : Cue::refused);
        if (cursor_) {
            cursor_->cancel_pick();
        }
    }

    void go_to(std::size_t index) {
        if (index != view_.index()) {
            context_.play(Cue::menu);
            cursor_.reset();
            view_.go_to(index);
            // A button that a finger left lit would seem to be in force at the new move.
            if (points(context_.device())) {
                focus_.move_to(Id::try_again, context_.timeline());
            }
        }
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::move: view_.go_to(control.index); break;
        case Id::why: view_.show_why(); break;
        case Id::better: view_.show_better(); break;
        case Id::explore: cursor_.emplace(view_.position()); break;
        case Id::share: return Next::push(share_scene(context_, view_.review().game(), id_));
        case Id::try_again: return Next::push(game_scene(context_, series_, practice()));
        }
        return {};
    }

    Scenario practice() const {
        if (offers_punishment()) {
            return practice_from(view_.review().game().truncated(view_.index() + 1),
                                 tr("Can you punish that move?"));
        }
        return practice_from(view_.game());
    }

    /// With the reviewed game on its score.
    Series series_;
    GameId id_;
    ReviewView view_;
    /// While keys or a pad are choosing a cell to explore.
    std::optional<BoardCursor> cursor_;
};

} // namespace

ScenePointer review_scene(Context& context, const GameRecord& finished) {
    return std::make_unique<ReviewScene>(context, finished);
}

} // namespace ttt
