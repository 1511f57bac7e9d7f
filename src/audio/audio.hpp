#pragma once

#include "ui/feedback.hpp"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace ttt {

/// Plays the cues, or nothing if there is no device. Opening one can take long, so all of
/// SDL_mixer lives on a thread of its own; and an open one costs CPU even in silence, so it is
/// closed when the player has been away a while.
class Audio {
public:
    Audio();

    /// The player is here: have the device ready.
    void wake();
    /// `volume` is from 0 to 1.
    void play(Sound sound, float volume);

private:
    void run(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    bool wanted_ = false;
    /// A set, because the same sound twice in one instant would only be louder.
    std::set<Sound> waiting_;
    float volume_ = 1;
    std::jthread thread_;
};

} // namespace ttt
