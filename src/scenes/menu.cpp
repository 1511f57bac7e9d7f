#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "text/rule_pictures.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

enum class Id : std::uint8_t {
    rule_set,
    resume,
    computer,
    two_players,
    rules,
    records,
    settings,
    quit
};

Message continue_label(const MatchState& saved) {
    const Setup& setup = saved.setup;
    const Sentence sentence =
        setup.computer ? tr("Continue: {rules}, {level}") : tr("Continue: {rules}, two players");
    return sentence.with("rules", names::rule_sets[setup.rules])
        .with("level", names::levels[setup.computer.value_or(Level::medium)]);
}

class Menu final : public Scene {
public:
    explicit Menu(Context& context)
        : Scene(context, Id::computer), pending_(context.archive.newest_unfinished()) {
        // Nearly always long enough for Continue to be there in the first frame.
        take_saved_game(20ms);
        show_board();
    }

    std::string_view name() const override { return "menu"; }
    bool is_busy() const override { return pending_.is_waiting(); }

    Next tick() override {
        take_saved_game(0ms);
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{index_of(context_.settings.rules), enum_count<RuleSet>};
        Next next = step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
        show_board();
        return next;
    }

    void draw(Canvas& canvas) const override {
        const Palette& palette = canvas.palette();
        const RuleSet rules = context_.settings.rules;
        const float height = saved_ ? 442 : 356;
        const MenuPage page(canvas, height);
        canvas.text(page.title, names::game,
                    {std::min(80.0F, page.title.h * 0.85F), palette.text, page.title_align});

        Stack stack(page.buttons, height);
        if (saved_) {
            draw_button(canvas, stack.next(64, 22), {continue_label(*saved_), Id::resume});
        }
        draw_tabs(canvas, stack.next(56, 6), Id::rule_set, names::rule_sets.values,
                  index_of(rules));
        canvas.text(stack.next(42, 14).inset(8, 0), names::rules_in_brief[rules],
                    {type::note, palette.soft_text, page.title_align});
        draw_button(canvas, stack.next(64, 14), {tr("Play the computer"), Id::computer});
        draw_button(canvas, stack.next(64, 38), {tr("Two players"), Id::two_players});
        const std::array more{Button{tr("Rules"), Id::rules}, Button{tr("Records"), Id::records},
                              Button{tr("Settings"), Id::settings}, Button{tr("Quit"), Id::quit}};
        draw_buttons(canvas, stack.next(58), more);

        draw_board(canvas, page.board, {shown_, motion_});
        draw_prompts(canvas, page.footer, context_.device, {{words::confirm_keys, tr("Select")}});
    }

private:
    void take_saved_game(std::chrono::milliseconds patience) {
        if (const auto answer = pending_.take(patience); answer && *answer) {
            saved_ = *answer;
            focus_.move_to(Id::resume, context_.timeline);
            show_board();
        }
    }

    /// The game that Continue leads to, or else a taste of the chosen rules.
    void show_board() {
        const RuleSet rules = context_.settings.rules;
        shown_ = saved_ && focus_.control() == Control(Id::resume)
                     ? saved_->game.position()
                     : game_of(rules, showcase_moves[rules]).position();
        motion_.show(shown_, context_.timeline);
    }

    Next choose(Control control) override {
        Settings& settings = context_.settings;
        switch (control.as<Id>()) {
        case Id::rule_set: settings.rules = static_cast<RuleSet>(control.index); break;
        case Id::resume:
            return saved_ ? Next::replace(resumed_match_scene(context_, *saved_)) : Next{};
        case Id::computer: return Next::replace(choose_letter_scene(context_));
        case Id::two_players:
            return Next::replace(
                new_match_scene(context_, context_.launch.setup_for(Opponent::human, settings)));
        case Id::rules: return Next::push(rules_scene(context_, settings.rules));
        case Id::records: return Next::push(records_scene(context_));
        case Id::settings: return Next::push(settings_scene(context_));
        case Id::quit: context_.quit = true; break;
        }
        return {};
    }

    /// One press too many never closes the game.
    Next go_back() override { return {}; }

    Pending<std::optional<MatchState>> pending_;
    std::optional<MatchState> saved_;
    Position shown_{RuleSet::classic, Mark::x};
    BoardMotion motion_;
};

} // namespace

std::unique_ptr<Scene> menu_scene(Context& context) {
    // Moves from the command line were checked against rules that may now be changed.
    context.launch.moves = {};
    return std::make_unique<Menu>(context);
}

} // namespace ttt
