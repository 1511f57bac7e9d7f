// The sizes and spacings that every screen is laid out with, in units.
#pragma once

namespace ttt {

namespace type {
/// No window shows text smaller than this many points, with a little for rounding.
inline constexpr float least_points = 12.01F;
inline constexpr float small = 18;
inline constexpr float note = 20;
inline constexpr float body = 22;
inline constexpr float label = 24;
inline constexpr float button = 26;
inline constexpr float headline = 32;
inline constexpr float heading = 42;
inline constexpr float title = 60;
} // namespace type

namespace space {
inline constexpr float hair = 4;
inline constexpr float tight = 6;
inline constexpr float near = 14;
inline constexpr float apart = 24;
inline constexpr float far = 38;
} // namespace space

namespace height {
inline constexpr float small_button = 46;
inline constexpr float tabs = 56;
inline constexpr float button = 64;
} // namespace height

namespace width {
/// A column of buttons or of a few lines of text.
inline constexpr float column = 540;
inline constexpr float list = 700;
inline constexpr float page = 1080;
} // namespace width

namespace corner {
inline constexpr float row = 14;
inline constexpr float card = 24;
} // namespace corner

} // namespace ttt
