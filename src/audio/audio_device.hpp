// SDL's default audio device, fed by a mixer.
#pragma once

#include "audio/mixer.hpp"

#include <SDL.h>

namespace ttt {

/// SDL's audio starts and stops with it, so that each device has a new connection to the server.
class AudioDevice {
public:
    AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    /// False if it did not open, or has since been unplugged or lost its server.
    bool is_working() const;
    /// `volume` is from 0 to 1. Does nothing unless the device is working.
    void play(Sound sound, float volume);

private:
    Mixer mixer_;
    bool audio_started_;
    SDL_AudioDeviceID id_ = 0;
    int outputs_at_opening_ = 0;
};

} // namespace ttt
