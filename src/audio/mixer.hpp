// Adds up the sounds that are playing into one stereo stream.
#pragma once

#include "ui/feedback.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace ttt {

struct StereoFrame {
    std::int16_t left = 0;
    std::int16_t right = 0;

    bool operator==(const StereoFrame&) const = default;
};

/// One sound, and how far it has been played.
class Playback {
public:
    /// `volume` is from 0 to 1.
    Playback(Sound sound, float volume);

    void add_next_to(std::span<StereoFrame> output);
    std::size_t length() const { return frames_.size(); }
    bool has_ended() const { return played_ == frames_.size(); }

private:
    std::vector<StereoFrame> frames_;
    std::size_t played_ = 0;
    /// From 0 to SDL_MIX_MAXVOLUME.
    int volume_;
};

class Mixer {
public:
    void add(Playback playback);
    /// Never touches the heap, so that the device's own thread may call it.
    void fill(std::span<StereoFrame> output);

private:
    std::vector<Playback> playing_;
};

} // namespace ttt
