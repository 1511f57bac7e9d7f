// The settings page.
#include "scenes/scenes.hpp"
#include "shell/key_caps.hpp"

namespace ttt {
namespace {

constexpr std::array off_on{tr("Off"), tr("On")};
constexpr std::array themes{tr("Dark"), tr("Light"), tr("High contrast"), tr("Paper")};
constexpr std::array paces{tr("Quick"), tr("Normal"), tr("Slow")};
constexpr std::array digit_orders{tr("Numpad: 7 8 9"), tr("Phone: 1 2 3")};
constexpr std::array section_names{tr("Look"), tr("Sound"), tr("Play"), tr("Language"), tr("Keys")};

class SettingsScene final : public Scene {
    enum class Group : std::uint8_t { look, sound, play, language, keys };

public:
    explicit SettingsScene(Context& context) : Scene(context, "settings", tr("Settings"), "rows") {}

    /// Down from a group's last row leads on into the next.
    void handle(const Action& action, const Tree& tree) override {
        const Action meant = action.for_menus();
        const bool goes_on = meant.is(Direction::down) || meant.is(Command::next_item);
        if (goes_on && group_ < Group::language &&
            tree.find("rows")->children.back()->id == focus_.current()) {
            context_.play(Cue::menu);
            show_group(static_cast<Group>(index_of(group_) + 1));
            return;
        }
        const bool rumbled = settings().rumble;
        Scene::handle(action, tree);
        if (settings().rumble && !rumbled) {
            context_.rumble(Rumble::move);
        }
    }

    View view() override {
        const auto select = [this](Group group) { show_group(group); };
        const View tabs = tab_row("group", tr("Group"), section_names,
                                  among(section_names.size(), group_, select));
        const View body = column({rows().id("rows"), help_of_focus()}).start().widest(width::list);
        return tabbed(tabs, body);
    }

private:
    View rows() {
        switch (group_) {
        case Group::look: return look();
        case Group::sound: return sound();
        case Group::play: return play();
        case Group::language: return languages();
        case Group::keys: break;
        }
        return keys();
    }

    View look() {
        return column({
            choice("fullscreen", tr("Fullscreen"), &Settings::fullscreen, off_on)
                .help(by_key_too(Command::fullscreen))
                .when(context_.host().can_go_fullscreen),
            choice("theme", tr("Theme"), &Settings::theme, themes, context_.look().theme)
                .help(tr("The look of the whole game. Paper has its own sounds too.")),
            percent<&Settings::text_size_percent, Settings::text_size_range>("text-size",
                                                                             tr("Text size"))
                .help(tr("Text grows, and the rest makes room for it.")),
            choice("motion", tr("Reduced motion"), &Settings::reduced_motion, off_on,
                   context_.look().reduced_motion)
                .help(tr("Things appear at once, and nothing shakes.")),
        });
    }

    View sound() {
        return column({
            percent<&Settings::volume_percent, Settings::volume_range>("volume", tr("Volume"))
                .help(tr("How loud the sounds are.")),
            percent<&Settings::music_percent, Settings::volume_range>("music", tr("Music"))
                .help(tr("How loud the music is, beside the sounds.")),
            choice("mute", tr("Mute"), &Settings::mute, off_on).help(by_key_too(Command::mute)),
            choice("speech", tr("Speech"), &Settings::speech, off_on)
                .help(tr("Everything that happens is spoken. {key} switches at any time.")
                          .with("key", key_name(context_, Command::speech))),
            choice("rumble", tr("Rumble"), &Settings::rumble, off_on)
                .help(tr("A gamepad shakes lightly on a move and a win."))
                .when(context_.host().can_rumble),
        });
    }

    View play() {
        return column({
            choice("pace", tr("Computer’s pace"), &Settings::pace, paces)
                .help(tr("How long the computer waits before it moves.")),
            choice("digits", tr("Top-row digits"), &Settings::digit_order, digit_orders)
                .help(tr("Which digits play the top row of the board.")),
            choice("values", tr("Show move values"), &Settings::move_values, off_on)
                .help(tr("Each cell shows how the game would end.")),
            choice("talk", tr("Rivals talk"), &Settings::rival_lines, off_on)
                .help(tr("Your rival says a few words about the game.")),
        });
    }

    View languages() {
        const View all = grid(is_upright() ? 2 : 3);
        for (const Language language : every<Language>()) {
            const bool is_chosen = language == settings().language;
            const Message name = language == Language::automatic
                                     ? tr("As the system")
                                     : Message::plain(own_names[language]);
            const View content =
                row({tick_picture(type::label).when(is_chosen), text(name)}).current(is_chosen);
            all.add(button({"language", index_of(language)}, content, [this, language] {
                context_.change(&Settings::language, language);
                // TRANSLATORS: Name your own language.
                context_.announce(tr("The language is now English."));
            }));
        }
        return all;
    }

    View keys() {
        const auto keys_of = [this](Id id, Device device) {
            return button(id, name_of_keys(device), opens<keys_scene>(device), type::body)
                .help(tr("With no numpad, the nine letters at the left of the keyboard play the "
                         "cells."));
        };
        const auto reset = [this] {
            ask(context_, {"reset-keys",
                           tr("Reset all keys and buttons?"),
                           tr("Each goes back to what it meant at first."),
                           {{"cancel", tr("Cancel")},
                            {"reset", tr("Reset"), [this] { context_.change_keys({}); }}}});
        };
        return column({keys_of("keyboard", Device::keyboard), keys_of("numpad", Device::numpad),
                       keys_of("gamepad", context_.pad()),
                       button("reset", tr("Reset all keys and buttons"), reset, type::body)});
    }

    /// `current` is given for a setting that follows the system until it is chosen.
    template <class Stored, class Value>
    View choice(Id id, Sentence name, Stored Settings::*setting, std::span<const Sentence> values,
                Value current) {
        const auto choose = [this, setting](Value value) {
            context_.change(setting, Stored(value));
        };
        return stepper(id, name, values[index_of(current)], among(values.size(), current, choose));
    }

    template <class Value>
    View choice(Id id, Sentence name, Value Settings::*setting, std::span<const Sentence> values) {
        return choice(id, name, setting, values, settings().*setting);
    }

    /// In steps of ten.
    template <int Settings::*setting, Range range>
    View percent(Id id, Sentence name) {
        const int current = settings().*setting;
        const auto choose = [this](int step) { context_.change(setting, range.least + 10 * step); };
        return stepper(
            id, name, names::percent.with("number", current),
            among((range.most - range.least) / 10 + 1, (current - range.least + 5) / 10, choose));
    }

    Message by_key_too(Command command) const {
        return context_.device() == Device::touch
                   ? Message()
                   : tr("{key} switches at any time.").with("key", key_name(context_, command));
    }

    void show_group(Group group) {
        group_ = group;
        if (focus_.current() != "group") {
            focus_.move_to(group_ == Group::language ? Id("language", index_of(settings().language))
                                                     : "rows");
        }
    }

    Group group_ = Group::look;
};

} // namespace

ScenePointer settings_scene(Context& context) {
    return std::make_shared<SettingsScene>(context);
}

} // namespace ttt
