// A puzzle or a lesson on the board, and the way on to the next.
#include "art/prizes.hpp"
#include "board/board_geometry.hpp"
#include "learn/puzzle_courses.hpp"
#include "scenes/friends/sending.hpp"
#include "scenes/play/game_scene.hpp"
#include "text/catalogue.hpp"
#include "text/coach/clues.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

class ExerciseScene final : public BoardScene {
public:
    ExerciseScene(Context& context, SharedGame game, Course course)
        : BoardScene(context, std::move(game), name_of(course.exercises[course.current].kind),
                     course.place()),
          course_(std::move(course)) {}

    Staging staging() const override { return {teacher, true}; }

    void enter() override {
        context_.announce(exercise().title);
        context_.announce(you_are());
        context_.announce(rule());
        announce_words();
    }

    void handle(const Action& action, const Tree& tree) override {
        if (sending_.take_report(action)) {
            context_.tell(sending_.advice(tr("Sent.")));
        } else if (referee().is_solved()) {
            if (!tree.obey(action) && action.as<Direction>() != nullptr) {
                focus_.scroll(*action.as<Direction>(), tree);
            }
        } else if (controls_.handle(action, tree)) {
            miss_.reset();
            changed();
        }
        leave_if_asked();
    }

    void tick() override {
        if (game_->tick()) {
            changed();
        }
        leave_if_asked();
    }

    View view() override {
        const View board =
            controls_.grid([this](Canvas& canvas, const Rect& square) { paint(canvas, square); });
        board.square(least_board);
        const View body =
            is_upright() ? column({card().reserve(170).tallest(320), board})
                         : row({board, card().width(180 + scaled(120)).widest(440).tallest(480)});
        return framed_page(body.gap(space::apart).padding(0, 10),
                           prompts().height(is_upright() ? 88 : 0))
            .paint([this](Canvas& canvas, const Rect& /*page*/) {
                draw_confetti(canvas, confetti_.progress(canvas.now()));
            });
    }

private:
    const Exercise& exercise() const { return course_.exercises[course_.current]; }
    bool has_more() const {
        return following_ || course_.leads_to_game || course_.is_outdated(context_.today());
    }
    bool has_result() const {
        return course_.day && exercise().is_solved_in(context_.store().progress());
    }
    Message way_on() const {
        if (!following_ && course_.leads_to_game) {
            return tr("Play {rules}").with("rules", names::rule_sets[exercise().start.rules()]);
        }
        return has_more() ? tr("Next") : tr("Done");
    }
    /// Where the obvious move may be the wrong one. A lesson says it in its own words.
    Sentence rule() const {
        const RuleSet rules = exercise().start.rules();
        return looks_like_classic(rules) && exercise().kind == ExerciseKind::puzzle
                   ? names::rules_in_brief[rules]
                   : Sentence{};
    }
    Voice voice() const { return context_.voice(referee().setup()); }

    View prompts() {
        const bool is_solved = referee().is_solved();
        const auto go_on = [this] {
            if (confirm_delay_.is_over(context_.timeline().now())) {
                go_to(following_);
            }
        };
        const auto send = [this] {
            sending_.send(
                to_text(daily_result(context_.profile(), *course_.day, context_.server())), {});
        };
        const auto leave_by = [this](Command key) { return [this, key] { way_out_ = key; }; };
        return prompt_row(context_,
                          {{Digit{1}, tr("Place"), Prompt::informs_if(!is_solved)},
                           {Command::confirm, way_on(), Prompt::shown_if(is_solved),
                            Image{has_more() ? Sprite::play : Sprite::tick}, go_on},
                           {Command::lessons, tr("Share"), Prompt::shown_if(has_result()),
                            Image{Sprite::share}, send},
                           {Command::hint, tr("Hint"),
                            is_solved ? Prompt::Use::hidden
                                      : Prompt::button_if(referee().can(command::AskCoach{})),
                            Image{Sprite::bulb}, [this] { give_clue(); }},
                           {Command::undo, {}, Prompt::Use::unlisted, {}, leave_by(Command::undo)},
                           {Command::redo, tr("Skip"),
                            Prompt::listed_if(!is_solved && course_.exercises.size() > 1),
                            Image{Sprite::arrow}, leave_by(Command::redo)},
                           {Command::back, tr("Back"), Prompt::listed_if(!is_solved || has_more()),
                            icon::back, leave_by(Command::back)}});
    }

    /// A move that is being judged may be the solution, so its verdict is waited for.
    void leave_if_asked() {
        if (!way_out_ || referee().awaits_judgement()) {
            return;
        }
        const std::size_t count = course_.exercises.size();
        const std::optional<Command> way = std::exchange(way_out_, std::nullopt);
        if (way == Command::back && !controls_.go_back()) {
            context_.close();
        } else if (way != Command::back && count > 1) {
            go_to((course_.current + (way == Command::redo ? 1 : count - 1)) % count);
        }
    }

    void go_to(std::optional<std::size_t> index) {
        context_.play(Cue::menu, step::on);
        context_.close();
        if (index) {
            Course course = course_;
            course.current = *index;
            context_.open(exercise_scene(context_, std::move(course)));
        } else if (course_.leads_to_game) {
            context_.change(&Settings::rules, exercise().start.rules());
            context_.open(choose_letter_scene(context_));
        } else if (course_.is_outdated(context_.today())) {
            context_.open(
                exercise_scene(context_, daily_course(context_.profile(), context_.today())));
        }
    }

    void give_clue() {
        context_.play(referee().can(command::AskCoach{}) ? Cue::menu : Cue::refused, step::on);
        if (!referee().can(command::AskCoach{})) {
            return;
        }
        controls_.follow();
        // The same answer again is no further help.
        if (!clue_ || !clue_->move) {
            std::ranges::for_each(exercise().count(Setback::hint), context_.keeper());
        }
        clue_ = clues_.next(exercise(), referee(), voice());
        context_.announce(clue_->words);
        if (clue_->move) {
            context_.log().hint(*clue_->move);
            controls_.point_at(*clue_->move);
        }
    }

    void changed() {
        clue_.reset();
        controls_.follow();
        if (referee().refutation() != nullptr && !miss_) {
            miss_ = Miss::in(exercise(), referee());
            context_.announce(miss_->words(voice()));
        }
        if (referee().is_solved()) {
            following_ = course_.following(context_.store().progress());
            confirm_delay_ = context_.timeline().wait(500ms);
            confetti_ = context_.timeline().animate(2000ms, 400ms);
        }

        if (referee().is_solved() || referee().awaits_person()) {
            announce_words();
        }
    }

    /// The task, or what has come of it.
    Passage words() const {
        if (referee().is_solved()) {
            return exercise().moral;
        }
        if (!referee().awaits_person()) {
            return miss_ ? miss_->words(voice()) : Passage();
        }
        return exercise().task(referee().game());
    }

    /// The one thing most worth saying under it.
    Passage note() const {
        if (!referee().awaits_person()) {
            return referee().is_solved() && !following_ ? course_.farewell_on(context_.today())
                                                        : Message();
        }
        if (controls_.refusal()) {
            return *controls_.refusal();
        }
        if (clue_ && !controls_.has_pick()) {
            return clue_->words;
        }
        if (miss_ && !controls_.has_pick()) {
            Passage again = miss_->words(voice());
            again.add(tr("Try again."));
            return again;
        }
        // A lesson's task says this in its own words.
        const bool is_guided = exercise().kind == ExerciseKind::puzzle || controls_.has_pick();
        return is_guided ? controls_.guidance().value_or(Message()) : Message();
    }

    void announce_words() const {
        context_.announce(words());
        context_.announce(note());
        // "The lit board" is of no use to a listener.
        if (exercise().kind == ExerciseKind::lesson && referee().awaits_person()) {
            context_.announce(controls_.guidance().value_or(Message()));
        }
    }

    void paint(Canvas& canvas, const Rect& square) const {
        BoardView view = controls_.view();
        view.cursor = referee().awaits_person() ? view.cursor : std::nullopt;
        view.show_digits = view.show_digits && !referee().is_solved();
        std::optional<Annotation> answer;
        if (clue_ && clue_->move) {
            view.annotation =
                &answer.emplace(position(), voice(), *clue_->move, nullptr, Annotation::Tone::good);
        } else if (miss_ && miss_->effect && !clue_) {
            answer.emplace(miss_->before, voice(), miss_->move, &*miss_->effect,
                           Annotation::Tone::bad);
            answer->move.reset();
            view.annotation = &*answer;
        }
        draw_game_board(canvas, square, view);
        for (const Move place : clue_ ? clue_->among : MoveList()) {
            BoardGeometry{square}.ring(canvas, place,
                                       canvas.palette().good.faded(place == view.cursor ? 0 : 1));
        }
        if (miss_ && referee().is_refuting()) {
            BoardGeometry{square}.ring(canvas, miss_->move, canvas.palette().bad);
        }
    }

    /// The owl teaches, where there is room for her.
    View card() const {
        const Palette& palette = colours();
        const Colour calm = clue_ || referee().is_solved() ? palette.good : palette.soft_text;
        View heading = headline(exercise().title, type::headline);
        Mood mood = clue_ ? Mood::thinking : Mood::calm;
        if (referee().is_solved()) {
            const Sentence praise =
                exercise().kind == ExerciseKind::lesson ? tr("Well done!") : tr("Solved!");
            heading = headline(praise, type::headline).colour(palette.good);
            mood = Mood::glad;
        } else if (referee().is_refuting()) {
            heading = headline(tr("Not that one"), type::headline).colour(palette.bad);
            mood = Mood::worried;
        }
        const float size = is_low() ? type::note : type::label;
        const View tick =
            tick_picture(26).when(exercise().is_solved_in(context_.store().progress()));
        const View owl = figure_picture({teacher, mood}, Mark::o).width(150);
        const View content = column({
            flow({row({tick, soft_text(title(), type::small)}).start().grow(),
                  text(you_are(), type::small)
                      .colour(colour_of(referee().setup().letter, palette))}),
            heading.start(),
            text(rule(), size).colour(colour_of(referee().setup().letter, palette)).start(),
            text(words(), size).start(),
            text(note(), size - 2).colour(controls_.refusal() ? palette.bad : calm).start(),
            blank().grow(),
            row({owl.height(104).roomy(172)}).end().optional().when(!is_upright()),
        });
        const bool is_beside = is_upright() && screen().size().x >= scaled(500);
        return on_plate(row({scroll("words", content.gap(space::tight)).grow(),
                             figure_picture({teacher, mood}, Mark::o).width(110).when(is_beside)}))
            .padding(space::near + 2, space::near - 2)
            .grow();
    }

    Message you_are() const {
        return tr("You are {mark}").with("mark", letter_of(referee().setup().letter));
    }

    Course course_;
    Sending sending_{context_};

    /// Until the next try.
    std::optional<Miss> miss_;
    std::optional<Command> way_out_;
    Clues clues_;
    std::optional<Clue> clue_;

    std::optional<std::size_t> following_;
    /// The keys that place a mark also confirm.
    Tween confirm_delay_;
    Tween confetti_;
};

} // namespace

ScenePointer exercise_scene(Context& context, Course course) {
    const auto game = std::make_shared<GameView>(
        context, table_for(course.exercises[course.current], context.table_services(),
                           context.log(), context.keeper()));
    return std::make_shared<ExerciseScene>(context, game, std::move(course));
}

} // namespace ttt
