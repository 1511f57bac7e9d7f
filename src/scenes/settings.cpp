// The settings page.
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

#include <span>

namespace ttt {
namespace {

/// A row's Id is its index in `rows`.
enum class Id : std::uint8_t { group = 100 };

constexpr std::array off_on{tr("Off"), tr("On")};
constexpr std::array themes{tr("Dark"), tr("Light"), tr("High contrast"), tr("Paper")};
constexpr std::array paces{tr("Quick"), tr("Normal"), tr("Slow")};
constexpr std::array digit_orders{tr("Numpad: 7 8 9"), tr("Phone: 1 2 3")};

struct Words {
    Sentence name;
    Sentence help;
};

/// One setting, seen as a list of values to step through.
struct Row {
    Words words;
    std::size_t count;
    std::size_t (*selected)(const Settings&);
    void (*select)(Context&, std::size_t);
    Message (*value)(const Settings&);
};

template <auto member, const auto& values>
constexpr Row named(Words words) {
    return {words, values.size(),
            [](const Settings& settings) { return static_cast<std::size_t>(settings.*member); },
            [](Context& context, std::size_t index) {
                using Value = std::remove_cvref_t<decltype(Settings{}.*member)>;
                context.change(member, static_cast<Value>(index));
            },
            [](const Settings& settings) { return Message(values[index_of(settings.*member)]); }};
}

template <auto member, Range range>
constexpr Row in_tens(Words words) {
    return {
        words, (range.most - range.least) / 10 + 1,
        [](const Settings& settings) {
            return static_cast<std::size_t>((settings.*member - range.least + 5) / 10);
        },
        [](Context& context, std::size_t index) {
            context.change(member, range.least + 10 * static_cast<int>(index));
        },
        [](const Settings& settings) { return names::percent.with("number", settings.*member); }};
}

constexpr std::array rows{
    named<&Settings::fullscreen, off_on>(
        {tr("Fullscreen"), tr("F11 or Alt+Enter switches at any time.")}),
    named<&Settings::theme, themes>(
        {tr("Theme"), tr("The look of the whole game. Paper has its own sounds too.")}),
    in_tens<&Settings::text_size_percent, Settings::text_size_range>(
        {tr("Text size"), tr("Text grows, and the rest makes room for it.")}),
    named<&Settings::reduced_motion, off_on>(
        {tr("Reduced motion"), tr("Things appear at once, and nothing shakes.")}),
    in_tens<&Settings::volume_percent, Settings::volume_range>(
        {tr("Volume"), tr("How loud the sounds are.")}),
    named<&Settings::mute, off_on>({tr("Mute"), tr("M switches at any time.")}),
    named<&Settings::rumble, off_on>(
        {tr("Rumble"), tr("A gamepad shakes lightly on a move and a win.")}),
    named<&Settings::pace, paces>(
        {tr("Computer’s pace"), tr("How long the computer waits before it moves.")}),
    named<&Settings::digit_order, digit_orders>(
        {tr("Top-row digits"), tr("Which digits play the top row of the board.")}),
    named<&Settings::move_values, off_on>(
        {tr("Show move values"), tr("Each cell shows how the game would end.")}),
    named<&Settings::rival_lines, off_on>(
        {tr("Rivals talk"), tr("Your rival says a few words about the game.")}),
};

constexpr std::array group_names{tr("Look"), tr("Sound"), tr("Play")};
/// Each group's first row, and then the end of the last.
constexpr std::array<std::size_t, group_names.size() + 1> group_starts{0, 4, 7, rows.size()};
constexpr std::size_t most_in_group = 4;

class SettingsScene final : public Scene {
public:
    explicit SettingsScene(Context& context) : Scene(context, {Id{}, Control::whole}) {}

    std::string_view name() const override { return "settings"; }

    Next handle(const Action& action, const DrawList& frame) override {
        const Action meant = action.for_menus();
        const bool goes_on = meant.is(Direction::down) || meant.is(Command::next_item);
        const std::size_t next_row = focus_.control().group + 1U;
        // Down from a group's last row leads on into the next.
        if (goes_on && next_row == group_starts[group_ + 1] && next_row < rows.size()) {
            context_.play(Cue::menu);
            return choose({Id::group, group_ + 1});
        }
        return step_tabs(action, Id::group, {group_, group_names.size()})
                   ? Next{}
                   : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TabbedPage page(canvas, tr("Settings"), Id::group, group_names, group_);
        Rect body = page.body.at_most(width::list, page.body.h);
        const float row_height = canvas.pressable(height::heading) + space::near;
        const Rect list =
            body.cut_top(std::min(most_in_group * row_height, body.h - height::button));
        const Settings& settings = context_.settings();
        for (std::size_t i = group_starts[group_]; i < group_starts[group_ + 1]; ++i) {
            const Row& row = rows[i];
            draw_stepper(
                canvas,
                list.row(i - group_starts[group_], most_in_group, space::near - space::hair),
                static_cast<Id>(i), row.words.name, row.value(settings),
                {row.selected(settings), row.count});
        }
        if (!is_on_tabs()) {
            canvas.text(body.cut_top(height::button), rows.at(focus_.control().group).words.help,
                        {type::note, canvas.palette().soft_text});
        }
        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, tr("Change"), Prompt::Use::informs},
                      Prompt::for_tabs(tr("Group")),
                      {Command::back, tr("Back")}});
    }

private:
    bool is_on_tabs() const { return focus_.control().as<Id>() == Id::group; }

    Next choose(Control control) override {
        if (control.as<Id>() == Id::group) {
            group_ = control.index;
            if (!is_on_tabs()) {
                focus_.move_to({static_cast<Id>(group_starts[group_]), Control::whole},
                               context_.timeline());
            }
            return {};
        }
        const bool rumbled = context_.settings().rumble;
        rows.at(control.group).select(context_, control.index);
        if (context_.settings().rumble && !rumbled) {
            context_.rumble(Rumble::move);
        }
        return {};
    }

    std::size_t group_ = 0;
};

} // namespace

ScenePointer settings_scene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace ttt
