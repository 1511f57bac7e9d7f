// Strikes each note on its step, and lets it ring.
#include "audio/band.hpp"

#include "audio/synth.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace ttt {
namespace {

/// Of a note of full strength at full volume, as a share of the device's range. The music stays
/// well under the sounds.
constexpr float swing = 0.055F;
constexpr float under_speech = 0.2F;
/// A fade goes two thirds of its way in this time.
constexpr float fade_seconds = 0.22F;
constexpr float fade_step = 1 / (fade_seconds * sample_rate);
constexpr float inaudible = 0.002F;
/// A note has died to a third after so many steps.
constexpr double ring_steps = 2.6;

std::int64_t frames_in(Band::Duration time) {
    return static_cast<std::int64_t>(time.count() * sample_rate);
}

} // namespace

void Band::ask_for(Tune tune, float volume) {
    wanted_ = tune;
    volume_ = volume;
}

void Band::play_on() {
    frames_to_play_ = frames_in(plays_on_for);
}

void Band::give_way(Duration time) {
    frames_to_give_way_ = frames_in(time);
}

float Band::wanted_gain(std::int64_t frames) {
    const bool is_away = frames_to_play_.fetch_sub(frames) <= 0;
    const bool gives_way = frames_to_give_way_.fetch_sub(frames) > 0;
    if (is_away || wanted_ != playing_) {
        return 0;
    }
    return gain_of(volume_) * (gives_way ? under_speech : 1);
}

void Band::play(std::span<std::int16_t> stereo) {
    std::ranges::fill(stereo, 0);
    if (gain_ < inaudible && wanted_ != playing_) {
        playing_ = wanted_;
        step_ = frames_to_step_ = 0;
        partials_ = {};
    }
    const float wanted = wanted_gain(std::ssize(stereo) / 2);
    while (!stereo.empty() && std::max(gain_, wanted) >= inaudible) {
        if (frames_to_step_ == 0) {
            take_step();
        }
        std::array<float, 256> block{};
        const std::span mono =
            std::span(block).first(std::min({block.size(), stereo.size() / 2, frames_to_step_}));
        ring(mono);
        for (std::size_t i = 0; i < mono.size(); ++i) {
            gain_ += (wanted - gain_) * fade_step;
            stereo[2 * i] = stereo[2 * i + 1] =
                static_cast<std::int16_t>(mono[i] * gain_ * swing * INT16_MAX);
        }
        frames_to_step_ -= mono.size();
        stereo = stereo.subspan(2 * mono.size());
    }
}

void Band::take_step() {
    const Sheet& sheet = sheet_of(playing_);
    const auto [ratio, overtone, attack] = sheet.instrument;
    const double ring_seconds = ring_steps / sheet.steps_a_second;
    for (const auto [pitch, strength] : strikes_at(sheet, step_++)) {
        if (strength > 0) {
            strike(hertz_of(pitch), strength, ring_seconds, attack);
            strike(hertz_of(pitch) * ratio, strength * overtone, ring_seconds / 3, attack);
        }
    }
    frames_to_step_ = static_cast<std::size_t>(sample_rate / sheet.steps_a_second);
}

/// It takes the place of the faintest.
void Band::strike(double hertz, float strength, double ring_seconds, float attack_seconds) {
    const double turn = 2 * std::numbers::pi * hertz / sample_rate;
    const double decay = std::exp(-1 / (ring_seconds * sample_rate));
    *std::ranges::min_element(partials_, {},
                              [](const Partial& one) { return std::hypot(one.x, one.y); }) = {
        .x = strength,
        .cosine = static_cast<float>(decay * std::cos(turn)),
        .sine = static_cast<float>(decay * std::sin(turn)),
        .attack_step = 1 / (attack_seconds * sample_rate)};
}

/// All partials take each step together, since one alone would wait for its own last step.
void Band::ring(std::span<float> mono) {
    const auto silent = std::ranges::partition(partials_, [](const Partial& one) {
        return std::abs(one.x) + std::abs(one.y) >= inaudible;
    });
    for (float& sample : mono) {
        float sum = 0;
        for (auto& [x, y, cosine, sine, attack, attack_step] :
             std::span(partials_.begin(), silent.begin())) {
            attack = std::min(attack + attack_step, 1.0F);
            sum += attack * y;
            x = x * cosine - std::exchange(y, x * sine + y * cosine) * sine;
        }
        sample = sum;
    }
}

} // namespace ttt
