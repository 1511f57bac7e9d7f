#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/game_words.hpp"
#include "ui/widgets.hpp"

#include <span>

namespace ttt {
namespace {

/// A row's Id is its index in `rows`.
enum class Id : std::uint8_t {};

/// One setting, seen as a list of values to step through.
struct Row {
    words::Setting words;
    std::size_t count;
    std::size_t (*selected)(const Settings&);
    void (*select)(Settings&, std::size_t);
    Phrase (*value)(const Settings&);
};

template <auto member, const auto& names>
constexpr Row named(words::Setting words) {
    return {words, names.size(),
            [](const Settings& settings) { return static_cast<std::size_t>(settings.*member); },
            [](Settings& settings, std::size_t index) {
                settings.*member =
                    static_cast<std::remove_cvref_t<decltype(settings.*member)>>(index);
            },
            [](const Settings& settings) { return Phrase(names[index_of(settings.*member)]); }};
}

template <auto member, Range range>
constexpr Row in_tens(words::Setting words) {
    return {words, (range.most - range.least) / 10 + 1,
            [](const Settings& settings) {
                return static_cast<std::size_t>((settings.*member - range.least + 5) / 10);
            },
            [](Settings& settings, std::size_t index) {
                settings.*member = range.least + 10 * static_cast<int>(index);
            },
            [](const Settings& settings) {
                return say(words::percent, arg("number", settings.*member));
            }};
}

constexpr std::array rows{
    named<&Settings::fullscreen, words::off_on>(words::fullscreen),
    named<&Settings::theme, words::themes>(words::theme),
    in_tens<&Settings::text_size_percent, Settings::text_size_range>(words::text_size),
    named<&Settings::reduced_motion, words::off_on>(words::reduced_motion),
    in_tens<&Settings::volume_percent, Settings::volume_range>(words::volume),
    named<&Settings::mute, words::off_on>(words::mute),
    named<&Settings::rumble, words::off_on>(words::rumble),
    named<&Settings::pace, words::paces>(words::pace),
    named<&Settings::digit_order, words::digit_orders>(words::digit_order),
    named<&Settings::move_values, words::off_on>(words::move_values),
};

class SettingsScene final : public Scene {
public:
    explicit SettingsScene(Context& context) : Scene(context, {Id{}, Control::whole}) {}

    std::string_view name() const override { return "settings"; }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        Rect body = page.body.at_most(660, 780);
        draw_heading(canvas, body.cut_top(page.is_tight ? 42 : 72), words::settings);
        canvas.text(body.cut_bottom(page.is_tight ? 30 : 48),
                    rows.at(focus_.control().group).words.help,
                    {type::note, canvas.palette().soft_text});
        const Settings& settings = context_.settings;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Row& row = rows[i];
            draw_stepper(canvas, body.row(i, rows.size(), page.is_tight ? 5 : 8),
                         static_cast<Id>(i), row.words.name, row.value(settings),
                         {row.selected(settings), row.count});
        }
        draw_prompts(
            canvas, page.footer, context_.device,
            {{words::confirm_keys, words::change}, {words::back_keys, words::back, Command::back}});
    }

private:
    Next choose(Control control) override {
        const bool rumbled = context_.settings.rumble;
        rows.at(control.group).select(context_.settings, control.index);
        if (context_.settings.rumble && !rumbled) {
            context_.feedback.rumble = Rumble::move;
        }
        return {};
    }
};

} // namespace

std::unique_ptr<Scene> settings_scene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace ttt
