// The recipe of each sound.
#include "audio/synth.hpp"

#include "base/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ttt {
namespace {

struct Note {
    Cue cue;
    /// As in MIDI: 69 is the A at 440 Hz.
    double pitch;
    double start_seconds;
    double length_seconds;
};

/// X is two strokes and O one. The endings wait for the move's own sound to pass.
constexpr std::array<Note, 16> notes{{
    {Cue::x, 72, 0, 0.16},
    {Cue::x, 79, 0.07, 0.24},
    {Cue::o, 67, 0, 0.32},
    {Cue::o, 74, 0, 0.20},
    {Cue::refused, 55, 0, 0.12},
    {Cue::refused, 53, 0.09, 0.18},
    {Cue::menu, 76, 0, 0.10},
    {Cue::win, 72, 0.22, 0.30},
    {Cue::win, 76, 0.31, 0.30},
    {Cue::win, 79, 0.40, 0.35},
    {Cue::win, 84, 0.52, 0.80},
    {Cue::loss, 67, 0.25, 0.35},
    {Cue::loss, 63, 0.41, 0.35},
    {Cue::loss, 60, 0.57, 0.70},
    {Cue::draw, 69, 0.25, 0.30},
    {Cue::draw, 69, 0.43, 0.55},
}};

/// The root mean square, over a cue's loudest 50 ms. Four cues at once still do not clip.
constexpr double loudness = 0.09;
constexpr std::size_t loudness_window = sample_rate / 20;

/// Samples of one note, from its start.
using Wave = std::vector<double>;

Wave silence_for(const Note& note) {
    return Wave(static_cast<std::size_t>(note.length_seconds * sample_rate));
}

double seconds_at(std::size_t sample) {
    return static_cast<double>(sample) / sample_rate;
}

/// A soft mallet on a wooden bar: a pure tone, and two overtones that die away first.
Wave struck(const Note& note, double hertz) {
    constexpr double attack_seconds = 0.005;
    Wave wave = silence_for(note);
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const double seconds = seconds_at(i);
        const double phase = 2 * std::numbers::pi * hertz * seconds;
        const double left = 1 - seconds / note.length_seconds;
        const double decay = left * left * left;
        const double overtones = 0.25 * std::sin(2 * phase) + 0.12 * decay * std::sin(4 * phase);
        wave[i] =
            std::min(seconds / attack_seconds, 1.0) * decay * (std::sin(phase) + decay * overtones);
    }
    return wave;
}

/// Lead on paper: a tone whose pitch is thrown about until it is a hiss, and that swells with the
/// speed of the hand. With hardly any `roughness` it is someone whistling.
Wave drawn(const Note& note, double hertz, double roughness) {
    constexpr std::size_t grain = 12;
    Random random(Seed{1});
    Wave wave = silence_for(note);
    double phase = 0;
    double stray = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        if (i % grain == 0) {
            stray = roughness * (2 * static_cast<double>(random.fraction()) - 1);
        }
        phase += 2 * std::numbers::pi * hertz * (1 + stray) / sample_rate;
        const double progress = seconds_at(i) / note.length_seconds;
        const double swell = std::sin(std::numbers::pi * std::sqrt(progress));
        wave[i] = swell * swell * std::sin(phase);
    }
    return wave;
}

Wave wave_of(const Note& note, const Sound& sound) {
    const double hertz = 440 * std::exp2((note.pitch + sound.step - 69) / 12);
    if (sound.timbre == Timbre::mallet) {
        return struck(note, hertz);
    }
    const bool is_tune = note.cue == Cue::win || note.cue == Cue::loss || note.cue == Cue::draw;
    return is_tune ? drawn(note, 2 * hertz, 0.05) : drawn(note, 3 * hertz, 1.6);
}

void add_note(Wave& wave, const Note& note, const Sound& sound) {
    const Wave part = wave_of(note, sound);
    const auto first = static_cast<std::size_t>(note.start_seconds * sample_rate);
    wave.resize(std::max(wave.size(), first + part.size()));
    for (std::size_t i = 0; i < part.size(); ++i) {
        wave[first + i] += part[i];
    }
}

double loudest_stretch(const std::vector<double>& wave) {
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const double leaving = i < loudness_window ? 0 : wave[i - loudness_window];
        energy += wave[i] * wave[i] - leaving * leaving;
        most = std::max(most, energy);
    }
    return std::sqrt(most / loudness_window);
}

} // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
    std::vector<double> wave;
    for (const Note& note : notes) {
        if (note.cue == sound.cue) {
            add_note(wave, note, sound);
        }
    }
    const double gain = INT16_MAX * loudness / loudest_stretch(wave);
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [gain](double value) {
        return static_cast<std::int16_t>(value * gain);
    });
    return samples;
}

} // namespace ttt
