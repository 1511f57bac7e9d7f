// The first screen.
#include "board/board_cursor.hpp"
#include "board/board_view.hpp"
#include "learn/lesson.hpp"
#include "learn/puzzle_courses.hpp"
#include "scenes/scenes.hpp"
#include "shell/logo.hpp"
#include "shell/menu_buttons.hpp"
#include "shell/menu_layout.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/rule_pictures.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

/// Of the marks that show what a rule set is like.
constexpr float showcase_opacity = 0.5F;
constexpr float more_width = 96;

float gap_in(const Rect& row) {
    return row.w < width::column ? space::near - space::hair : space::near;
}

class Menu final : public Scene {
    enum class Id : std::uint8_t {
        player,
        rule_set,
        resume,
        more_games,
        computer,
        two_players,
        learn,
        puzzles,
        rules,
        records,
        settings,
        quit
    };

    struct Icon {
        Sprite sprite;
        Sentence label;
        Id id;
    };

    static constexpr std::array icons{Icon{Sprite::question, tr("Rules"), Id::rules},
                                      Icon{Sprite::trophy, tr("Records"), Id::records},
                                      Icon{Sprite::gear, tr("Settings"), Id::settings},
                                      Icon{Sprite::power, tr("Quit"), Id::quit}};

public:
    explicit Menu(Context& context) : Scene(context, Id::computer) { show_board(); }

    std::string_view name() const override { return "menu"; }
    Message title() const override { return names::game; }
    Passage about_focus() const override {
        return focus_.control() == Control(Id::player) ? tr("Who is playing?") : Sentence{};
    }

    Next refresh() override {
        take_progress();
        take_saved_game();
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        focus_.track_pointer(action, frame);
        if (std::optional<Next> game = start_at_once(action)) {
            return std::move(*game);
        }
        const Choice tabs{index_of(context_.settings().rules), enum_count<RuleSet>};
        Next next = step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
        show_board();
        return next;
    }

    void draw(Canvas& canvas) const override {
        const MenuLayout layout(canvas, saved_.has_value(), player_.has_value());
        const RuleSet rules = context_.settings().rules;
        draw_logo(canvas, layout.title, canvas.is_upright() ? Align::middle : Align::left);
        if (saved_) {
            draw_continue(canvas, layout.resume, *saved_);
        }
        draw_tabs(canvas, layout.rule_sets, Id::rule_set, names::rule_sets.values, index_of(rules));
        draw_rival_button(canvas, layout.computer, context_.settings().level, Id::computer);
        draw_ways(canvas, layout.ways);
        const std::size_t count = icons.size() - (context_.host().can_quit ? 0 : 1);
        for (std::size_t i = 0; i < count; ++i) {
            draw_icon_button(canvas, layout.icons.column(i, count, gap_in(layout.icons)),
                             icons[i].sprite, {icons[i].label, icons[i].id});
        }
        if (player_) {
            draw_player_button(canvas, layout.player, *player_, Id::player);
        }
        draw_starting_board(canvas, layout);

        const Device device = context_.device();
        const Meaning shortcut = device == Device::keyboard ? Meaning(Digit{1}) : Command::hint;
        draw_prompts(canvas, layout.footer, context_,
                     {{Command::confirm, tr("Select"), Prompt::Use::informs},
                      Prompt::for_tabs(tr("Rule set")),
                      {shortcut, tr("Play now"), Prompt::informs_if(!points(device))}});
    }

private:
    void draw_continue(Canvas& canvas, Rect row, const GameRecord& saved) const {
        const Rect more = row.cut_right(has_more_games_ ? more_width : 0);
        row.cut_right(has_more_games_ ? space::near : 0);
        draw_continue_button(canvas, row, saved, Id::resume);
        if (has_more_games_) {
            draw_button(canvas, more, {tr("More"), Id::more_games}, type::body);
        }
    }

    void draw_ways(Canvas& canvas, const Rect& row) const {
        const Palette& palette = canvas.palette();
        const auto tile = [&](std::size_t index) { return row.column(index, 3, gap_in(row)); };
        draw_tile(canvas, tile(0), {tr("Two players"), Id::two_players}, Sprite::people, palette.x,
                  tr("Here, or by link"));
        draw_tile(canvas, tile(1), {tr("Learn"), Id::learn}, Sprite::cap, palette.good,
                  lessons_note_);
        draw_tile(canvas, tile(2), {tr("Puzzles"), Id::puzzles}, Sprite::piece, palette.o,
                  has_new_puzzle_ ? tr("New one today") : tr("Today’s is solved"));
        if (has_new_puzzle_) {
            const Vec2 corner{tile(2).right() - type::least, row.y + type::least};
            canvas.image(Rect::around(corner, type::least, type::least), {Sprite::disc},
                         palette.star);
        }
    }

    /// Under the pointer it is empty, as the game will be.
    void draw_starting_board(Canvas& canvas, const MenuLayout& layout) const {
        const Settings& settings = context_.settings();
        BoardView view{shown_, motion_};
        view.opacity = showcase_opacity;
        view.cursor = hovered();
        view.can_move = true;
        draw_board(canvas, layout.board, view);
        add_board_targets(canvas, layout.board, shown_);
        Passage caption = names::rules_in_brief[settings.rules];
        if (!is_pad(context_.device()) && context_.device() != Device::numpad) {
            caption.add_line(canvas.is_for_fingers() ? tr("Tap the board to start.")
                                                     : tr("Click a cell to start."));
        }
        canvas.text(layout.caption, caption, {type::note, canvas.palette().soft_text});
    }

    std::optional<Move> hovered() const { return place_under(focus_, shown_, Device::mouse); }

    /// Against the last rival, with no questions. A cell that is pointed at is the first move.
    std::optional<Next> start_at_once(const Action& action) {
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
            return std::nullopt;
        }
        const Series series{context_.setup_for(Opponent::computer)};
        if (opening) {
            return Next::replace(game_scene_opened_with(context_, series, *opening));
        }
        context_.play(Cue::menu, step::on);
        return Next::replace(game_scene(context_, series));
    }

    void take_progress() {
        const Profile profile = context_.profile();
        const Course lessons = lesson_course(context_.settings().rules, profile);
        lessons_note_ = tr("{done} of {total} done")
                            .with("done", lessons.solved(profile.progress))
                            .with("total", lessons.exercises.size());
        // Someone who plays alone is never asked who they are.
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
            focus_.move_to(Id::resume, context_.timeline());
        }
        saved_ = offered.empty() ? std::nullopt : std::optional(offered.front());
        const Id focused = focus_.control().as<Id>();
        if ((focused == Id::resume && !saved_) || (focused == Id::more_games && !has_more_games_)) {
            focus_.move_to(saved_ ? Id::resume : Id::computer, context_.timeline());
        }
    }

    void show_board() {
        const Settings& settings = context_.settings();
        shown_ = hovered() ? Position(settings.rules, settings.letter)
                           : game_of(settings.rules, showcase_moves[settings.rules]).position();
        motion_.show(shown_, context_.timeline());
    }

    Next choose(Control control) override {
        const Settings& settings = context_.settings();
        switch (control.as<Id>()) {
        case Id::rule_set:
            context_.change(&Settings::rules, static_cast<RuleSet>(control.index));
            take_progress();
            break;
        case Id::resume:
            return saved_ ? Next::replace(continued_game_scene(context_, *saved_)) : Next{};
        case Id::more_games: return Next::push(games_scene(context_, Listing::unfinished));
        case Id::computer: return Next::push(choose_letter_scene(context_));
        case Id::player: return Next::push(players_scene(context_));
        case Id::two_players: return Next::push(two_players_scene(context_));
        case Id::learn: return Next::push(lessons_scene(context_));
        case Id::puzzles: return Next::push(puzzles_scene(context_));
        case Id::rules: return Next::push(rules_scene(context_, settings.rules));
        case Id::records: return Next::push(records_scene(context_));
        case Id::settings: return Next::push(settings_scene(context_));
        case Id::quit: return ask_to_quit();
        }
        return {};
    }

    Next ask_to_quit() {
        const auto quit = [this] {
            context_.quit();
            return Next{};
        };
        if (!context_.store().has_failed()) {
            return quit();
        }
        return Next::push(question_scene(
            context_,
            {"quit",
             tr("Quit without saving?"),
             tr("Your latest changes could not be saved. The game keeps trying while it is open."),
             {tr("Stay")},
             {tr("Quit"), quit}}));
    }

    /// One press too many never closes the game.
    Next go_back() override { return {}; }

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
    return std::make_unique<Menu>(context);
}

} // namespace ttt
