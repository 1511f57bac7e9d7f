// Makes the samples of each cue from a table of notes.
#pragma once

#include "ui/feedback.hpp"

#include <cstdint>
#include <vector>

namespace ttt {

inline constexpr int sample_rate = 48'000;

/// Mono samples that start and end in silence. Every cue comes out equally loud.
std::vector<std::int16_t> synthesise(Sound sound);

} // namespace ttt
