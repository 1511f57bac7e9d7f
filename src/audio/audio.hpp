// The game's way to make a sound. Each system has its own audio_*.cpp.
#pragma once

#include "audio/band.hpp"

#include <memory>

namespace ttt {

/// Plays sounds, or nothing while there is no device. No call waits for the device.
class Audio {
public:
    Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// The player is here: have the device ready, and the music playing.
    void wake();
    /// `volume` is from 0 to 1.
    void play(Sound sound, float volume);
    Band& band();

private:
    struct State;

    std::shared_ptr<State> state_;
};

} // namespace ttt
