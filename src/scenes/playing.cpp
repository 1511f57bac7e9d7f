#include "board/board_cursor.hpp"
#include "board/board_view.hpp"
#include "board/flourishes.hpp"
#include "scenes/scenes.hpp"
#include "shell/prompts.hpp"
#include "shell/table_view.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

/// The least time that the computer takes, so that its move can be followed.
constexpr Per<Pace, Seconds> computers_pause{{Seconds(0.15), Seconds(0.5), Seconds(1.2)}};

class Playing final : public Scene {
public:
    Playing(Context& context, std::shared_ptr<Table> table)
        : Scene(context, {}), table_(std::move(table)), cursor_(position()) {}

    std::string_view name() const override { return "playing"; }
    void enter() override { start_turn(); }
    void cover() override { stop_thinking(); }
    bool is_busy() const override { return reply_.is_waiting() || pending_analysis_.is_waiting(); }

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
        return obey(std::get<Command>(action.what));
    }

    Next tick() override {
        if (std::optional<Analysis> analysis = pending_analysis_.take()) {
            analysis_ = std::move(analysis);
            // The hint in a lost position names no cell but its own.
            if (Advice& best = analysis_->moves.front(); best.verdict.worth == Worth::loss) {
                best.reason.spots = {};
            }
            show_hint();
        }
        if (pause_.is_over(context_.timeline.now())) {
            if (const std::optional<Move> move = reply_.take()) {
                table_->play_for_computer(*move);
                return changed();
            }
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        const TableLayout layout(canvas);
        const float toss = table_->toss().progress(canvas.now());
        const bool spinning = toss < coin_spinning_share;
        const Palette& palette = canvas.palette();
        if (spinning) {
            draw_status(canvas, layout, match(), {tr("Coin toss"), palette.text, {}, {}, {}});
        } else {
            const Colour colour = refusal_            ? palette.bad
                                  : hint() != nullptr ? palette.good
                                                      : palette.soft_text;
            draw_status(canvas, layout, match(),
                        {title(), palette.text, note(), colour, position().turn()});
        }

        const bool can_move = !match().is_computers_turn();
        BoardView view{position(), table_->motion(), match().game().last_move()};
        view.cursor = toss < 1                             ? std::nullopt
                      : context_.device == Device::pointer ? hovered()
                                                           : cursor_.place();
        view.can_move = can_move;
        view.picked_board = cursor_.picked_board();
        view.show_digits = has_digits(context_.device) || hint() != nullptr;
        view.keypad = context_.keypad();
        view.advice = hint();
        view.values = context_.settings.move_values && analysis_ ? &*analysis_ : nullptr;
        draw_game_board(canvas, layout.board, view);
        draw_coin(canvas, layout.board, match().game().first(), toss);

        draw_prompts(canvas, layout.footer, context_.device,
                     {{words::place_keys, tr("Place")},
                      {words::undo_keys, tr("Undo"), Command::undo, match().can_undo()},
                      {words::redo_keys, tr("Redo"), Command::redo, match().can_redo()},
                      {words::hint_keys, tr("Hint"), Command::hint, can_move},
                      {words::back_keys, cursor_.picked_board() ? tr("Cancel") : tr("Pause"),
                       Command::back}});
    }

private:
    const Match& match() const { return table_->match(); }
    const Position& position() const { return match().position(); }
    const Advice* hint() const { return wants_hint_ && analysis_ ? &analysis_->best() : nullptr; }

    std::optional<Move> hovered() const {
        const std::optional<Control> under = focus_.hovered();
        if (!under || under->as<Common>() != Common::place) {
            return std::nullopt;
        }
        return position().places()[under->index];
    }

    Next point(const Pointer& pointer) {
        const std::optional<Move> place = hovered();
        if (!place) {
            return {};
        }
        cursor_.point_at(*place, position());
        // A double click is one move, not a move and a mistake.
        const bool echo =
            pointer.kind == Pointer::Kind::second_press && place == match().game().last_move();
        return pointer.is_press() && !echo ? play(*place) : Next{};
    }

    Next press(const Digit& digit) {
        const Cell key = context_.keypad().cell(digit.value);
        if (match().is_computers_turn() && position().is_nested()) {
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
        case Command::undo: return table_->undo() ? changed() : Next{};
        case Command::redo: return table_->redo() ? changed() : Next{};
        case Command::hint: ask_for_hint(); return {};
        case Command::back:
            context_.play(Cue::menu, -4);
            if (!cursor_.picked_board()) {
                return Next::push(pause_scene(context_, table_));
            }
            cursor_.cancel_pick();
            return {};
        default: return {};
        }
    }

    Next play(Move move) {
        refusal_ = table_->play(move);
        return refusal_ ? Next{} : changed();
    }

    Next changed() {
        if (position().outcome()) {
            return Next::cut(result_scene(context_, table_));
        }
        start_turn();
        return {};
    }

    void start_turn() {
        stop_thinking();
        cursor_.follow(position());
        if (match().is_computers_turn()) {
            reply_ = context_.thinker.ask(
                MoveRequest{position(), match().setup().computer.value_or(Level::medium),
                            match().move_seed(), context_.thinker.effort().master_time});
            const Seconds for_coin =
                std::max(table_->toss().end - context_.timeline.now(), Seconds(0));
            pause_ =
                context_.timeline.wait(std::max(computers_pause[context_.settings.pace], for_coin));
        } else if (context_.settings.move_values) {
            analyse_position();
        }
    }

    void stop_thinking() {
        reply_ = {};
        pending_analysis_ = {};
        analysis_.reset();
        wants_hint_ = false;
        refusal_.reset();
    }

    void analyse_position() {
        table_->note_assistance();
        if (!analysis_ && !pending_analysis_.is_waiting()) {
            pending_analysis_ = context_.thinker.ask(
                AnalysisRequest{position(), context_.thinker.effort().hint_nodes});
        }
    }

    void ask_for_hint() {
        if (match().is_computers_turn()) {
            refusal_ = Refusal::out_of_turn;
            context_.play(Cue::refused);
            return;
        }
        context_.play(Cue::menu, 4);
        cursor_.cancel_pick();
        wants_hint_ = true;
        analyse_position();
        show_hint();
    }

    void show_hint() {
        if (hint() != nullptr) {
            context_.log.hint(hint()->move);
            cursor_.point_at(hint()->move, position());
        }
    }

    Message title() const {
        if (!match().player()) {
            return tr("{mark} to play").with("mark", letter_of(position().turn()));
        }
        return match().is_computers_turn() ? tr("Computer’s turn") : tr("Your turn");
    }

    /// The one thing most worth saying under the title.
    Passage note() const {
        if (refusal_) {
            return refusal_text(*refusal_, position());
        }
        if (wants_hint_) {
            return hint() != nullptr ? hint_text(position(), *hint(), context_.keypad())
                                     : Passage(tr("Looking for the best move…"));
        }
        if (const std::optional<Cell> board = cursor_.picked_board()) {
            return tr("Now pick a cell in the {board}.").with("board", names::boards[*board]);
        }
        // It stays until the player's first move, in case the computer's came before it was read.
        if (match().was_tossed() && !match().can_undo() &&
            !(position().is_nested() && match().game().length() > 0)) {
            return toss_text(match().game().first(), match().player());
        }
        if (const std::optional<Message> warning = limit_warning(position())) {
            return *warning;
        }
        return match().is_computers_turn() ? Message() : guidance();
    }

    Message guidance() const {
        if (match().state().practice_from == match().game().length()) {
            return tr("Can you find a better move this time?");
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

    std::shared_ptr<Table> table_;
    BoardCursor cursor_;
    std::optional<Refusal> refusal_;

    Pending<Move> reply_;
    Tween pause_;

    Pending<Analysis> pending_analysis_;
    std::optional<Analysis> analysis_;
    bool wants_hint_ = false;
};

} // namespace

std::unique_ptr<Scene> playing_scene(Context& context, std::shared_ptr<Table> table) {
    return std::make_unique<Playing>(context, std::move(table));
}

} // namespace ttt
