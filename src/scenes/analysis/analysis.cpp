// The board to think on: a game's review, and any moves that are tried from it or from a position.
#include "learn/lesson.hpp"
#include "scenes/analysis/history.hpp"
#include "scenes/analysis/side_cursor.hpp"
#include "scenes/scenes.hpp"
#include "text/board_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

class AnalysisScene final : public Scene {
    using Subject = ReviewView::Subject;

public:
    AnalysisScene(Context& context, const GameRecord& record, std::shared_ptr<Study> study)
        : Scene(context, "review", tr("Review"), "try-again") {
        review_.emplace(context, record, std::move(study));
        follow_board();
    }
    AnalysisScene(Context& context, const Position& start)
        : Scene(context, "analysis", analysis_board_text, "play-out") {
        variation_.emplace(context, Game(start));
        follow_board();
        if (!points(context.device())) {
            cursor_.go_to_board(start);
        }
    }

    Staging staging() const override { return {teacher}; }
    std::vector<Message> read_out() const override {
        return board_in_words(position(), context_.keypad());
    }
    bool is_busy() const override {
        return (review_ && review_->is_busy()) || (variation_ && variation_->is_busy());
    }
    bool take_code(const SentGame& sent) override {
        if (!review_) {
            context_.open(review_scene(context_, sent.game));
        }
        return !review_;
    }

    void cover() override {
        if (review_) {
            review_->pause();
        }
        if (variation_) {
            variation_->pause();
        }
    }

    void tick() override {
        const bool has_turned = review_ && review_->tick();
        if ((variation_ && variation_->tick()) || has_turned) {
            announce();
        }
        follow_board();
    }

    void handle(const Action& action, const Tree& tree) override {
        const SideCursor::Handled on_board = cursor_.handle(action, position());
        if (on_board.pressed) {
            try_move(*on_board.pressed);
        } else if (!on_board.is_taken) {
            handle_beside_board(action.for_menus(), tree);
        }
    }

    View view() override {
        const Commentary said = commentary();
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            draw_position(canvas, square);
        };
        const View board =
            board_grid(position(), context_.keypad(),
                       cursor_.is_on_board() ? cursor_.place(position()) : std::nullopt, paint,
                       said.annotation);
        const View history = variation_ ? history_of(*variation_) : history_of(*review_, go_to_);
        history.height(104).grow().optional(is_cramped());
        if (is_upright()) {
            // Nine cells need less room than 81, and so do the words about them.
            const bool is_nested = position().is_nested();
            const float spare = screen().size().y - scaled(is_nested ? 560 : 640);
            board.square(least_board, std::max(spare, 380.0F));
            const float two_rows = std::clamp(screen().size().y - scaled(830), 124.0F, 190.0F);
            const View below = card(said).reserve(is_nested && !has_branched_ ? 340 : 200);
            return framed_page(
                column({board, below, history.height(is_nested ? 0 : two_rows).tallest(300)})
                    .gap(space::near),
                prompts());
        }
        const View side = column({card(said).reserve(260), history})
                              .grow()
                              .width(is_low() ? 238 + scaled(102) : 300 + scaled(102))
                              .widest(is_low() ? 620 : 470)
                              .tallest(760);
        return framed_page(row({board.square(least_board, 760), side}).gap(space::apart),
                           prompts());
    }

private:
    const Game& game() const { return variation_ ? variation_->game() : review_->game(); }
    const Position& position() const { return game().position(); }
    Commentary commentary() const {
        return variation_ ? variation_->commentary() : review_->commentary();
    }
    const Mistake* mistake() const { return variation_ ? nullptr : review_->mistake(); }

    void announce() {
        const Commentary said = commentary();
        context_.announce(said.heading);
        context_.announce(said.words);
    }

    void follow_board() {
        if (motion_.shown == position()) {
            return;
        }
        const std::optional<Move> last = game().last_move();
        if (variation_ && last && game().before_last_move().position() == motion_.shown) {
            context_.play(cue_of(other(position().turn())), *last);
        }
        motion_.show(position(), context_.timeline());
        cursor_.follow(position());
        focus_.reveal(move_id.at(game().length() - (variation_ && last ? 1 : 0)));
    }

    // Going through the moves.

    void handle_beside_board(Action action, const Tree& tree) {
        // A pad has its shoulder buttons for the moves. On keys, up and down are left for the
        // focus.
        const bool arrows_step = !is_pad(action.device) && action.as<Direction>() != nullptr;
        const bool is_on_subjects = focus_.current() == "subject" && mistake() != nullptr;
        const Direction to_other_subject = is_on_subjects && review_->subject() == Subject::played
                                               ? Direction::right
                                               : Direction::left;
        if (is_on_subjects && (action.is(Command::confirm) || action.is(to_other_subject))) {
            look_at(review_->subject() == Subject::played ? Subject::better : Subject::played);
        } else if (action.is(Command::previous_page) ||
                   (arrows_step && action.is(Direction::left))) {
            step_back();
        } else if (action.is(Command::next_page) || (arrows_step && action.is(Direction::right))) {
            step_on();
        } else if (!arrows_step || !focus_.scroll(*tree.find("words"), *action.as<Direction>())) {
            if (arrows_step) {
                action.what =
                    action.is(Direction::up) ? Command::previous_item : Command::next_item;
            }
            Scene::handle(action, tree);
        }
    }

    void go_back() override {
        if (review_ && (variation_ || cursor_.is_on_board())) {
            cursor_.go_to_buttons();
            go_to(review_->index());
        } else {
            context_.close();
        }
    }

    bool can_step_back() const { return game().length() > 0; }
    bool can_step_on() const {
        return variation_ ? !position().outcome()
                          : review_->index() < review_->review().game().length();
    }
    std::optional<std::size_t> next_mistake() const {
        const std::optional<std::size_t> next =
            review_ ? review_->review().next_mistake(review_->index()) : std::nullopt;
        return next && (variation_ || next != review_->index()) ? next : std::nullopt;
    }

    void step_back() {
        if (can_step_back() && review_ && game().length() <= review_->index() + 1) {
            go_to(game().length() - 1);
        } else if (can_step_back()) {
            context_.play(Cue::menu);
            variation_->go_to(game().length() - 1);
        }
    }

    void step_on() {
        if (variation_) {
            variation_->set_playing_out(false);
            variation_->step_on();
        } else if (can_step_on()) {
            go_to(review_->index() + 1);
        }
    }

    /// In the reviewed game.
    void go_to(std::size_t index) {
        context_.play(Cue::menu);
        variation_.reset();
        has_branched_ = false;
        review_->go_to(index);
        // A button that a finger left lit would seem to be in force at the new move.
        if (points(context_.device())) {
            focus_.move_to("try-again");
        }
        announce();
    }

    void look_at(Subject subject) {
        review_->stay();
        review_->look_at(subject);
        announce();
    }

    void try_move(Move move) {
        if (const std::optional<Refusal> refusal = position().refusal(move)) {
            context_.play(Cue::refused);
            context_.announce(refusal_text(*refusal, position()));
            motion_.shake(move, context_.timeline());
            return;
        }
        if (!variation_) {
            review_->stay();
            variation_.emplace(context_, review_->game());
            has_branched_ = true;
            // The tabs go, and some icon would be lit in their place.
            if (points(context_.device())) {
                focus_.move_to("play-out");
            }
        }
        variation_->set_playing_out(false);
        variation_->play(move);
    }

    void play_out() {
        if (!variation_) {
            review_->stay();
            variation_.emplace(context_, review_->game(), review_->line(),
                               review_->commentary().plan);
        }
        variation_->set_playing_out(!variation_->is_playing_out());
    }

    // Leaving for a game or a lesson.

    /// The opponent's mistake is tried again from just after it, unless it ended the game.
    bool offers_punishment() const {
        return mistake() != nullptr && review_->is_opponents_mistake() &&
               !review_->review().game().truncated(review_->index() + 1).position().outcome();
    }

    /// The rival's move might end the game before the player has had one.
    Game at_own_turn() const {
        const std::optional<Mark> own = review_->voice().you;
        return own == other(position().turn()) && game().length() > 0 ? game().before_last_move()
                                                                      : game();
    }

    void try_again() {
        const Scenario scenario =
            offers_punishment()
                ? practice_from(review_->review().game().truncated(review_->index() + 1),
                                tr("Can you punish that move?"))
                : practice_from(at_own_turn());
        context_.open(
            game_scene(context_, for_practice(review_->record().series_after()), scenario));
    }

    Level rival() const {
        return (review_ ? review_->record().setup().level() : std::nullopt)
            .value_or(settings().level);
    }

    /// In a review of their own game, the player keeps their side.
    void play_on() {
        const Mark own =
            (review_ ? review_->voice().you : std::nullopt).value_or(position().turn());
        const Setup setup{game().rules(), rival(), own, Opener::player, context_.store().playing()};
        context_.open(game_scene(context_, {setup}, practice_from(game(), {})));
    }

    const Lesson* lesson() const {
        return mistake() == nullptr || review_->is_opponents_mistake()
                   ? nullptr
                   : lesson_for(*mistake(), game().rules());
    }

    // The view.

    void draw_position(Canvas& canvas, const Rect& square) const {
        const Commentary said = commentary();
        const std::optional<Move> place = cursor_.place(position());
        const bool shows_cursor = cursor_.is_on_board() || (place && !position().refusal(*place));
        draw_game_board(canvas, square,
                        {.position = position(),
                         .motion = motion_,
                         .last_move = game().last_move(),
                         .cursor = shows_cursor ? place : std::nullopt,
                         .can_move = true,
                         .picked_board = cursor_.picked_board(),
                         .show_digits = has_digits(context_.device()) &&
                                        (cursor_.is_on_board() || !position().is_nested()),
                         .keypad = context_.keypad(),
                         .annotation = said.annotation ? &*said.annotation : nullptr,
                         .plan = said.plan,
                         .values = said.values});
    }

    View prompts() {
        // The arrows are the cursor's while that is on the board.
        const bool by_letters = cursor_.is_on_board();
        const auto skip = [this] {
            if (const std::optional<std::size_t> next = next_mistake()) {
                go_to(*next);
            }
        };
        return prompt_row(
            context_,
            {{by_letters ? Command::undo : Command::previous_page,
              tr("Previous"),
              Prompt::button_if(can_step_back()),
              {},
              [this] { step_back(); }},
             {by_letters ? Command::redo : Command::next_page,
              tr("Next"),
              Prompt::button_if(can_step_on()),
              {},
              [this] { step_on(); }},
             {Command::hint,
              tr("Next mistake"),
              variation_ ? Prompt::Use::unlisted : Prompt::button_if(next_mistake().has_value()),
              {},
              skip},
             cursor_.prompt(),
             {Command::back, review_ && variation_ ? tr("Back to the game") : tr("Back")}});
    }

    View card(const Commentary& said) {
        const Mood mood = is_busy() ? Mood::thinking : Mood::calm;
        const View title =
            headline(said.heading, type::label).colour(colour_of(said.tone, colours()));
        const View owl = face_picture({teacher, mood}).size(64).when(!is_cramped());
        const View words =
            column({row({owl, title.start().grow(), corner()}).gap(space::tight),
                    text(said.words, is_cramped() ? type::note : type::body).start()});
        const View content =
            column({scroll("words", words.gap(8).start()).grow(), subjects(), choices()});
        return on_card(content.gap(8), colours().tile.faded(0.5F))
            .grow(review_ && !has_branched_ ? 2.5F : 1)
            .tallest(490);
    }

    View corner() {
        const auto share = [this] {
            context_.open(share_scene(context_, review_->review().game(), review_->record().id));
        };
        const auto set_up = [this] { context_.replace(set_up_scene(context_, position())); };
        const auto learn = [this] {
            context_.open(exercise_scene(context_, course_at(*lesson(), context_.profile())));
        };
        const View first =
            lesson() == nullptr
                ? View()
                : cursor_.beside(icon_button("lesson", Sprite::cap, lesson_text(), learn));
        const View second = review_ ? icon_button("share", Sprite::share, tr("Share"), share)
                                    : icon_button("set-up", Sprite::pen, set_up_text, set_up);
        return row({first, cursor_.beside(second)}).gap(space::hair);
    }

    Message lesson_text() const { return tr("Lesson: {title}").with("title", lesson()->title); }

    View subjects() {
        static constexpr std::array labels{tr_as("a move", "Played"), tr_as("a move", "Better")};
        if (mistake() == nullptr) {
            return {};
        }
        const Choice choice =
            among(labels.size(), review_->subject(), [this](Subject subject) { look_at(subject); });
        return cursor_.beside(tab_row("subject", tr("Review"), labels, choice)).roomy(0);
    }

    View choices() {
        const bool is_playing_out = variation_ && variation_->is_playing_out();
        const View out = picture_button(
            "play-out", is_playing_out ? Sprite::pause : Sprite::play,
            is_playing_out ? tr("Stop") : tr("Play it out"), [this] { play_out(); }, type::note);
        const View again =
            variation_ || !review_->is_judged()
                ? small_button("try-again", tr("Play {name}").with("name", names::rivals[rival()]),
                               [this] { play_on(); })
                : small_button("try-again", offers_punishment() ? tr("Punish it") : tr("Try again"),
                               [this] { try_again(); });
        return button_row({cursor_.beside(out.roomy(0)), cursor_.beside(again)})
            .when(!position().outcome());
    }

    /// One of these two is always there. With both, the moves tried are on the board.
    std::optional<ReviewView> review_;
    std::optional<Variation> variation_;
    /// By a move of the player's own. Playing out moves no button from under the pointer.
    bool has_branched_ = false;
    SideCursor cursor_{context_, focus_};
    BoardMotion motion_;
    GoToMove go_to_ = [this](std::size_t index) { go_to(index); };
};

} // namespace

ScenePointer review_scene(Context& context, const GameRecord& record,
                          std::shared_ptr<Study> study) {
    return std::make_shared<AnalysisScene>(context, record, std::move(study));
}

ScenePointer review_scene(Context& context, const Game& game) {
    return review_scene(context, GameRecord{{{game.rules()}}, game, Result::of(game.position())});
}

ScenePointer analysis_scene(Context& context, const Position& start) {
    return std::make_shared<AnalysisScene>(context, start);
}

} // namespace ttt
