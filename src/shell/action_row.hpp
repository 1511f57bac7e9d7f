// A row of buttons in place of the prompts, for a scene whose choices are few.
#pragma once

#include "shell/context.hpp"
#include "ui/canvas.hpp"

namespace ttt {

class ActionRow {
public:
    explicit ActionRow(const Context& context) : context_(context) {}

    /// A pad's button for `shortcut` is shown on it.
    void add(Sentence label, Control control, std::optional<Command> shortcut = {});
    /// An icon alone. These go after all the others.
    void add_sign(Sprite icon, Sentence name, Control control);
    void draw(Canvas& canvas, Rect row) const;

private:
    static constexpr std::size_t most = 4;

    struct Entry {
        Sentence label;
        Control control;
        std::optional<Command> shortcut{};
        Sprite icon{};
    };

    const Context& context_;
    /// Held in place, so that drawing a frame needs no heap.
    std::array<Entry, most> buttons_;
    std::size_t button_count_ = 0;
    std::array<Entry, most> signs_;
    std::size_t sign_count_ = 0;
};

} // namespace ttt
