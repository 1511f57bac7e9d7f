// Pans each sound, and adds them up.
#include "audio/mixer.hpp"

#include "audio/synth.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace ttt {
namespace {

/// The ear hears equal steps along a curve, not a line.
constexpr float volume_curve = 1.5F;
/// More at once would only be noise, and would clip.
constexpr std::size_t most_at_once = 8;

/// Panning turns the far side down, so that a centred sound is as loud as it would be in mono.
std::vector<StereoFrame> panned(const std::vector<std::int16_t>& samples, float pan) {
    const float left = std::min(1 - pan, 1.0F);
    const float right = std::min(1 + pan, 1.0F);
    std::vector<StereoFrame> frames(samples.size());
    std::ranges::transform(samples, frames.begin(), [=](float sample) {
        return StereoFrame{static_cast<std::int16_t>(sample * left),
                           static_cast<std::int16_t>(sample * right)};
    });
    return frames;
}

} // namespace

Playback::Playback(Sound sound, float volume)
    : frames_(panned(synthesise(sound), sound.pan)),
      volume_(static_cast<int>(std::lround(SDL_MIX_MAXVOLUME * std::pow(volume, volume_curve)))) {}

void Playback::add_next_to(std::span<StereoFrame> output) {
    const std::size_t count = std::min(output.size(), frames_.size() - played_);
    SDL_MixAudioFormat(reinterpret_cast<Uint8*>(output.data()),
                       reinterpret_cast<const Uint8*>(frames_.data() + played_), AUDIO_S16SYS,
                       static_cast<Uint32>(count * sizeof(StereoFrame)), volume_);
    played_ += count;
}

void Mixer::add(Playback playback) {
    std::erase_if(playing_, [](const Playback& old) { return old.has_ended(); });
    if (playing_.size() < most_at_once) {
        playing_.push_back(std::move(playback));
    }
}

void Mixer::fill(std::span<StereoFrame> output) {
    std::ranges::fill(output, StereoFrame{});
    for (Playback& playback : playing_) {
        playback.add_next_to(output);
    }
}

} // namespace ttt
