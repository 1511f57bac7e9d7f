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
    double pitch;
    double start_seconds;
    double length_seconds;
};

/// X is two strokes and O one. All are in C major, as the tunes are. The last three are the
/// syllables of a rival who talks.
constexpr auto notes = std::to_array<Note>({
    {Cue::x, 72, 0, 0.16},         {Cue::x, 79, 0.07, 0.24},      {Cue::o, 67, 0, 0.32},
    {Cue::o, 74, 0, 0.20},         {Cue::refused, 55, 0, 0.12},   {Cue::refused, 53, 0.09, 0.18},
    {Cue::menu, 76, 0, 0.10},      {Cue::win, 72, 0, 0.30},       {Cue::win, 76, 0.12, 0.30},
    {Cue::win, 79, 0.24, 0.35},    {Cue::win, 84, 0.56, 0.90},    {Cue::win, 76, 0.56, 0.90},
    {Cue::loss, 69, 0, 0.35},      {Cue::loss, 64, 0.18, 0.35},   {Cue::loss, 57, 0.36, 0.80},
    {Cue::draw, 69, 0, 0.30},      {Cue::draw, 69, 0.2, 0.55},    {Cue::board, 60, 0, 0.45},
    {Cue::board, 67, 0.05, 0.40},  {Cue::board, 76, 0.10, 0.45},  {Cue::star, 76, 0, 0.25},
    {Cue::star, 79, 0.06, 0.30},   {Cue::star, 84, 0.12, 0.60},   {Cue::trophy, 67, 0, 0.20},
    {Cue::trophy, 72, 0.12, 0.20}, {Cue::trophy, 76, 0.24, 0.20}, {Cue::trophy, 79, 0.36, 0.30},
    {Cue::trophy, 76, 0.60, 0.15}, {Cue::trophy, 79, 0.72, 0.75}, {Cue::trophy, 84, 0.72, 0.75},
    {Cue::chat, 67, 0, 0.09},      {Cue::chat, 69, 0.11, 0.08},   {Cue::chat, 67, 0.21, 0.13},
    {Cue::cheer, 67, 0, 0.08},     {Cue::cheer, 72, 0.10, 0.08},  {Cue::cheer, 76, 0.20, 0.18},
    {Cue::sigh, 69, 0, 0.14},      {Cue::sigh, 64, 0.17, 0.26},
});

/// How a rival says a syllable. Pitches are in semitones.
struct Throat {
    double pitch;
    /// How far it slides up while the syllable lasts.
    double glide;
    double wobble;
    double wobbles_a_second;
    /// The strength of the second and the third harmonic.
    double second;
    double third;
};

/// A peep, a squeak, a mew, a yip, a hoot, a bubble and a beep.
constexpr Per<Level, Throat> throats{{{{16, 5, 0, 0, 0.05, 0},
                                       {12, 2, 0.6, 26, 0.2, 0},
                                       {5, -3, 0.3, 9, 0.55, 0.3},
                                       {3, 7, 0, 0, 0.4, 0.25},
                                       {-7, -1, 0.2, 6, 0.08, 0},
                                       {-10, 12, 1.5, 21, 0.15, 0},
                                       {0, 0, 0, 0, 0, 0.33}}}};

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

Wave spoken(const Note& note, double hertz, const Throat& throat) {
    Wave wave = silence_for(note);
    double phase = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const double progress = seconds_at(i) / note.length_seconds;
        const double wobble =
            std::sin(2 * std::numbers::pi * throat.wobbles_a_second * seconds_at(i));
        const double pitch =
            throat.pitch + throat.glide * (progress - 0.5) + throat.wobble * wobble;
        phase += 2 * std::numbers::pi * hertz * std::exp2(pitch / 12) / sample_rate;
        wave[i] = std::pow(std::sin(std::numbers::pi * progress), 2) *
                  (std::sin(phase) + throat.second * std::sin(2 * phase) +
                   throat.third * std::sin(3 * phase));
    }
    return wave;
}

Wave wave_of(const Note& note, const Sound& sound) {
    const double hertz = hertz_of(note.pitch + sound.step);
    if (sound.speaker) {
        return spoken(note, hertz, throats[*sound.speaker]);
    }
    if (sound.timbre == Timbre::mallet) {
        return struck(note, hertz);
    }
    const bool is_tune = note.cue >= Cue::win;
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
