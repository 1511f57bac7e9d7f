// The first screen.
#include "art/emblems.hpp"
#include "art/logo.hpp"
#include "board/board_cursor.hpp"
#include "learn/lesson.hpp"
#include "learn/puzzle_courses.hpp"
#include "scenes/scenes.hpp"
#include "text/match_words.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

class Menu final : public Scene {
public:
    explicit Menu(Context& context) : Scene(context, "menu", names::game, "computer") {}

    Staging staging() const override { return {.is_lit = true}; }

    void refresh() override {
        take_progress();
        take_saved_game();
    }

    void handle(const Action& action, const Tree& tree) override {
        const Action meant = action.for_menus();
        if (focus_.current() == "computer" &&
            (meant.is(Direction::left) || meant.is(Direction::right))) {
            Scene::handle({meant.is(Direction::left) ? Command::previous_page : Command::next_page,
                           action.device},
                          tree);
        } else if (!start_at_once(action)) {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        const Prompts prompts{Prompt::select(),
                              Prompt::for_tabs(tr("Rule set")),
                              {Command::hint, tr("Play now"), Prompt::Use::informs}};
        const View logo =
            drawing(draw_logo).role(ViewRole::heading).name(title()).height(height::tabs);
        if (is_upright()) {
            const View top = flow({logo.measure(250).roomy(76).grow(), player()});
            const View body = column({top, board().optional(), rule_sets(), buttons()});
            return page(body.gap(space::near).widest(width::column), prompts);
        }
        const View start =
            column({logo.roomy(96), buttons()}).gap(is_low() ? 8 : space::apart).widest(500);
        const View end =
            column({player(), board(), rule_sets()}).gap(is_low() ? 8 : space::near).widest(500);
        return page(row({start.grow(), end.grow()}).gap(screen().size().x / 16), prompts);
    }

private:
    View buttons() {
        constexpr float tall = 78;
        return column(
                   {
                       saved_ ? continue_row(*saved_) : View(),
                       computer(),
                       picture_button("two-players", Sprite::people, tr("Play a friend"),
                                      opens<two_players_scene>(), 28)
                           .roomy(tall),
                       button_row({
                                      picture_button("puzzles", Sprite::piece, tr("Puzzles"),
                                                     opens<puzzles_scene>())
                                          .help(has_new_puzzle_ ? tr("New one today")
                                                                : tr("Today’s is solved"))
                                          .paint(has_new_puzzle_ ? draw_news_dot : Painter()),
                                      picture_button("learn", Sprite::cap, tr("Learn"),
                                                     opens<lessons_scene>())
                                          .help(lessons_note_),
                                  })
                           .roomy(tall),
                       button_row({
                                      picture_button("records", Sprite::trophy, tr("Records"),
                                                     opens<records_scene>(), type::note),
                                      picture_button("settings", Sprite::gear, tr("Settings"),
                                                     opens<settings_scene>(), type::note),
                                  })
                           .add(icon_button("quit", Sprite::power, tr("Quit"), [this] { quit(); })
                                    .when(context_.host().can_quit))
                           .tallest(height::tabs),
                   })
            .gap(is_cramped() ? 10 : 18);
    }

    View rule_sets() {
        const auto choose = [this](RuleSet chosen) {
            context_.change(&Settings::rules, chosen);
            take_progress();
        };
        const RuleSet rules = settings().rules;
        const View chosen =
            picker("rules", tr("Rule set"), names::rule_sets[rules], among(rules, choose));
        const View brief = soft_text(names::rules_in_brief[rules], type::small)
                               .unspoken()
                               .padding(space::near, 0)
                               .reserve(50);
        return on_plate(column({chosen.help(names::rules_in_brief[rules]).turns_pages().roomy(0),
                                brief.optional()}))
            .gap(space::hair)
            .widest(440);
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
        const Message against = tr("{rules}, against {name}")
                                    .with("rules", names::rule_sets[settings().rules])
                                    .with("name", names::rivals[level]);
        const View content = row({
            face_picture({level, mood}).size(is_cramped() ? 76 : 104),
            text_lines({text(tr_as("the main button", "Play"), 36), soft_text(against)}),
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

    /// It is empty, with a ghost of the player's piece where the pointer is, or else in the middle.
    View board() {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            const Position position = empty();
            draw_board(canvas, square,
                       {.position = position,
                        .cursor = hovered().value_or(BoardCursor(position).place()),
                        .can_move = true});
        };
        return row({board_grid(empty(), context_.keypad(), {}, paint).grow()})
            .square(150, 480)
            .padding(12, 12);
    }

    Position empty() const { return {settings().rules, settings().letter}; }

    std::optional<Move> hovered() const {
        return place_under(focus_.hovered(), empty(), Device::mouse);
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
                empty().is_nested() && action.device == Device::touch ? std::nullopt : hovered();
        } else if (meant.is(Command::letter_x) || meant.is(Command::letter_o)) {
            context_.change(&Settings::letter, meant.is(Command::letter_x) ? Mark::x : Mark::o);
        } else if (digit != nullptr) {
            const Cell cell = context_.keypad().cell(digit->value);
            opening = empty().is_nested() ? std::nullopt : std::optional(Move(cell));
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
};

} // namespace

ScenePointer menu_scene(Context& context) {
    return std::make_shared<Menu>(context);
}

} // namespace ttt
