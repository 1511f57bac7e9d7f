// Makes the samples of each cue from a table of notes.
#pragma once

#include "ui/feedback.hpp"

#include <cmath>
#include <cstdint>
#include <vector>

namespace ttt {

inline constexpr int sample_rate = 48'000;

/// A pitch is as in MIDI: 69 is the A at 440 Hz.
inline double hertz_of(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

/// For a volume from 0 to 1. The ear hears equal steps along a curve, not a line.
inline float gain_of(float volume) {
    return volume * std::sqrt(volume);
}

/// Mono samples that start and end in silence. Every cue comes out equally loud.
std::vector<std::int16_t> synthesise(Sound sound);

} // namespace ttt
