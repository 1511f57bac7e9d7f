// SDL2_mixer on the default device.
#pragma once

#include "audio/band.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <vector>

namespace ttt {

/// An open mixer costs processor time even in silence, but some speakers swallow the first sound
/// after it has been closed.
inline constexpr std::chrono::seconds close_mixer_when_away_for =
    Band::plays_on_for + std::chrono::seconds(5);

/// SDL2_mixer has one device, so there is one of these at a time. SDL's audio starts and stops with
/// it, so that each has a new connection to the sound server.
class Mixer {
public:
    /// The device is fed so many frames at a time. The band plays on the music stream.
    Mixer(int frames_at_once, Band& band);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// False if it did not open, or has since been unplugged or lost its server.
    bool is_working() const { return is_open_ && !has_lost_output_; }
    /// `volume` is from 0 to 1. Does nothing unless the device is working and a channel is free.
    void play(Sound sound, float volume);

private:
    /// A chunk only points at its samples, which must outlast its playing.
    struct Channel {
        std::vector<std::int16_t> samples;
        std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{nullptr, Mix_FreeChunk};
    };

    static int watch_outputs(void* mixer, SDL_Event* event);

    bool has_started_audio_;
    bool is_open_;
    std::atomic<bool> has_lost_output_ = false;
    std::array<Channel, MIX_CHANNELS> channels_;
};

} // namespace ttt
