// The row along the bottom that says which key does what. For a mouse or a finger, it is buttons.
#pragma once

#include "shell/context.hpp"
#include "view/widgets.hpp"

namespace ttt {

namespace icon {
inline constexpr Image back{.sprite = Sprite::arrow, .stretch = {-1, 1}};
inline constexpr Image redo{.sprite = Sprite::undo, .stretch = {-1, 1}};
} // namespace icon

struct Prompt {
    enum class Use : std::uint8_t {
        /// Not shown to a mouse or a finger, for which it would only say "click".
        informs,
        /// Shown only to a pad and a numpad: everyone knows what Enter does.
        obvious,
        button,
        /// A button that comes and goes while the pointer is on the one before it.
        guest,
        disabled,
        /// Only its key is left.
        unlisted,
        hidden,
        /// Both shoulder buttons. Other devices go to the tabs themselves, and are not shown it.
        shoulders
    };

    bool is_button() const {
        return use == Use::button || use == Use::guest || use == Use::disabled;
    }

    /// A button's must be a command.
    Meaning meaning;
    Message label;
    Use use = Use::button;
    /// On a finger's button, where there is the height for it.
    std::optional<Image> icon{};
    /// Also while it is disabled, to say why. With none, the scene handles the key.
    Act act{};

    static Prompt select() { return {Command::confirm, tr("Select"), Use::obvious}; }
    static Prompt back() { return {Command::back, tr("Back")}; }
    /// For a screen that has a button of its own for that.
    static Prompt back_by_key() { return {Command::back, tr("Back"), Use::informs}; }
    static Prompt for_tabs(Sentence label) { return {Command::next_page, label, Use::shoulders}; }
    static Use informs_if(bool shown) { return shown ? Use::informs : Use::hidden; }
    static Use shown_if(bool shown) { return shown ? Use::button : Use::hidden; }
    static Use listed_if(bool shown) { return shown ? Use::button : Use::unlisted; }
    static Use button_if(bool enabled) { return enabled ? Use::button : Use::disabled; }
};

using Prompts = std::initializer_list<Prompt>;

View prompt_row(const Context& context, Prompts prompts);
View with_margins(View page);
/// A body that scrolls if it must, over a footer such as that row.
View framed_page(View body, View footer);

/// A button that also has a key. A pad's is shown on it.
View button_with_key(const Context& context, Id id, Wording label, std::optional<Command> key,
                     Act press);

} // namespace ttt
