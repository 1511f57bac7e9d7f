// A finished game move by move, with the coach's comments.
#include "board/board_cursor.hpp"
#include "scenes/learn/review_history.hpp"
#include "scenes/scenes.hpp"
#include "text/board_words.hpp"

namespace ttt {
namespace {

class ReviewScene final : public Scene {
public:
    ReviewScene(Context& context, const GameRecord& finished)
        : Scene(context, "review", tr("Review"), "try-again"),
          series_(for_practice(finished.series_after())), id_(finished.id),
          view_(context, finished) {}

    std::vector<Message> read_out() const override {
        return board_in_words(view_.position(), context_.keypad());
    }
    bool is_busy() const override { return view_.is_busy(); }
    void cover() override { view_.pause(); }

    void tick() override {
        const std::size_t before = view_.index();
        view_.tick();
        if (view_.index() != before) {
            focus_.reveal(move_id.at(view_.index()));
        }
    }

    void handle(const Action& action, const Tree& tree) override {
        if (handle_on_board(action)) {
            return;
        }
        Action meant = action.for_menus();
        // A pad has its shoulder buttons for the moves. On keys, up and down are left for the
        // focus.
        const bool arrows_step = !is_pad(action.device) && meant.as<Direction>() != nullptr;
        if (meant.is(Command::previous_page) || (arrows_step && meant.is(Direction::left))) {
            go_to(view_.index() - std::min<std::size_t>(view_.index(), 1));
        } else if (meant.is(Command::next_page) || (arrows_step && meant.is(Direction::right))) {
            go_to(std::min(view_.index() + 1, length()));
        } else if (meant.is(Command::hint)) {
            go_to(next_mistake());
        } else if (!arrows_step || !focus_.scroll(*tree.find("words"), *meant.as<Direction>())) {
            if (arrows_step) {
                meant.what = meant.is(Direction::up) ? Command::previous_item : Command::next_item;
            }
            Scene::handle(meant, tree);
        }
    }

    View view() override {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            draw_position(canvas, square);
        };
        const View board = board_grid(view_.position(), context_.keypad(),
                                      cursor_ ? std::optional(cursor_->place()) : std::nullopt,
                                      paint, view_.annotation(screen().now()));
        const View history = view_.position().is_nested() ? score_graph(view_) : move_list(view_);
        history.height(104).grow().optional(is_cramped());
        if (is_upright()) {
            board.square(least_board, std::max(screen().size().y - scaled(500), 400.0F));
            return framed_page(
                column({board, card().reserve(230), history.tallest(300)}).gap(space::near),
                prompts());
        }
        const View side = column({card().reserve(260), history})
                              .grow()
                              .width(is_low() ? 238 + scaled(102) : 300 + scaled(102))
                              .widest(460)
                              .tallest(760);
        return framed_page(row({board.square(least_board, 760), side}).gap(space::apart),
                           prompts());
    }

private:
    std::size_t length() const { return view_.review().game().length(); }
    std::size_t next_mistake() const {
        return view_.review().next_mistake(view_.index()).value_or(view_.index());
    }
    std::optional<Move> hovered() const {
        return place_under(focus_.hovered(), view_.position(), context_.device());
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

    View prompts() const {
        if (cursor_) {
            return prompt_row(context_,
                              {{Command::confirm, tr("Try this cell"), Prompt::Use::informs},
                               {Command::back, tr("Done")}});
        }
        return prompt_row(
            context_,
            {{Command::previous_page, tr("Previous"), Prompt::button_if(view_.index() > 0)},
             {Command::next_page, tr("Next"), Prompt::button_if(view_.index() < length())},
             {Command::hint, tr("Next mistake"),
              Prompt::button_if(next_mistake() != view_.index())},
             Prompt::back()});
    }

    View card() {
        const View title = headline(view_.heading(), is_low() ? type::label : 28)
                               .colour(colour_of(view_.tone(), colours()));
        const View words =
            text_lines({title, text(view_.comment(), is_cramped() ? type::note : type::label)});
        const auto share = [this] {
            context_.open(share_scene(context_, view_.review().game(), id_));
        };
        const View corner =
            column({icon_button("share", Sprite::share, tr("Share"), share)}).start();
        const View top = row({scroll("words", words.gap(space::tight).start()).grow(), corner});
        const View content =
            column({top.gap(space::near).grow(), choices().when(view_.is_judged())});
        return on_card(content, colours().tile.faded(0.5F)).grow(2.5F).tallest(400);
    }

    View choices() {
        const auto try_again = [this] { context_.open(game_scene(context_, series_, practice())); };
        const Sentence again = is_cramped() ? tr("Try again") : tr("Try again from here");
        // A finger needs no cursor to reach a cell.
        const bool needs_cursor = !screen().is_for_fingers() || !points(context_.device());
        return button_row({
            small_button("why", tr("Show why"), [this] { view_.show_why(); }),
            small_button("better", tr("Show better"), [this] { view_.show_better(); })
                .when(view_.is_mistake()),
            small_button("explore", tr("Explore"), [this] { cursor_.emplace(view_.position()); })
                .when(needs_cursor),
            small_button("try-again", offers_punishment() ? tr("Punish it") : again, try_again),
        });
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
            context_.announce(place_in_words(view_.position(), cursor_->place(), context_.keypad()),
                              true);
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
                focus_.move_to("try-again");
            }
            focus_.reveal(move_id.at(index));
        }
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
    return std::make_shared<ReviewScene>(context, finished);
}

} // namespace ttt
