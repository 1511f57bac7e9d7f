// The row along the bottom that says which key does what. For a mouse or a finger, it is buttons.
#pragma once

#include "shell/context.hpp"
#include "ui/canvas.hpp"

namespace ttt {

struct Prompt {
    enum class Use : std::uint8_t {
        informs,
        button,
        disabled,
        hidden,
        /// Both shoulder buttons. Other devices go to the tabs themselves, and are not shown it.
        shoulders
    };

    bool is_button() const { return use == Use::button || use == Use::disabled; }

    /// A button's must be a command.
    Meaning meaning;
    Message label;
    Use use = Use::button;

    static Prompt for_tabs(Sentence label) { return {Command::next_page, label, Use::shoulders}; }
    static Use informs_if(bool shown) { return shown ? Use::informs : Use::hidden; }
    static Use button_if(bool enabled) { return enabled ? Use::button : Use::disabled; }
};

void draw_prompts(Canvas& canvas, const Rect& area, const Context& context,
                  std::initializer_list<Prompt> prompts);

/// "Select" and "Back".
void draw_usual_prompts(Canvas& canvas, const Rect& area, const Context& context);

} // namespace ttt
