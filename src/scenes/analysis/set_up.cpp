// A position is set up by hand, for the analysis board.
#include "rules/sketch.hpp"
#include "scenes/analysis/side_cursor.hpp"
#include "scenes/scenes.hpp"
#include "text/board_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

class SetUpScene final : public Scene {
public:
    SetUpScene(Context& context, const Position& position)
        : Scene(context, "set-up", set_up_text, "done"), before_(position), sketch_(position) {
        if (!points(context.device())) {
            cursor_.go_to_board(empty());
        }
    }

    Staging staging() const override { return {teacher}; }
    std::vector<Message> read_out() const override {
        return board_in_words(sketch_.position(), context_.keypad());
    }
    bool take_code(const SentGame& sent) override {
        context_.open(review_scene(context_, sent.game));
        return true;
    }

    void handle(const Action& action, const Tree& tree) override {
        const SideCursor::Handled on_board = cursor_.handle(action, empty());
        if (const std::optional<Move> place = on_board.pressed) {
            sketch_.change(*place);
            const std::optional<Mark> mark = sketch_.mark_at(*place);
            context_.play(mark ? cue_of(*mark) : Cue::menu, *place);
            context_.announce(cell_in_words(sketch_.position(), *place, context_.keypad()));
            if (action.as<Digit>() != nullptr) {
                cursor_.follow(empty());
            }
        } else if (!on_board.is_taken) {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        const View board =
            board_grid(sketch_.position(), context_.keypad(),
                       cursor_.is_on_board() ? cursor_.place(empty()) : std::nullopt,
                       [this](Canvas& canvas, const Rect& square) { draw_sketch(canvas, square); });
        const std::optional<PositionFault> fault = sketch_.fault();
        const View note = column({
            soft_text(tr("Press a cell for X, again for O, and again to empty it."))
                .optional(fault.has_value()),
            fault ? text(position_fault_text(*fault), type::note).colour(colours().bad) : View(),
        });
        const auto clear = [this] { sketch_ = Sketch(empty()); };
        const View done = cursor_.beside(button("done", tr("Done"), [this] { finish(); }));
        const View panel = column({
            headline(title(), type::headline).optional(),
            note.reserve(52).roomy(110),
            cursor_.beside(rule_set()),
            cursor_.beside(turn()),
            cursor_.beside(next_board()).when(empty().is_nested()),
            button_row({cursor_.beside(small_button("clear", tr("Clear the board"), clear)),
                        cursor_.beside(small_button("paste", tr("Paste a code or FEN"),
                                                    [this] { context_.ask_for_paste(); }))}),
            fault ? disabled(done) : done,
        });
        board.square(least_board, 760);
        return page(is_upright() ? column({board, panel}).gap(space::near)
                                 : row({board, panel.grow().width(scaled(280)).widest(470)})
                                       .gap(space::apart)
                                       .padding(space::tight, 0),
                    {cursor_.prompt(), Prompt::back()});
    }

private:
    /// Every cell of it can be pointed at.
    Position empty() const { return {sketch_.rules(), sketch_.turn()}; }

    void go_back() override {
        const auto leave = [this] { context_.replace(analysis_scene(context_, before_)); };
        put_aside_[sketch_.rules()] = sketch_;
        const auto drawn =
            std::ranges::find_if(put_aside_.values, [this](const std::optional<Sketch>& one) {
                return one && one != Sketch(before_) &&
                       one->position() != Position(one->rules(), one->turn());
            });
        if (drawn == put_aside_.values.end()) {
            leave();
            return;
        }
        ask(context_, {"discard",
                       tr("Discard this position?"),
                       {},
                       {{"keep", tr("Keep editing")}, {"discard", tr("Discard"), leave}},
                       (*drawn)->position()});
    }

    void finish() {
        if (const std::optional<PositionFault> fault = sketch_.fault()) {
            context_.play(Cue::refused);
            context_.announce(position_fault_text(*fault));
        } else {
            context_.replace(analysis_scene(context_, sketch_.position()));
        }
    }

    View rule_set() {
        const auto choose = [this](RuleSet rules) {
            put_aside_[sketch_.rules()] = sketch_;
            sketch_ = put_aside_[rules].value_or(Sketch(Position(rules, Mark::x)));
        };
        return picker("rules", tr("Rule set"), names::rule_sets[sketch_.rules()],
                      among(sketch_.rules(), choose));
    }

    View turn() {
        return picker("turn", tr("Who is to move"),
                      tr("{name} to play").with("name", letter_of(sketch_.turn())),
                      among(sketch_.turn(), [this](Mark mark) { sketch_.set_turn(mark); }));
    }

    View next_board() {
        const std::optional<Cell> board = sketch_.board();
        const auto choose = [this](int digit) {
            sketch_.set_board(digit == 0 ? std::nullopt : std::optional(Cell::from_digit(digit)));
        };
        return picker("next-board", tr("Board"),
                      board ? tr("Play in the {board}.").with("board", names::boards[*board])
                            : tr("Play in any open board."),
                      among(Cell::count + 1, board ? board->digit() : 0, choose));
    }

    /// On an empty board, since a game's would hide the marks of a board that is won.
    void draw_sketch(Canvas& canvas, const Rect& square) const {
        const BoardGeometry geometry{square};
        const Position position = sketch_.position();
        const std::optional<Cell> picked = cursor_.picked_board();
        draw_game_board(canvas, square,
                        {.position = empty(),
                         .picked_board = picked ? picked : position.forced_board(),
                         .show_digits = has_digits(context_.device()) && cursor_.is_on_board() &&
                                        (picked || !position.forced_board()),
                         .keypad = context_.keypad()});
        for (const Move place : position.places()) {
            if (const std::optional<Mark> mark = sketch_.mark_at(place)) {
                draw_piece(canvas, geometry.place(place),
                           {*mark, position.next_to_vanish(*mark) == place});
            }
        }
        if (const std::optional<Move> place = cursor_.place(empty())) {
            geometry.ring(canvas, *place, canvas.palette().text);
        }
    }

    Position before_;
    Sketch sketch_;
    Per<RuleSet, std::optional<Sketch>> put_aside_;
    SideCursor cursor_{context_, focus_};
};

} // namespace

ScenePointer set_up_scene(Context& context, const Position& position) {
    return std::make_shared<SetUpScene>(context, position);
}

} // namespace ttt
