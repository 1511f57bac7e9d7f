// What the keys and buttons are called.
#pragma once

#include "text/phrase.hpp"

#include <array>

namespace ttt::words {

/// By pointer, keyboard, numpad, and Xbox, PlayStation and Nintendo pad.
using KeyNames = std::array<Sentence, 6>;

/// These three are drawn as their shapes.
inline constexpr Sentence cross_button = "Cross";
inline constexpr Sentence circle_button = "Circle";
inline constexpr Sentence triangle_button = "Triangle";

inline constexpr Sentence in_settings = "Settings";

inline constexpr KeyNames place_keys{"Click", "1-9", "1-9", "A", cross_button, "A"};
inline constexpr KeyNames move_keys{"Point", "Arrows", "8 2 4 6", "D-pad", "D-pad", "D-pad"};
inline constexpr KeyNames confirm_keys{"Click", "Enter", "Enter", "A", cross_button, "A"};
inline constexpr KeyNames back_keys{"Button", "Esc", "0", "B", circle_button, "B"};
inline constexpr KeyNames undo_keys{"Button", "U", "−", "LB", "L1", "L"};
inline constexpr KeyNames redo_keys{"Button", "Ctrl+Y", "+", "RB", "R1", "R"};
inline constexpr KeyNames previous_keys{"Button", "Left", "4", "LB", "L1", "L"};
inline constexpr KeyNames next_keys{"Button", "Right", "6", "RB", "R1", "R"};
inline constexpr KeyNames hint_keys{"Button", "H", "*", "Y", triangle_button, "Y"};
inline constexpr KeyNames fullscreen_keys{in_settings, "F11",       in_settings,
                                          in_settings, in_settings, in_settings};
inline constexpr KeyNames mute_keys{in_settings, "M",         in_settings,
                                    in_settings, in_settings, in_settings};

} // namespace ttt::words
