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

    View view(Ui& ui) override {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            draw_position(canvas, square);
        };
        const View board =
            board_grid(ui, view_.position(), context_.keypad(),
                       cursor_ ? std::optional(cursor_->place()) : std::nullopt, paint);
        const View history =
            (view_.position().is_nested() ? score_graph(ui, view_) : move_list(ui, view_))
                .height(104)
                .grow()
                .optional(ui.is_low() || ui.is_upright());
        const View words = card(ui).grow(1.2F).tallest(ui.scaled(340));
        const View body =
            ui.is_upright()
                ? ui.column(
                      {board.square(least_board, std::max(ui.size().y - ui.scaled(500), 400.0F)),
                       words.height(ui.scaled(230)), history.tallest(300)})
                : ui.row({board.square(least_board, 760),
                          ui.column({words, history})
                              .grow()
                              .width(std::lerp(340.0F, ui.scaled(340), 0.3F))
                              .widest(ui.scaled(460))
                              .tallest(760)});
        return page(ui, body.gap(ui.is_upright() ? 8 : space::apart).padding(0, space::hair),
                    prompts(ui));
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

    View prompts(Ui& ui) const {
        if (cursor_) {
            return prompt_row(ui, context_,
                              {{Command::confirm, tr("Try this cell"), Prompt::Use::informs},
                               {Command::back, tr("Done")}});
        }
        return prompt_row(
            ui, context_,
            {{Command::previous_page, tr("Previous"), Prompt::button_if(view_.index() > 0)},
             {Command::next_page, tr("Next"), Prompt::button_if(view_.index() < length())},
             {Command::hint, tr("Next mistake"),
              Prompt::button_if(next_mistake() != view_.index())},
             {Command::back, tr("Back")}});
    }

    View card(Ui& ui) {
        const View words = ui.column({
            ui.heading(view_.heading(), ui.is_low() ? type::label : 28)
                .colour(colour_of(view_.tone(), ui.palette()))
                .align(Align::start),
            ui.text(view_.comment(), ui.is_low() || ui.is_upright() ? type::note : type::label)
                .align(Align::start),
        });
        const auto share = [this] {
            context_.open(share_scene(context_, view_.review().game(), id_));
        };
        const auto button = [&ui](Id id, Sentence label, Act press) {
            return ui.button(id, label, std::move(press), type::body)
                .height(0, ui.is_low() ? 0 : height::tabs)
                .grow();
        };
        const Sentence again =
            ui.is_upright() || ui.is_low() ? tr("Try again") : tr("Try again from here");
        const View choices = ui.flow({
            button("why", tr("Show why"), [this] { view_.show_why(); }),
            button("better", tr("Show better"), [this] { view_.show_better(); })
                .when(view_.is_mistake()),
            // A finger needs no cursor to reach a cell.
            button("explore", tr("Explore"), [this] { cursor_.emplace(view_.position()); })
                .when(!ui.is_for_fingers() || !points(context_.device())),
            button("try-again", offers_punishment() ? tr("Punish it") : again,
                   [this] { context_.open(game_scene(context_, series_, practice())); }),
        });
        const View top = ui.row(
            {ui.scroll("words", words.gap(space::tight).align(Align::start)).grow(),
             ui.column({ui.sign("share", Sprite::share, tr("Share"), share)}).align(Align::start)});
        return Ui::card(
            ui.column({top.gap(space::near).grow(), choices.gap(8).when(view_.is_judged())}),
            ui.palette().tile.faded(0.5F));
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
