// Plays a tune as the device asks for it.
#pragma once

#include "audio/tunes.hpp"

#include <atomic>
#include <chrono>
#include <span>

namespace ttt {

/// Notes ring on across the end of a tune, so there is no loop to hear a click in, and every change
/// of loudness is a fade. `play` is for the device's thread, and the rest for any other.
class Band {
public:
    using Duration = std::chrono::duration<double>;

    /// With no sign of the player for so long, it fades out.
    static constexpr std::chrono::seconds plays_on_for{25};

    /// `volume` is from 0 to 1. The tune that is playing fades out first.
    void ask_for(Tune tune, float volume);
    /// The player is here.
    void play_on();
    /// To speech that lasts so long.
    void give_way(Duration time);

    /// Fills both sides.
    void play(std::span<std::int16_t> stereo);

private:
    /// A sine that dies away: a point that spirals in.
    struct Partial {
        float x = 0;
        float y = 0;
        float cosine = 0;
        float sine = 0;
        float attack = 0;
        float attack_step = 0;
    };

    void strike(double hertz, float strength, double ring_seconds, float attack_seconds);
    void take_step();
    void ring(std::span<float> mono);
    float wanted_gain(std::int64_t frames);

    std::atomic<Tune> wanted_ = Tune::menu;
    std::atomic<float> volume_ = 0;
    std::atomic<std::int64_t> frames_to_play_ = 0;
    std::atomic<std::int64_t> frames_to_give_way_ = 0;

    Tune playing_ = Tune::menu;
    std::size_t step_ = 0;
    std::size_t frames_to_step_ = 0;
    float gain_ = 0;
    std::array<Partial, 32> partials_{};
};

} // namespace ttt
