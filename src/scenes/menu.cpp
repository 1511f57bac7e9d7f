// The first screen.
#include "art/emblems.hpp"
#include "art/logo.hpp"
#include "board/board_cursor.hpp"
#include "learn/lesson.hpp"
#include "learn/puzzle_courses.hpp"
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

    View view() override {
        const Device device = context_.device();
        const Meaning shortcut = device == Device::keyboard ? Meaning(Digit{1}) : Command::hint;
        const Prompts prompts{Prompt::select(),
                              Prompt::for_tabs(tr("Rule set")),
                              {shortcut, tr("Play now"), Prompt::informs_if(!points(device))}};
        const View logo =
            drawing([align = is_upright() ? Align::middle : Align::start](
                        Canvas& canvas, const Rect& area) { draw_logo(canvas, area, align); });
        logo.role(ViewRole::heading).name(title()).height(height::tabs);
        if (is_upright()) {
            const View top = flow({logo.measure(250).roomy(height::button).grow(), player()});
            const View body = column({top, board().optional(), caption().optional(), buttons()});
            return page(body.widest(width::column), prompts);
        }
        const View start =
            column({logo.roomy(is_low() ? 0 : 100), buttons()}).widest(width::column);
        const View end = column({player(), board(), caption()}).widest(500);
        return page(row({start.grow(1.2F), end.grow()}).gap(screen().size().x / 22), prompts);
    }

private:
    View buttons() {
        const auto choose_rules = [this](std::size_t index) {
            context_.change(&Settings::rules, static_cast<RuleSet>(index));
            take_progress();
        };
        const auto tile = [](Id id, Sprite icon, Colour colour, Sentence label, const Message& note,
                             Act press) {
            const View picture =
                sprite({icon}, is_cramped() ? space::far : height::button).colour(colour);
            const View content =
                column({picture, text(label), soft_text(note, type::small).when(!is_cramped())});
            return button(id, content.gap(2), std::move(press)).padding(space::tight, 8);
        };
        const auto link = [](Id id, Sprite icon, Sentence label, Act press) {
            const View content = column({sprite({icon}, 36), text(label, type::small)});
            return button(id, content.gap(2), std::move(press)).roomy(is_low() ? 0 : 84);
        };
        const Palette& palette = colours();
        const View tabs = tab_row("rules", tr("Rule set"), names::rule_sets.values,
                                  index_of(settings().rules), choose_rules);
        const Sentence puzzle_note =
            has_new_puzzle_ ? tr("New one today") : tr("Today’s is solved");
        return column({
            saved_ ? continue_row(*saved_) : View(),
            tabs.turns_pages(),
            computer(),
            button_row({
                tile("two-players", Sprite::people, palette.x, tr("Two players"),
                     tr("Here, or by link"), opens<two_players_scene>()),
                tile("learn", Sprite::cap, palette.good, tr("Learn"), lessons_note_,
                     opens<lessons_scene>()),
                tile("puzzles", Sprite::piece, palette.o, tr("Puzzles"), puzzle_note,
                     opens<puzzles_scene>())
                    .paint(has_new_puzzle_ ? draw_news_dot : Painter()),
            }),
            button_row({
                link("help", Sprite::question, tr("Rules"), opens<rules_scene>(settings().rules)),
                link("records", Sprite::trophy, tr("Records"), opens<records_scene>()),
                link("settings", Sprite::gear, tr("Settings"), opens<settings_scene>()),
                link("quit", Sprite::power, tr("Quit"), [this] { quit(); })
                    .when(context_.host().can_quit),
            }),
        });
    }

    View continue_row(const GameRecord& saved) {
        const View label = text(continue_text(saved), type::label).grow();
        const auto resume = [this, &saved] {
            context_.replace(continued_game_scene(context_, saved));
        };
        const View more =
            button("more-games", tr("More"), opens<games_scene>(Listing::unfinished), type::body);
        return row(
            {button("continue", row({thumbnail(saved.game.position()), label}), resume).grow(),
             more.when(has_more_games_)});
    }

    View computer() {
        const Level level = settings().level;
        const Mood mood = screen().is_focused("computer") ? Mood::glad : Mood::calm;
        const Message rival = tr("{name} · {level}")
                                  .with("name", names::rivals[level])
                                  .with("level", names::levels[level]);
        const View content = row({
            face_picture({level, mood}).size(is_cramped() ? 76 : 100),
            text_lines({text(tr("Play the computer"), 30), soft_text(rival)}),
            sprite({Sprite::play}, space::far).optional(),
        });
        return button("computer", content,
                      [this] { context_.open(choose_letter_scene(context_)); });
    }

    /// Someone who plays alone is never asked who they are.
    View player() {
        const View content = row({sprite({Sprite::people}, 30), text(player_, type::note)});
        const View name = button("player", content, opens<players_scene>(std::nullopt));
        return name.help(tr("Who is playing?")).roomy(0).hug().when(!player_.sentence().empty());
    }

    View board() {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            draw_board(canvas, square, {shown_, motion_, {}, 0.5F, hovered(), true});
        };
        const Position empty(settings().rules, settings().letter);
        return board_grid(empty, context_.keypad(), {}, paint).square(150, 500);
    }

    View caption() {
        Passage words = names::rules_in_brief[settings().rules];
        if (!is_pad(context_.device()) && context_.device() != Device::numpad) {
            words.add_line(screen().is_for_fingers() ? tr("Tap the board to start.")
                                                     : tr("Click a cell to start."));
        }
        return soft_text(words).reserve(height::tabs);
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
        const Scenario scenario{.opener = opening ? std::optional(Opener::player) : std::nullopt};
        context_.replace(game_scene(context_, series, scenario, opening));
        return true;
    }

    void take_progress() {
        const Profile profile = context_.profile();
        const Course lessons = lesson_course(settings().rules, profile);
        lessons_note_ = tr("{done} of {total} done")
                            .with("done", lessons.solved(profile.progress))
                            .with("total", lessons.exercises.size());
        const std::vector<Player> listed = context_.players().listed();
        player_ = listed.size() > 1 ? player_text(profile.player, listed) : Message();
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
    Message player_;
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
