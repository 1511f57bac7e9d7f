// The row along the bottom that says which key does what. It is also the mouse's buttons.
#pragma once

#include "text/control_words.hpp"
#include "ui/action.hpp"
#include "ui/canvas.hpp"

#include <initializer_list>
#include <optional>

namespace ttt {

struct Prompt {
    const words::KeyNames& keys;
    Message label;
    /// What a click does; nothing for a prompt that only informs.
    std::optional<Command> command{};
    bool enabled = true;
};

void draw_prompts(Canvas& canvas, const Rect& area, Device device,
                  std::initializer_list<Prompt> prompts);

/// One key or button, centred on a point.
void draw_key_cap(Canvas& canvas, Vec2 middle, const words::KeyNames& keys, Device device,
                  bool enabled = true);

} // namespace ttt
