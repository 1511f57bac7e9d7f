// The music, written down.
#pragma once

#include "ui/feedback.hpp"

#include <string_view>

namespace ttt {

/// A struck tone, with one overtone that dies away sooner.
struct Instrument {
    double overtone_ratio;
    float overtone_strength;
    float attack_seconds;
};

/// Notes are the white keys, by their letters: C to B upwards from middle C, and c to b an octave
/// higher. So no tune clashes with a sound, or with the tune that it gives way to.
struct Sheet {
    double steps_a_second;
    Instrument instrument;
    /// The root of each bar's chord.
    std::string_view chords;
    /// For each step of a bar: 1, 3, 5 or 8 for that note of the chord, or a dot.
    std::string_view accompaniment;
    /// For each step of each bar, a note or a dot. A space ends a bar.
    std::string_view melody;
};

const Sheet& sheet_of(Tune tune);

struct Strike {
    double pitch;
    float strength;
};

/// The bass, the accompaniment and the melody; one that is silent has no strength. The steps go on
/// for ever, and every third time round the melody rests.
std::array<Strike, 3> strikes_at(const Sheet& sheet, std::size_t step);

} // namespace ttt
