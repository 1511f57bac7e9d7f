// What the keys and buttons are called.
#pragma once

#include "base/message.hpp"

#include <array>

namespace ttt::words {

/// By pointer, keyboard, numpad, and Xbox, PlayStation and Nintendo pad.
using KeyNames = std::array<Sentence, 6>;

/// These three are drawn as their shapes.
inline constexpr Sentence cross_button = tr("Cross");
inline constexpr Sentence circle_button = tr("Circle");
inline constexpr Sentence triangle_button = tr("Triangle");

inline constexpr Sentence in_settings = tr("Settings");

inline constexpr KeyNames place_keys{tr("Click"), tr("1-9"),    tr("1-9"),
                                     tr("A"),     cross_button, tr("A")};
inline constexpr KeyNames move_keys{tr("Point"), tr("Arrows"), tr("8 2 4 6"),
                                    tr("D-pad"), tr("D-pad"),  tr("D-pad")};
inline constexpr KeyNames confirm_keys{tr("Click"), tr("Enter"),  tr("Enter"),
                                       tr("A"),     cross_button, tr("A")};
inline constexpr KeyNames back_keys{tr("Button"), tr("Esc"),     tr("0"),
                                    tr("B"),      circle_button, tr("B")};
inline constexpr KeyNames undo_keys{tr("Button"), tr("U"), tr("−"), tr("LB"), tr("L1"), tr("L")};
inline constexpr KeyNames redo_keys{tr("Button"), tr("Ctrl+Y"), tr("+"),
                                    tr("RB"),     tr("R1"),     tr("R")};
inline constexpr KeyNames previous_keys{tr("Button"), tr("Left"), tr("4"),
                                        tr("LB"),     tr("L1"),   tr("L")};
inline constexpr KeyNames next_keys{tr("Button"), tr("Right"), tr("6"),
                                    tr("RB"),     tr("R1"),    tr("R")};
inline constexpr KeyNames hint_keys{tr("Button"), tr("H"),         tr("*"),
                                    tr("Y"),      triangle_button, tr("Y")};
inline constexpr KeyNames fullscreen_keys{in_settings, tr("F11"),   in_settings,
                                          in_settings, in_settings, in_settings};
inline constexpr KeyNames mute_keys{in_settings, tr("M"),     in_settings,
                                    in_settings, in_settings, in_settings};

} // namespace ttt::words
