// The board, while the game is on.
#include "board/board_cursor.hpp"
#include "board/board_view.hpp"
#include "board/flourishes.hpp"
#include "scenes/scenes.hpp"
#include "shell/prompts.hpp"
#include "shell/status_view.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

class Playing final : public Scene {
public:
    Playing(Context& context, SharedGame game)
        : Scene(context, {}), game_(std::move(game)), cursor_(position()) {}

    std::string_view name() const override { return "playing"; }
    bool shows_game() const override { return true; }
    bool is_busy() const override {
        return !referee().awaits_person() || pending_analysis_.is_waiting();
    }
    void enter() override { start_turn(); }

    void cover() override {
        game_->pause();
        forget_advice();
    }

    Next handle(const Action& action, const DrawList& frame) override {
        focus_.track_pointer(action, frame);
        if (const auto* pointer = action.as<Pointer>()) {
            return point(*pointer);
        }
        refusal_.reset();
        if (const auto* digit = action.as<Digit>()) {
            return digit->repeat ? Next{} : press(*digit);
        }
        if (const auto* direction = action.as<Direction>()) {
            cursor_.step(*direction, position());
            return {};
        }
        return action.as<Command>() != nullptr ? obey(*action.as<Command>()) : Next{};
    }

    Next interrupt() override { return Next::push(pause_scene(context_, game_)); }

    Next tick() override {
        if (std::optional<Analysis> analysis = pending_analysis_.take()) {
            analysis_ = std::move(analysis);
            show_hint();
        }
        return game_->tick() ? changed() : Next{};
    }

    void draw(Canvas& canvas) const override {
        const GameLayout layout(canvas);
        const float toss = game_->toss().progress(canvas.now());
        const bool spinning = toss < coin_spinning_share;
        const Palette& palette = canvas.palette();
        if (spinning) {
            draw_status(canvas, layout, *game_, {tr("Coin toss"), palette.text, {}, {}, {}});
        } else {
            draw_status(canvas, layout, *game_,
                        {title(), palette.text, note(), note_colour(palette), position().turn()});
        }

        BoardView view{position(), game_->motion(), referee().game().last_move()};
        if (toss >= 1) {
            view.cursor = points(context_.device()) ? hovered() : cursor_.place();
        }
        view.can_move = referee().awaits_person();
        view.picked_board = cursor_.picked_board();
        view.show_digits = has_digits(context_.device());
        view.keypad = context_.keypad();
        const auto hinted =
            hint_ ? std::optional(Annotation::of(position(), voice(), *hint_)) : std::nullopt;
        view.annotation = hinted ? &*hinted : nullptr;
        view.values = context_.settings().move_values && analysis_ ? &*analysis_ : nullptr;
        draw_game_board(canvas, layout.board, view);
        draw_coin(canvas, layout.board, referee().game().first(), toss);

        draw_prompts(canvas, layout.footer, context_,
                     {{Digit{1}, tr("Place"), Prompt::Use::informs},
                      {Command::undo, tr("Undo"), Prompt::button_if(referee().can_undo())},
                      {Command::redo, tr("Redo"), Prompt::button_if(referee().can_redo())},
                      {Command::hint, tr("Hint"), Prompt::button_if(referee().can_hint())},
                      {Command::back, cursor_.picked_board() ? tr("Cancel") : tr("Pause")}});
    }

private:
    const Referee& referee() const { return game_->referee(); }
    const Position& position() const { return referee().position(); }

    Voice voice() const { return context_.voice(referee().setup()); }

    std::optional<Move> hovered() const {
        return place_under(focus_, position(), context_.device());
    }

    Next point(const Pointer& pointer) {
        const std::optional<Move> place = hovered();
        if (!place) {
            return {};
        }
        cursor_.point_at(*place, position());
        // A double click is one move, not a move and a mistake.
        const bool is_echo =
            pointer.kind == Pointer::Kind::second_press && place == referee().game().last_move();
        return pointer.is_press() && !is_echo ? play(*place) : Next{};
    }

    Next press(const Digit& digit) {
        const Cell key = context_.keypad().cell(digit.value);
        if (!referee().awaits_person() && position().is_nested()) {
            return play(Move(position().forced_board().value_or(key), key));
        }
        if (const std::optional<Move> move = cursor_.press(key, position())) {
            return play(*move);
        }
        context_.play(Cue::menu);
        return {};
    }

    Next obey(Command command) {
        switch (command) {
        case Command::confirm: return play(cursor_.place());
        case Command::undo: return game_->undo() ? changed() : Next{};
        case Command::redo: return game_->redo() ? changed() : Next{};
        case Command::hint: ask_for_hint(); return {};
        case Command::back:
            context_.play(Cue::menu, step::back);
            if (!cursor_.picked_board()) {
                return Next::push(pause_scene(context_, game_));
            }
            cursor_.cancel_pick();
            return {};
        default: return {};
        }
    }

    Next play(Move move) {
        refusal_ = game_->play(move);
        return refusal_ ? Next{} : changed();
    }

    Next changed() {
        if (referee().is_over()) {
            return Next::cut(result_scene(context_, game_));
        }
        start_turn();
        return {};
    }

    void start_turn() {
        forget_advice();
        cursor_.follow(position());
        if (context_.settings().move_values && referee().can_hint()) {
            ask_coach();
        }
    }

    void forget_advice() {
        pending_analysis_ = {};
        analysis_.reset();
        hint_.reset();
        wants_hint_ = false;
        refusal_.reset();
    }

    void ask_coach() {
        game_->note_assistance();
        if (!analysis_ && !pending_analysis_.is_waiting()) {
            pending_analysis_ = context_.coach().advise(position());
        }
    }

    void ask_for_hint() {
        if (!referee().can_hint()) {
            refusal_ =
                referee().awaits_person() ? std::nullopt : std::optional(Refusal::out_of_turn);
            context_.play(Cue::refused);
            return;
        }
        context_.play(Cue::menu, step::on);
        cursor_.cancel_pick();
        wants_hint_ = true;
        ask_coach();
        show_hint();
    }

    void show_hint() {
        if (wants_hint_ && analysis_) {
            hint_ = hint_from(position(), *analysis_);
            context_.log().hint(hint_->move);
            context_.announce(note());
            cursor_.point_at(hint_->move, position());
        }
    }

    Colour note_colour(const Palette& palette) const {
        if (refusal_) {
            return palette.bad;
        }
        if (!hint_) {
            return palette.soft_text;
        }
        return hint_->outlook == Hint::Outlook::not_lost ? palette.good : palette.bad;
    }

    Message title() const {
        if (referee().is_refuting()) {
            return tr("Not that one");
        }
        const std::optional<Level> level = referee().setup().level();
        if (!level) {
            return tr("{mark} to play").with("mark", letter_of(position().turn()));
        }
        return referee().awaits_person() ? tr("Your turn")
                                         : tr("{name}’s turn").with("name", names::rivals[*level]);
    }

    /// The one thing most worth saying under the title.
    Passage note() const {
        if (refusal_) {
            return refusal_text(*refusal_, position());
        }
        if (wants_hint_) {
            return hint_ ? hint_text(position(), *hint_, voice())
                         : Passage(tr("Looking for the best move…"));
        }
        if (const std::optional<Cell> board = cursor_.picked_board()) {
            return tr("Now pick a cell in the {board}.").with("board", names::boards[*board]);
        }
        // It stays until the player's first move, in case the computer's came before it was read.
        if (referee().was_tossed() && !referee().a_person_moved() &&
            !(position().is_nested() && referee().game().length() > 0)) {
            return toss_text(referee().game().first(), referee().setup().lone_player());
        }
        if (const std::optional<Message> warning = limit_warning(position())) {
            return *warning;
        }
        return referee().awaits_person() ? guidance() : Message();
    }

    Message guidance() const {
        const Message& task = referee().scenario().wording.task;
        if (!task.sentence().empty() && !referee().a_person_moved()) {
            return task;
        }
        if (const std::optional<Cell> board = position().forced_board()) {
            return tr("Play in the {board}.").with("board", names::boards[*board]);
        }
        if (position().is_nested()) {
            return tr("Play in any open board.");
        }
        if (position().next_to_vanish(position().turn())) {
            return tr("The dotted {mark} vanishes with this move.")
                .with("mark", letter_of(position().turn()));
        }
        return names::rules_in_brief[position().rules()];
    }

    SharedGame game_;
    BoardCursor cursor_;
    std::optional<Refusal> refusal_;

    Pending<Analysis> pending_analysis_;
    std::optional<Analysis> analysis_;
    bool wants_hint_ = false;
    std::optional<Hint> hint_;
};

} // namespace

ScenePointer playing_scene(Context& context, SharedGame game) {
    return std::make_unique<Playing>(context, std::move(game));
}

} // namespace ttt
