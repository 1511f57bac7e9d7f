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
enum class Id : std::uint8_t {};

constexpr std::array off_on{tr("Off"), tr("On")};
constexpr std::array themes{tr("Dark"), tr("Light"), tr("High contrast")};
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
    named<&Settings::theme, themes>({tr("Theme"), tr("The colours of the whole game.")}),
    in_tens<&Settings::text_size_percent, Settings::text_size_range>(
        {tr("Text size"), tr("Text grows as far as the window has room.")}),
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
};

constexpr Vec2 largest{660, 780};

constexpr float tallest_for_fingers = 1000;

class SettingsScene final : public Scene {
public:
    explicit SettingsScene(Context& context) : Scene(context, {Id{}, Control::whole}) {}

    std::string_view name() const override { return "settings"; }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        Rect body =
            page.body.at_most(largest.x, canvas.is_for_fingers() ? tallest_for_fingers : largest.y);
        draw_heading(canvas, body.cut_top(page.is_tight ? type::heading : height::heading),
                     tr("Settings"));
        canvas.text(body.cut_bottom(page.is_tight ? height::line : height::two_lines),
                    rows.at(focus_.control().group).words.help,
                    {type::note, canvas.palette().soft_text});
        const Settings& settings = context_.settings();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Row& row = rows[i];
            draw_stepper(
                canvas,
                body.row(i, rows.size(),
                         page.is_tight || canvas.is_for_fingers() ? space::hair : 2 * space::hair),
                static_cast<Id>(i), row.words.name, row.value(settings),
                {row.selected(settings), row.count});
        }
        draw_prompts(
            canvas, page.footer, context_,
            {{Command::confirm, tr("Change"), Prompt::Use::informs}, {Command::back, tr("Back")}});
    }

private:
    Next choose(Control control) override {
        const bool rumbled = context_.settings().rumble;
        rows.at(control.group).select(context_, control.index);
        if (context_.settings().rumble && !rumbled) {
            context_.rumble(Rumble::move);
        }
        return {};
    }
};

} // namespace

ScenePointer settings_scene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace ttt
