// The board, while the game is on.
#include "board/board_view.hpp"
#include "board/flourishes.hpp"
#include "learn/lesson.hpp"
#include "scenes/scenes.hpp"
#include "shell/board_controls.hpp"
#include "shell/prompts.hpp"
#include "shell/status_view.hpp"
#include "shell/turn_advice.hpp"
#include "text/board_words.hpp"
#include "text/code_words.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

class Playing final : public Scene {
public:
    Playing(Context& context, SharedGame game)
        : Scene(context, {}), game_(std::move(game)), controls_(context, focus_, referee()),
          advice_(context, *game_) {}

    std::string_view name() const override { return "playing"; }
    const Position* position_shown() const override { return &position(); }
    bool shows_game() const override { return true; }
    bool is_busy() const override {
        return game_->is_busy() || advice_.is_waiting() || until_sharing_;
    }
    void enter() override {
        if (const std::optional<Message> game = match_progress_text(referee())) {
            context_.announce(*game);
            context_.announce(standing_text(referee().series()));
        }
        start_turn();
        offer_lessons();
    }

    Next refresh() override {
        const std::optional<GameRecord> further =
            referee().scenario().counts ? context_.store().gone_further(referee().record())
                                        : std::nullopt;
        if (!further) {
            return {};
        }
        context_.tell(gone_further_text);
        return Next::replace(continued_game_scene(context_, *further));
    }

    void cover() override {
        game_->pause();
        advice_.forget();
        refusal_.reset();
        offers_lessons_ = false;
        until_sharing_.reset();
    }

    Next handle(const Action& action, const DrawList& frame) override {
        focus_.track_pointer(action, frame);
        if (action.as<Pointer>() == nullptr) {
            refusal_.reset();
        }
        if (referee().awaits_friend() && action.is(Command::confirm)) {
            return Next::push(share_scene(context_, game_));
        }
        // A move is taken back by whoever made it.
        if (action.is(Command::undo) && game_->is_movers_pad(action)) {
            context_.play(Cue::refused);
            return {};
        }
        if (game_->is_others_pad(action) && !action.is(Command::back) &&
            !action.is(Command::undo)) {
            context_.play(Cue::refused);
            refusal_ = tr("It is {name}’s turn, on the other gamepad.")
                           .with("name", person_text(referee().setup(), position().turn()));
            context_.announce(*refusal_);
            return {};
        }
        if (const std::optional<Move> move = controls_.handle(action)) {
            if (!position().refusal(*move) && action.pad) {
                game_->claim_pad(action);
            }
            return play(*move);
        }
        if (action.as<Direction>() != nullptr) {
            announce_value();
        }
        return action.as<Command>() != nullptr ? obey(*action.as<Command>()) : Next{};
    }

    Next interrupt() override {
        game_->release_pads();
        return Next::push(pause_scene(context_, game_));
    }

    Next tick() override {
        point_at_hint();
        if (until_sharing_ && until_sharing_->is_over(context_.timeline().now())) {
            return Next::push(share_scene(context_, game_));
        }
        return game_->tick() ? changed() : Next{};
    }

    void draw(Canvas& canvas) const override {
        const GameLayout layout(canvas, referee().setup());
        const float toss = game_->toss().progress(canvas.now());
        const bool spinning = toss < coin_spinning_share;
        const Palette& palette = canvas.palette();
        if (spinning) {
            draw_status(canvas, layout, *game_, {tr("Coin toss"), palette.text, {}, {}, {}});
        } else {
            draw_status(canvas, layout, *game_,
                        {turn_text(referee()), palette.text, note(), note_colour(palette),
                         position().turn()});
        }

        BoardView view = controls_.view(game_->motion());
        view.cursor = toss >= 1 ? view.cursor : std::nullopt;
        const std::optional<Annotation> hinted = advice_.annotation();
        view.annotation = hinted ? &*hinted : nullptr;
        view.values = advice_.values();
        view.dangers = &advice_.dangers();
        draw_game_board(canvas, layout.board, view);
        draw_coin(canvas, layout.board, referee().game().first(), toss);

        draw_commands(canvas, layout.footer);
    }

private:
    const Referee& referee() const { return game_->referee(); }
    const Position& position() const { return referee().position(); }

    void draw_commands(Canvas& canvas, const Rect& footer) const {
        const bool is_waiting = referee().awaits_friend();
        const Prompt::Use for_hint = referee().setup().is_by_link()
                                         ? Prompt::Use::hidden
                                         : Prompt::button_if(referee().can(command::AskCoach{}));
        // Before the first move there is nothing to undo, so the lessons can have that room.
        const auto unless_offering = [this](bool enabled) {
            return is_offering() ? Prompt::Use::hidden : Prompt::button_if(enabled);
        };
        draw_prompts(
            canvas, footer, context_,
            {{Digit{1}, tr("Place"), Prompt::informs_if(!is_waiting)},
             {Command::confirm, tr("Share"), Prompt::shown_if(is_waiting), Image{Sprite::share}},
             {Command::lessons, tr("Lessons"), Prompt::shown_if(is_offering()), Image{Sprite::cap}},
             {Command::undo, tr("Undo"), unless_offering(referee().can(command::Undo{})),
              Image{Sprite::undo}},
             {Command::redo, tr("Redo"), unless_offering(referee().can(command::Redo{})),
              icon::redo},
             {Command::hint, tr("Hint"), for_hint, Image{Sprite::bulb}},
             {Command::back, controls_.has_pick() ? tr("Back") : tr("Pause"), Prompt::Use::button,
              Image{Sprite::pause}}});
    }

    bool is_offering() const { return offers_lessons_ && !referee().a_person_moved(); }

    void offer_lessons() {
        const std::optional<Fact> offer = lessons_offer(position().rules(), context_.profile());
        if (offer && referee().scenario().counts && referee().scenario().moves.empty() &&
            !referee().a_person_moved() && !referee().time_left()) {
            context_.store().keep(*offer);
            offers_lessons_ = true;
            context_.announce(lessons_offer_text(position().rules()));
        }
    }

    Next obey(Command command) {
        switch (command) {
        case Command::lessons:
            return is_offering()
                       ? Next::push(exercise_scene(
                             context_, lesson_course(position().rules(), context_.profile())))
                       : Next{};
        case Command::undo: return game_->send(command::Undo{}) ? changed() : Next{};
        case Command::redo: return game_->send(command::Redo{}) ? changed() : Next{};
        case Command::hint: ask_for_hint(); return {};
        case Command::back:
            context_.play(Cue::menu, step::back);
            if (!controls_.has_pick()) {
                return Next::push(pause_scene(context_, game_));
            }
            controls_.cancel_pick();
            return {};
        default: return {};
        }
    }

    Next play(Move move) {
        if (const std::optional<Refusal> refusal = game_->play(move)) {
            refusal_ = refusal_text(*refusal, position());
            return {};
        }
        return changed();
    }

    Next changed() {
        if (referee().is_over()) {
            return Next::cut(result_scene(context_, game_));
        }
        start_turn();
        // Long enough to see the mark drawn.
        constexpr Seconds last_look{0.6};
        until_sharing_ = referee().awaits_friend()
                             ? std::optional(context_.timeline().wait(last_look))
                             : std::nullopt;
        return {};
    }

    void start_turn() {
        refusal_.reset();
        controls_.follow();
        advice_.start_turn();
        announce_turn();
    }

    void announce_turn() {
        if (game_->is_busy() && !referee().awaits_person()) {
            return;
        }
        context_.announce(turn_text(referee()));
        for (const std::optional<Message>& news :
             {controls_.guidance(), advice_.spoken_warning()}) {
            if (news) {
                context_.announce(*news);
            }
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
            refusal_ = referee().setup().is_by_link()
                           ? tr("The coach stays out until the game is over.")
                           : refusal_text(Refusal::out_of_turn, position());
            context_.announce(*refusal_);
            context_.play(Cue::refused);
            return;
        }
        context_.play(Cue::menu, step::on);
        controls_.cancel_pick();
        advice_.ask_for_hint();
        point_at_hint();
    }

    void point_at_hint() {
        if (const std::optional<Move> move = advice_.poll()) {
            controls_.point_at(*move);
        }
    }

    Colour note_colour(const Palette& palette) const {
        if (refusal_ || (!advice_.wants_hint() && advice_.warning())) {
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
        if (refusal_) {
            return *refusal_;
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
        return referee().awaits_person() ? guidance() : Message();
    }

    Message guidance() const {
        const Message& task = referee().scenario().wording.task;
        if (!task.sentence().empty() && !referee().a_person_moved() && !controls_.has_pick()) {
            return task;
        }
        return controls_.guidance().value_or(names::rules_in_brief[position().rules()]);
    }

    SharedGame game_;
    BoardControls controls_;
    TurnAdvice advice_;
    bool offers_lessons_ = false;
    /// Why the last action was refused.
    std::optional<Message> refusal_;

    std::optional<Tween> until_sharing_;
};

} // namespace

ScenePointer playing_scene(Context& context, SharedGame game) {
    return std::make_unique<Playing>(context, std::move(game));
}

} // namespace ttt
