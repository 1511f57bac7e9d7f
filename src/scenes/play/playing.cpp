// The board, while the game is on.
#include "board/flourishes.hpp"
#include "learn/lesson.hpp"
#include "scenes/play/game_page.hpp"
#include "scenes/play/game_scene.hpp"
#include "scenes/play/turn_advice.hpp"
#include "text/board_words.hpp"
#include "text/code_words.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

class Playing final : public BoardScene {
public:
    Playing(Context& context, SharedGame game) : BoardScene(context, std::move(game), "playing") {}

    bool is_busy() const override {
        return game_->is_busy() || advice_.is_waiting() || until_sharing_ || referee().is_over();
    }

    void enter() override {
        game_->resume();
        if (const std::optional<Message> game = match_progress_text(referee())) {
            context_.announce(*game);
            context_.announce(standing_text(referee().series()));
        }
        start_turn();
        offer_lessons();
    }

    void refresh() override {
        if (const std::optional<GameRecord> further =
                context_.store().gone_further(referee().record())) {
            context_.tell(gone_further_text);
            context_.replace(continued_game_scene(context_, *further));
        }
    }

    void cover() override {
        game_->pause();
        advice_.forget();
        offers_lessons_ = false;
        until_sharing_.reset();
    }

    void handle(const Action& action, const Tree& tree) override {
        if (action.is(Command::undo) && game_->is_movers_pad(action)) {
            // A move is taken back by whoever made it.
            context_.play(Cue::refused);
        } else if (game_->is_others_pad(action) && !action.is(Command::back) &&
                   !action.is(Command::undo)) {
            controls_.refuse(tr("It is {name}’s turn, on the other gamepad.")
                                 .with("name", person_text(referee().setup(), position().turn())));
        } else if (controls_.handle(action, tree)) {
            follow_game();
        } else if (action.as<Direction>() != nullptr) {
            announce_value();
        }
    }

    void interrupt() override {
        game_->release_pads();
        context_.open(pause_scene(context_, game_));
    }

    void tick() override {
        point_at_hint();
        if (until_sharing_ && until_sharing_->is_over(context_.timeline().now())) {
            share();
        } else if (game_->tick() || referee().is_over()) {
            follow_game();
        }
    }

    View view() override {
        const bool is_tossing = game_->toss().progress(screen().now()) < coin_spinning_share;
        return game_page(*game_,
                         {.headline = is_tossing ? tr("Coin toss") : turn_text(referee()),
                          .note = text(note()).colour(note_colour(colours())).when(!is_tossing),
                          .lit = is_tossing ? std::nullopt : std::optional(position().turn()),
                          .board = controls_.grid(
                              [this](Canvas& canvas, const Rect& square) { paint(canvas, square); },
                              advice_.annotation()),
                          .prompts = prompts()});
    }

private:
    void paint(Canvas& canvas, const Rect& square) const {
        const float toss = game_->toss().progress(canvas.now());
        const std::optional<Annotation> hinted = advice_.annotation();
        BoardView board = controls_.view();
        board.cursor = toss >= 1 ? board.cursor : std::nullopt;
        board.annotation = hinted ? &*hinted : nullptr;
        board.values = advice_.values();
        board.dangers = &advice_.dangers();
        draw_game_board(canvas, square, board, game_->slide());
        draw_coin(canvas, square, referee().game().first(), toss);
    }

    View prompts() {
        const bool is_waiting = referee().awaits_friend();
        const auto use_of = [this](const GameCommand& command, bool is_shown) {
            return is_shown ? Prompt::button_if(referee().can(command)) : Prompt::Use::unlisted;
        };
        const auto learn = [this] {
            context_.open(
                exercise_scene(context_, lesson_course(position().rules(), context_.profile())));
        };
        const bool can_redo = referee().can(command::Redo{}) && !is_offering();
        // Before the first move there is nothing to undo, so the lessons can have that room.
        return prompt_row(
            context_,
            {{Digit{1}, tr("Place"), Prompt::informs_if(!is_waiting)},
             {Command::confirm, tr("Share"), Prompt::shown_if(is_waiting), Image{Sprite::share},
              [this] { share(); }},
             {Command::lessons, tr("Lessons"), Prompt::shown_if(is_offering()), Image{Sprite::cap},
              learn},
             {Command::undo, tr("Undo"), use_of(command::Undo{}, !is_offering()),
              Image{Sprite::undo}, [this] { send(command::Undo{}); }},
             {Command::redo, tr("Redo"), can_redo ? Prompt::Use::guest : Prompt::Use::unlisted,
              icon::redo, [this] { send(command::Redo{}); }},
             {Command::hint, tr("Hint"), use_of(command::AskCoach{}, referee().allows_coach()),
              Image{Sprite::bulb}, [this] { ask_for_hint(); }},
             pause_prompt()});
    }

    bool is_offering() const { return offers_lessons_ && !referee().a_person_moved(); }

    void offer_lessons() {
        const std::optional<Fact> offer = lessons_offer(position().rules(), context_.profile());
        if (offer && referee().scenario().moves.empty() && referee().can(command::Resign{}) &&
            !referee().a_person_moved() && !referee().time_left()) {
            context_.store().keep(*offer);
            offers_lessons_ = true;
            context_.announce(lessons_offer_text(position().rules()));
        }
    }

    void send(const GameCommand& command) {
        if (game_->send(command)) {
            follow_game();
        }
    }

    void follow_game() {
        if (referee().is_over()) {
            context_.cut_to(result_scene(context_, game_));
            return;
        }
        start_turn();
        // Long enough to see the mark drawn.
        constexpr Seconds last_look{0.6};
        until_sharing_ = referee().awaits_friend()
                             ? std::optional(context_.timeline().wait(last_look))
                             : std::nullopt;
    }

    void start_turn() {
        controls_.follow();
        advice_.start_turn();
        if (referee().awaits_person() || referee().awaits_friend()) {
            announce_turn();
        }
    }

    void announce_turn() {
        context_.announce(turn_text(referee()));
        context_.announce(controls_.guidance().value_or(Message()));
        context_.announce(advice_.spoken_warning().value_or(Message()));
        if (const std::optional<ClockTime> left = referee().time_left()) {
            context_.announce(time_left_text(*left));
        }
        // Ultimate's closed boards are told once, as they close.
        for (const Message& remark : position().is_nested()
                                         ? std::vector<Message>()
                                         : board_remarks(position(), context_.keypad())) {
            context_.announce(remark);
        }
    }

    void announce_value() {
        const Analysis* const values = advice_.values();
        if (const Advice* const value =
                values == nullptr ? nullptr : values->find(controls_.place())) {
            context_.announce(verdict_text(value->verdict, false));
        }
    }

    void ask_for_hint() {
        if (!referee().can(command::AskCoach{})) {
            controls_.refuse(referee().allows_coach()
                                 ? refusal_text(Refusal::out_of_turn, position())
                                 : tr("The coach stays out until the game is over."));
            return;
        }
        context_.play(Cue::menu, step::on);
        controls_.point_at(controls_.place());
        advice_.ask_for_hint();
        point_at_hint();
    }

    void point_at_hint() {
        if (const std::optional<Move> move = advice_.poll()) {
            controls_.point_at(*move);
        }
    }

    Colour note_colour(const Palette& palette) const {
        if (controls_.refusal() || (!advice_.wants_hint() && advice_.warning())) {
            return palette.bad;
        }
        const std::optional<Hint>& hint = advice_.hint();
        if (!hint) {
            return is_offering() ? palette.text : palette.soft_text;
        }
        return hint->outlook == Hint::Outlook::not_lost ? palette.good : palette.bad;
    }

    /// The one thing most worth saying under the title.
    Passage note() const {
        if (controls_.refusal()) {
            return *controls_.refusal();
        }
        if (advice_.wants_hint()) {
            return advice_.hint_words();
        }
        if (controls_.has_pick()) {
            return guidance();
        }
        if (referee().awaits_friend()) {
            return tr("Share your move. When their answer comes, open it or paste it here.");
        }
        if (const std::optional<Message> warning = advice_.warning()) {
            return *warning;
        }
        if (is_offering()) {
            return lessons_offer_text(position().rules());
        }
        // It stays until the player's first move, in case the computer's came before it was read.
        if (referee().was_tossed() && !referee().a_person_moved() &&
            !(position().is_nested() && referee().game().length() > 0)) {
            return toss_text(referee().setup(), referee().game().first());
        }
        if (const std::optional<Message> warning = limit_warning(position())) {
            return *warning;
        }
        // What is true on either side's turn stays, so that its plate does not come and go.
        return referee().awaits_person() || !controls_.guidance() ? guidance() : Message();
    }

    Message guidance() const {
        const Message& task = referee().scenario().wording.task;
        if (!task.sentence().empty() && !referee().a_person_moved() && !controls_.has_pick()) {
            return task;
        }
        return controls_.guidance().value_or(names::rules_in_brief[position().rules()]);
    }

    TurnAdvice advice_{context_, *game_};
    bool offers_lessons_ = false;
    std::optional<Tween> until_sharing_;
};

} // namespace

ScenePointer playing_scene(Context& context, SharedGame game) {
    return std::make_shared<Playing>(context, std::move(game));
}

} // namespace ttt
