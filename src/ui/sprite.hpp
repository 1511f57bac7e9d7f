// The pictures in assets/sprites, each named as its file is.
#pragma once

#include "base/enums.hpp"

#include <cstdint>

namespace ttt {

enum class Sprite : std::uint8_t {
    x,
    o,
    x_dotted,
    o_dotted,
    x_pencil,
    o_pencil,
    stroke,
    tile,
    disc,
    diamond,
    arrow,
    triangle,
    undo,
    bulb,
    pause,
    star,
    play,
    people,
    question,
    trophy,
    gear,
    power,
    tick,
    cap,
    piece,
    share,
    pen,
    bin,
    warning,
    smile,
    grin,
    face_beginner,
    face_easy,
    face_medium,
    face_hard,
    face_expert,
    face_champion,
    face_master
};
template <>
inline constexpr auto
    enum_names<Sprite> = spelled("x", "o", "x-dotted", "o-dotted", "x-pencil", "o-pencil", "stroke",
                                 "tile", "disc", "diamond", "arrow", "triangle", "undo", "bulb",
                                 "pause", "star", "play", "people", "question", "trophy", "gear",
                                 "power", "tick", "cap", "piece", "share", "pen", "bin", "warning",
                                 "smile", "grin", "face-beginner", "face-easy", "face-medium",
                                 "face-hard", "face-expert", "face-champion", "face-master");

/// The others are shapes, which take the colour that they are drawn in.
constexpr bool has_own_colours(Sprite sprite) {
    return sprite >= Sprite::face_beginner;
}

} // namespace ttt
