// The settings page.
#include "scenes/scenes.hpp"
#include "shell/key_caps.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

#include <span>

namespace ttt {
namespace {

constexpr std::array off_on{tr("Off"), tr("On")};
constexpr std::array themes{tr("Dark"), tr("Light"), tr("High contrast"), tr("Paper")};
constexpr std::array paces{tr("Quick"), tr("Normal"), tr("Slow")};
constexpr std::array digit_orders{tr("Numpad: 7 8 9"), tr("Phone: 1 2 3")};

constexpr Sentence by_key_too = tr("{key} switches at any time.");

struct Words {
    Sentence name;
    Sentence help;
    /// For the {key} in the help.
    std::optional<Command> shortcut{};
    /// It is shown only on a system that has this.
    bool Host::*needs = nullptr;
};

/// One setting, seen as a list of values to step through.
struct Row {
    Words words;
    std::size_t count;
    std::size_t (*selected)(const Context&);
    void (*select)(Context&, std::size_t);
    Message (*value)(const Context&);
};

/// `in_force` is for a setting that follows the system until it is chosen.
template <auto member, const auto& values, auto in_force = nullptr>
constexpr Row named(Words words) {
    constexpr auto current = [](const Context& context) {
        if constexpr (std::is_null_pointer_v<decltype(in_force)>) {
            return context.settings().*member;
        } else {
            return context.look().*in_force;
        }
    };
    using Current = decltype(current);
    return {words, values.size(),
            [](const Context& context) { return index_of(Current()(context)); },
            [](Context& context, std::size_t index) {
                using Value = std::remove_cvref_t<decltype(Settings{}.*member)>;
                context.change(member, Value(static_cast<decltype(Current()(context))>(index)));
            },
            [](const Context& context) { return Message(values[index_of(Current()(context))]); }};
}

template <auto member, Range range>
constexpr Row in_tens(Words words) {
    return {words, (range.most - range.least) / 10 + 1,
            [](const Context& context) {
                return static_cast<std::size_t>((context.settings().*member - range.least + 5) /
                                                10);
            },
            [](Context& context, std::size_t index) {
                context.change(member, range.least + 10 * static_cast<int>(index));
            },
            [](const Context& context) {
                return names::percent.with("number", context.settings().*member);
            }};
}

constexpr std::array setting_rows{
    named<&Settings::fullscreen, off_on>(
        {tr("Fullscreen"), by_key_too, Command::fullscreen, &Host::can_go_fullscreen}),
    named<&Settings::theme, themes, &Look::theme>(
        {tr("Theme"), tr("The look of the whole game. Paper has its own sounds too.")}),
    in_tens<&Settings::text_size_percent, Settings::text_size_range>(
        {tr("Text size"), tr("Text grows, and the rest makes room for it.")}),
    named<&Settings::reduced_motion, off_on, &Look::reduced_motion>(
        {tr("Reduced motion"), tr("Things appear at once, and nothing shakes.")}),
    in_tens<&Settings::volume_percent, Settings::volume_range>(
        {tr("Volume"), tr("How loud the sounds are.")}),
    named<&Settings::mute, off_on>({tr("Mute"), by_key_too, Command::mute}),
    named<&Settings::speech, off_on>(
        {tr("Speech"), tr("Everything that happens is spoken. {key} switches at any time."),
         Command::speech}),
    named<&Settings::rumble, off_on>(
        {tr("Rumble"), tr("A gamepad shakes lightly on a move and a win."), {}, &Host::can_rumble}),
    named<&Settings::pace, paces>(
        {tr("Computer’s pace"), tr("How long the computer waits before it moves.")}),
    named<&Settings::digit_order, digit_orders>(
        {tr("Top-row digits"), tr("Which digits play the top row of the board.")}),
    named<&Settings::move_values, off_on>(
        {tr("Show move values"), tr("Each cell shows how the game would end.")}),
    named<&Settings::rival_lines, off_on>(
        {tr("Rivals talk"), tr("Your rival says a few words about the game.")}),
};

constexpr std::array section_names{tr("Look"), tr("Sound"), tr("Play"), tr("Language"), tr("Keys")};
/// Each group of rows' first, and then the end of the last.
constexpr std::array<std::size_t, 4> group_starts{0, 4, 8, setting_rows.size()};
constexpr std::size_t language_group = 3;
constexpr std::size_t keys_group = 4;
constexpr std::array devices{Device::keyboard, Device::numpad, Device::xbox};
constexpr std::size_t most_in_group = 4;

class SettingsScene final : public Scene {
    /// A row's Id is its index in `setting_rows`.
    enum class Id : std::uint8_t { group = 100, language, device, reset };

public:
    explicit SettingsScene(Context& context) : Scene(context, {}) {
        focus_ = Focus(first_of_group());
    }

    std::string_view name() const override { return "settings"; }

    Message title() const override { return tr("Settings"); }
    Passage about_focus() const override { return help(); }

    Next handle(const Action& action, const DrawList& frame) override {
        const Action meant = action.for_menus();
        const bool goes_on = meant.is(Direction::down) || meant.is(Command::next_item);
        const std::size_t next_row = shown_from(focus_.control().group + 1U);
        // Down from a group's last row leads on into the next.
        if (goes_on && group_ < language_group &&
            next_row == shown_from(group_starts[group_ + 1])) {
            context_.play(Cue::menu);
            return choose({Id::group, group_ + 1});
        }
        return step_tabs(action, Id::group, {group_, section_names.size()})
                   ? Next{}
                   : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TabbedPage page(canvas, tr("Settings"), Id::group, section_names, group_);
        const Rect body = page.body.at_most(width::list, page.body.h);
        if (group_ == language_group) {
            draw_languages(canvas, body);
        } else {
            draw_rows(canvas, body);
        }
        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, group_ < language_group ? tr("Change") : tr("Select"),
                       Prompt::Use::informs},
                      Prompt::for_tabs(tr("Group")),
                      {Command::back, tr("Back")}});
    }

private:
    /// The first row from that one on that does anything here.
    std::size_t shown_from(std::size_t row) const {
        while (row < setting_rows.size() && setting_rows[row].words.needs != nullptr &&
               !(context_.host().*setting_rows[row].words.needs)) {
            ++row;
        }
        return row;
    }

    Message help() const {
        if (const std::size_t row = focus_.control().group; row < setting_rows.size()) {
            const Words& words = setting_rows.at(row).words;
            if (words.help == by_key_too && context_.device() == Device::touch) {
                return {};
            }
            return words.help.with("key",
                                   words.shortcut ? key_name(context_, *words.shortcut) : "");
        }
        return group_ == keys_group ? tr("With no numpad, the nine letters at the left of the "
                                         "keyboard play the cells.")
                                    : Sentence{};
    }

    void draw_rows(Canvas& canvas, Rect body) const {
        const float row_height = canvas.pressable(height::heading) + space::near;
        const Rect list =
            body.cut_top(std::min(most_in_group * row_height, body.h - height::button));
        const auto place = [&list](std::size_t i) {
            return list.row(i, most_in_group, space::near - space::hair);
        };
        if (group_ == keys_group) {
            for (std::size_t i = 0; i < devices.size(); ++i) {
                draw_button(canvas, place(i), {name_of_keys(devices.at(i)), {Id::device, i}},
                            type::body);
            }
            draw_button(canvas, place(devices.size()),
                        {tr("Reset all keys and buttons"), Id::reset}, type::body);
        } else {
            std::size_t shown = 0;
            for (std::size_t at = shown_from(group_starts.at(group_));
                 at < group_starts.at(group_ + 1); at = shown_from(at + 1)) {
                const Row& row = setting_rows.at(at);
                draw_stepper(canvas, place(shown++), static_cast<Id>(at), row.words.name,
                             row.value(context_), {row.selected(context_), row.count});
            }
        }
        canvas.text(body.cut_top(height::button).inset(0, space::hair), help(),
                    {type::note, canvas.palette().soft_text});
    }

    void draw_languages(Canvas& canvas, Rect body) const {
        const std::size_t columns = canvas.is_upright() ? 2 : 3;
        const std::size_t lines = (enum_count<Language> + columns - 1) / columns;
        const Rect grid = body.cut_top(std::min(
            static_cast<float>(lines) * (canvas.pressable(height::heading) + space::near), body.h));
        for (const Language language : every<Language>()) {
            const std::size_t i = index_of(language);
            Rect place = grid.row(i / columns, lines, space::near - space::hair)
                             .column(i % columns, columns, space::near - space::hair);
            const Message name = language == Language::automatic
                                     ? tr("As the system")
                                     : Message::plain(own_names[language]);
            const bool is_ticked = language == context_.settings().language;
            draw_button(canvas, place, {name, {Id::language, i}, is_ticked ? height::line : 0},
                        type::body);
            if (is_ticked) {
                draw_tick(canvas,
                          place.cut_left(height::small_button).at_most(type::label, type::label));
            }
        }
    }

    Control first_of_group() const {
        if (group_ == language_group) {
            return {Id::language, index_of(context_.settings().language)};
        }
        return group_ == keys_group
                   ? Control(Id::device)
                   : Control(static_cast<Id>(shown_from(group_starts.at(group_))), Control::whole);
    }

    Next ask_to_reset() {
        const auto reset = [this] {
            context_.change_keys({});
            return Next{};
        };
        return Next::push(question_scene(context_, {"reset-keys",
                                                    tr("Reset all keys and buttons?"),
                                                    tr("Each goes back to what it meant at first."),
                                                    {tr("Cancel")},
                                                    {tr("Reset"), reset}}));
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::group:
            group_ = control.index;
            if (focus_.control().as<Id>() != Id::group) {
                focus_.move_to(first_of_group(), context_.timeline());
            }
            return {};
        case Id::language:
            context_.change(&Settings::language, static_cast<Language>(control.index));
            // TRANSLATORS: Name your own language.
            context_.announce(tr("The language is now English."));
            return {};
        case Id::device:
            return Next::push(keys_scene(context_, is_pad(devices.at(control.index))
                                                       ? context_.pad()
                                                       : devices.at(control.index)));
        case Id::reset: return ask_to_reset();
        }
        const bool rumbled = context_.settings().rumble;
        setting_rows.at(control.group).select(context_, control.index);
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
