#pragma once

#include "ui/feedback.hpp"

#include <SDL_mixer.h>

#include <map>

namespace ttt {

/// An open audio device, or silence if there is none.
class Mixer {
public:
    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// `volume` is from 0 to 1.
    void play(Sound sound, float volume);

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        Mix_Chunk chunk{};
    };

    bool open_;
    std::map<Sound, Clip> clips_;
};

} // namespace ttt
