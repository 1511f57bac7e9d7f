// The first screen.
#include "board/board_cursor.hpp"
#include "learn/lesson.hpp"
#include "learn/puzzle_courses.hpp"
#include "scenes/logo.hpp"
#include "scenes/scenes.hpp"
#include "text/match_words.hpp"
#include "text/record_words.hpp"
#include "text/rule_pictures.hpp"

namespace ttt {
namespace {

class Menu final : public Scene {
public:
    explicit Menu(Context& context) : Scene(context, "menu", names::game, "computer") {
        show_board();
    }

    void refresh() override {
        take_progress();
        take_saved_game();
    }

    void handle(const Action& action, const Tree& tree) override {
        if (!start_at_once(action)) {
            Scene::handle(action, tree);
            show_board();
        }
    }

    View view(Ui& ui) override {
        const Device device = context_.device();
        const Meaning shortcut = device == Device::keyboard ? Meaning(Digit{1}) : Command::hint;
        const View prompts =
            prompt_row(ui, context_,
                       {{Command::confirm, tr("Select"), Prompt::Use::informs},
                        Prompt::for_tabs(tr("Rule set")),
                        {shortcut, tr("Play now"), Prompt::informs_if(!points(device))}})
                .when(!ui.is_for_fingers() || !points(device));
        const float column = ui.scaled(width::column);
        if (ui.is_upright()) {
            const View top = ui.flow(
                {logo(ui, Align::middle).width(0, 250).height(height::button).grow(), player(ui)});
            return page(ui,
                        ui.column({top, board(ui).optional(), caption(ui).optional(), buttons(ui)})
                            .widest(column),
                        prompts);
        }
        const View start = ui.column(
            {logo(ui, Align::start).height(height::tabs, ui.is_low() ? 0 : 100), buttons(ui)});
        const View end = ui.column({player(ui), board(ui), caption(ui)});
        return page(
            ui,
            ui.row({start.grow(1.2F).widest(column), end.grow().widest(500)}).gap(ui.size().x / 22),
            prompts);
    }

private:
    const Settings& settings() const { return context_.settings(); }

    template <class Make>
    Act opens(Make make) {
        return [this, make] { context_.open(make(context_)); };
    }

    View buttons(Ui& ui) {
        const auto choose_rules = [this](std::size_t index) {
            context_.change(&Settings::rules, static_cast<RuleSet>(index));
            take_progress();
        };
        return ui.column({
            saved_ ? continue_row(ui, *saved_) : View(),
            ui.tabs("rules", tr("Rule set"), names::rule_sets.values, index_of(settings().rules),
                    choose_rules)
                .turns_pages(),
            computer(ui),
            ways_to_play(ui),
            other_pages(ui),
        });
    }

    View continue_row(Ui& ui, const GameRecord& saved) {
        const View label = ui.row({thumbnail(ui, saved.game.position()),
                                   ui.text(continue_text(saved), type::label).grow()});
        const auto resume = [this, &saved] {
            context_.replace(continued_game_scene(context_, saved));
        };
        const auto more = [this] { context_.open(games_scene(context_, Listing::unfinished)); };
        return ui.row({ui.key("continue", label, resume).grow(),
                       ui.button("more-games", tr("More"), more, type::body)
                           .width(96)
                           .when(has_more_games_)});
    }

    View computer(Ui& ui) {
        const Level level = settings().level;
        const Message rival = tr("{name} · {level}")
                                  .with("name", names::rivals[level])
                                  .with("level", names::levels[level]);
        const float face = ui.is_low() || ui.is_upright() ? 76 : 100;
        const View content = ui.row({
            face_picture(ui, {level, ui.is_focused("computer") ? Mood::glad : Mood::calm})
                .size(face, face),
            ui.column({ui.text(tr("Play the computer"), 30).align(Align::start),
                       ui.note(rival).align(Align::start)})
                .gap(0)
                .grow(),
            ui.icon({Sprite::play}, space::far).optional(),
        });
        return ui.key("computer", content,
                      [this] { context_.open(choose_letter_scene(context_)); });
    }

    View ways_to_play(Ui& ui) {
        const Palette& palette = ui.palette();
        const bool is_roomy = !ui.is_low() && !ui.is_upright();
        const auto tile = [&](Id id, Sprite icon, Colour colour, Sentence label,
                              const Message& note, Act press) {
            const View content =
                ui.column({ui.icon({icon}, is_roomy ? height::button : space::far).colour(colour),
                           ui.text(label), ui.note(note, type::small).when(is_roomy)});
            return ui.key(id, content.gap(2), std::move(press))
                .padding(space::tight, is_roomy ? 10 : space::tight)
                .grow();
        };
        const Painter dot = [](Canvas& canvas, const Rect& rect) {
            canvas.image({rect.right() - 21, rect.y + 7, 14, 14}, {Sprite::disc},
                         canvas.palette().star);
        };
        return (is_roomy ? ui.grid(3) : ui.flow())
            .add(tile("two-players", Sprite::people, palette.x, tr("Two players"),
                      tr("Here, or by link"), opens(two_players_scene)))
            .add(tile("learn", Sprite::cap, palette.good, tr("Learn"), lessons_note_,
                      opens(lessons_scene)))
            .add(tile("puzzles", Sprite::piece, palette.o, tr("Puzzles"),
                      has_new_puzzle_ ? tr("New one today") : tr("Today’s is solved"),
                      opens(puzzles_scene))
                     .paint(has_new_puzzle_ ? dot : Painter()));
    }

    View other_pages(Ui& ui) {
        const auto link = [&](Id id, Sprite icon, Sentence label, Act press) {
            const View content = ui.column(
                {ui.icon({icon}, 36).colour(ui.palette().soft_text), ui.text(label, type::small)});
            return ui.key(id, content.gap(2), std::move(press))
                .padding(space::tight, space::tight)
                .height(0, ui.is_low() ? 0 : 84)
                .grow();
        };
        return ui.flow({
            link("help", Sprite::question, tr("Rules"),
                 [this] { context_.open(rules_scene(context_, settings().rules)); }),
            link("records", Sprite::trophy, tr("Records"), opens(records_scene)),
            link("settings", Sprite::gear, tr("Settings"), opens(settings_scene)),
            link("quit", Sprite::power, tr("Quit"), [this] { quit(); })
                .when(context_.host().can_quit),
        });
    }

    /// Someone who plays alone is never asked who they are.
    View player(Ui& ui) {
        if (!player_) {
            return {};
        }
        const View content = ui.row({ui.icon({Sprite::people}, 30), ui.text(*player_, type::note)});
        return ui.key("player", content, [this] { context_.open(players_scene(context_)); })
            .help(tr("Who is playing?"))
            .height(0, height::small_button)
            .hug();
    }

    View board(Ui& ui) {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            draw_board(canvas, square,
                       {.position = shown_,
                        .motion = motion_,
                        .opacity = 0.5F,
                        .cursor = hovered(),
                        .can_move = true});
        };
        return board_grid(ui, Position(settings().rules, settings().letter), context_.keypad(), {},
                          paint)
            .square(150, 500);
    }

    View caption(Ui& ui) {
        Passage words = names::rules_in_brief[settings().rules];
        if (!is_pad(context_.device()) && context_.device() != Device::numpad) {
            words.add_line(ui.is_for_fingers() ? tr("Tap the board to start.")
                                               : tr("Click a cell to start."));
        }
        return ui.note(words).height(ui.scaled(height::tabs));
    }

    std::optional<Move> hovered() const {
        return place_under(focus_.hovered(), shown_, Device::mouse);
    }

    /// It shows what the rule set is like. Under the pointer it is empty, as the game will be.
    void show_board() {
        shown_ = hovered() ? Position(settings().rules, settings().letter)
                           : game_of(settings().rules, showcase_moves[settings().rules]).position();
        motion_.show(shown_, context_.timeline());
    }

    /// Against the last rival, with no questions. A cell that is pointed at is the first move.
    bool start_at_once(const Action& action) {
        const auto* pointer = action.as<Pointer>();
        const auto* digit = action.device == Device::keyboard ? action.as<Digit>() : nullptr;
        const Action meant = action.for_menus();
        std::optional<Move> opening;
        if (pointer != nullptr && pointer->is_press() && hovered()) {
            // Ultimate's cells are too small here for a finger to have meant one.
            opening =
                shown_.is_nested() && action.device == Device::touch ? std::nullopt : hovered();
        } else if (meant.is(Command::letter_x) || meant.is(Command::letter_o)) {
            context_.change(&Settings::letter, meant.is(Command::letter_x) ? Mark::x : Mark::o);
        } else if (digit != nullptr) {
            const Cell cell = context_.keypad().cell(digit->value);
            opening = shown_.is_nested() ? std::nullopt : std::optional(Move(cell));
        } else if (!action.is(Command::hint)) {
            return false;
        }
        const Series series{context_.setup_for(Opponent::computer)};
        if (!opening) {
            context_.play(Cue::menu, step::on);
        }
        context_.replace(opening ? game_scene_opened_with(context_, series, *opening)
                                 : game_scene(context_, series));
        return true;
    }

    void take_progress() {
        const Profile profile = context_.profile();
        const Course lessons = lesson_course(settings().rules, profile);
        lessons_note_ = tr("{done} of {total} done")
                            .with("done", lessons.solved(profile.progress))
                            .with("total", lessons.exercises.size());
        const std::vector<Player> listed = context_.players().listed();
        player_ =
            listed.size() > 1 ? std::optional(player_text(profile.player, listed)) : std::nullopt;
        has_new_puzzle_ = !has_solved_daily(profile, context_.today());
    }

    void take_saved_game() {
        const Games games = context_.store().games_in_use();
        const PlayerId player = context_.profile().player;
        Games offered = unfinished_games_of(player, games);
        if (const std::optional<GameRecord> next = running_score_of(player, games)) {
            offered.insert(offered.begin(), *next);
        }
        has_more_games_ = offered.size() > 1;
        if (!offered.empty() && !saved_ && offered.front().can_continue() &&
            !offered.front().awaits_friend()) {
            focus_.move_to("continue");
        }
        saved_ = offered.empty() ? std::nullopt : std::optional(offered.front());
        if ((focus_.current() == "continue" && !saved_) ||
            (focus_.current() == "more-games" && !has_more_games_)) {
            focus_.move_to(saved_ ? "continue" : "computer");
        }
    }

    void quit() {
        if (!context_.store().has_failed()) {
            context_.quit();
            return;
        }
        ask(context_,
            {"quit",
             tr("Quit without saving?"),
             tr("Your latest changes could not be saved. The game keeps trying while it is open."),
             {{"stay", tr("Stay")}, {"quit", tr("Quit"), [this] { context_.quit(); }}}});
    }

    /// One press too many never closes the game.
    void go_back() override {}

    std::optional<GameRecord> saved_;
    bool has_more_games_ = false;
    std::optional<Message> player_;
    Message lessons_note_;
    bool has_new_puzzle_ = false;
    Position shown_{RuleSet::classic, Mark::x};
    BoardMotion motion_;
};

} // namespace

ScenePointer menu_scene(Context& context) {
    return std::make_shared<Menu>(context);
}

} // namespace ttt
