// The first screen.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "text/rule_pictures.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float title_size = 80;
constexpr float more_width = 96;

enum class Id : std::uint8_t {
    rule_set,
    resume,
    more_games,
    computer,
    two_players,
    rules,
    records,
    settings,
    quit
};

Message continue_label(const Setup& setup) {
    const std::optional<Level> level = setup.level();
    return (level ? tr("Continue: {rules}, {level}") : tr("Continue: {rules}, two players"))
        .with("rules", names::rule_sets[setup.rules])
        .with("level", level ? names::levels[*level] : Sentence{});
}

class Menu final : public Scene {
public:
    explicit Menu(Context& context) : Scene(context, Id::computer) {}

    std::string_view name() const override { return "menu"; }
    bool is_busy() const override { return is_refreshing_; }

    void enter() override {
        take_saved_game();
        context_.store().refresh();
        is_refreshing_ = true;
    }

    Next tick() override {
        if (is_refreshing_ && !context_.store().is_refreshing()) {
            is_refreshing_ = false;
            take_saved_game();
        }
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{index_of(context_.settings().rules), enum_count<RuleSet>};
        Next next = step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
        show_board();
        return next;
    }

    void draw(Canvas& canvas) const override {
        const Palette& palette = canvas.palette();
        const RuleSet rules = context_.settings().rules;
        const float button = canvas.pressable(height::button);
        const float low_button = canvas.pressable(height::tabs);
        const StackRow rows[]{{saved_ ? button : 0, saved_ ? space::apart : 0},
                              {low_button, space::tight},
                              {type::heading, space::near},
                              {button, space::near},
                              {button, space::far},
                              {low_button}};
        const MenuPage page(canvas, height_of(rows));
        canvas.text(page.title, names::game,
                    {std::min(title_size, page.title.h * 0.85F), palette.text, page.title_align});

        const auto [resume, tabs, brief, computer, two_players, others] = stack(page.buttons, rows);
        if (saved_) {
            draw_continue(canvas, resume, saved_->setup());
        }
        draw_tabs(canvas, tabs, Id::rule_set, names::rule_sets.values, index_of(rules));
        canvas.text(brief.inset(space::tight, 0), names::rules_in_brief[rules],
                    {type::note, palette.soft_text, page.title_align});
        draw_button(canvas, computer, {tr("Play the computer"), Id::computer});
        draw_button(canvas, two_players, {tr("Two players"), Id::two_players});
        const std::array buttons{Button{tr("Rules"), Id::rules}, Button{tr("Records"), Id::records},
                                 Button{tr("Settings"), Id::settings},
                                 Button{tr("Quit"), Id::quit}};
        draw_buttons(canvas, others,
                     std::span(buttons).first(buttons.size() - (context_.host().can_quit ? 0 : 1)));

        draw_board(canvas, page.board, {shown_, motion_});
        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, tr("Select"), Prompt::Use::informs}});
    }

private:
    void draw_continue(Canvas& canvas, Rect row, const Setup& setup) const {
        const bool has_more = context_.store().unfinished().size() > 1;
        const Rect more = row.cut_right(has_more ? more_width : 0);
        row.cut_right(has_more ? space::near : 0);
        draw_button(canvas, row, {continue_label(setup), Id::resume});
        if (has_more) {
            draw_button(canvas, more, {tr("More"), Id::more_games}, type::body);
        }
    }

    void take_saved_game() {
        const Games& unfinished = context_.store().unfinished();
        if (!unfinished.empty() && !saved_) {
            focus_.move_to(Id::resume, context_.timeline());
        }
        saved_ = unfinished.empty() ? std::nullopt : std::optional(unfinished.front());
        const Id focused = focus_.control().as<Id>();
        if ((focused == Id::resume && !saved_) ||
            (focused == Id::more_games && unfinished.size() < 2)) {
            focus_.move_to(saved_ ? Id::resume : Id::computer, context_.timeline());
        }
        show_board();
    }

    /// The game that Continue leads to, or else a taste of the chosen rules.
    void show_board() {
        const RuleSet rules = context_.settings().rules;
        shown_ = saved_ && focus_.control() == Control(Id::resume)
                     ? saved_->game.position()
                     : game_of(rules, showcase_moves[rules]).position();
        motion_.show(shown_, context_.timeline());
    }

    Next choose(Control control) override {
        const Settings& settings = context_.settings();
        switch (control.as<Id>()) {
        case Id::rule_set:
            context_.change(&Settings::rules, static_cast<RuleSet>(control.index));
            break;
        case Id::resume:
            return saved_ ? Next::replace(continued_game_scene(context_, *saved_)) : Next{};
        case Id::more_games: return Next::push(games_scene(context_, Listing::unfinished));
        case Id::computer: return Next::replace(choose_letter_scene(context_));
        case Id::two_players:
            return Next::replace(
                game_scene(context_, {context_.openers().setup_for(Opponent::human, settings)}));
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
    bool is_refreshing_ = false;
    Position shown_{RuleSet::classic, Mark::x};
    BoardMotion motion_;
};

} // namespace

ScenePointer menu_scene(Context& context) {
    return std::make_unique<Menu>(context);
}

} // namespace ttt
