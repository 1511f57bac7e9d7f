// The screen that is being declared.
#pragma once

#include "view/focus.hpp"

namespace ttt {

/// While one lives, the functions of view/widgets.hpp add their nodes to its tree.
class Screen {
public:
    /// `least_control` is the height and width that a finger needs, or zero.
    Screen(Tree& tree, const Canvas& canvas, Focus& focus, Vec2 size, float least_control)
        : tree_(tree), canvas_(canvas), focus_(focus), size_(size), least_control_(least_control) {
        current = this;
    }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { current = nullptr; }
    friend const Screen& screen() { return *current; }

    Tree& tree() const { return tree_; }
    const Canvas& canvas() const { return canvas_; }
    Focus& focus() const { return focus_; }
    Seconds now() const { return canvas_.now(); }
    bool is_focused(Id id) const { return focus_.current() == id; }

    /// The window, in units.
    Vec2 size() const { return size_; }
    bool is_for_fingers() const { return least_control_ > 0; }
    float least_control() const { return least_control_; }

private:
    static inline const Screen* current = nullptr;

    Tree& tree_;
    const Canvas& canvas_;
    Focus& focus_;
    Vec2 size_;
    float least_control_;
};

const Screen& screen();

/// A length that grows as the text does.
inline float scaled(float length) {
    return length * screen().tree().text_scale();
}

inline const Palette& colours() {
    return screen().canvas().palette();
}

/// Whether the window is too narrow, or too tall, for things to go side by side.
inline bool is_upright() {
    const Vec2 size = screen().size();
    return size.y > size.x * (size.x < scaled(790) ? 0.85F : 1.15F);
}

/// Whether it is short of height, for the size of its text.
inline bool is_low() {
    return screen().size().y < scaled(660);
}

inline bool is_cramped() {
    return is_low() || is_upright();
}

} // namespace ttt
