#include "audio/audio.hpp"

#include "audio/mixer.hpp"

#include <optional>
#include <utility>

namespace ttt {
namespace {

/// Long, because some speakers swallow the first sound after their device has been closed.
constexpr std::chrono::seconds rest_after{30};

} // namespace

Audio::Audio() : thread_([this](const std::stop_token& closing) { run(closing); }) {}

void Audio::wake() {
    const std::scoped_lock lock(mutex_);
    wanted_ = true;
    asked_.notify_one();
}

void Audio::play(Sound sound, float volume) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.insert(sound);
        volume_ = volume;
    }
    wake();
}

void Audio::run(const std::stop_token& closing) {
    std::optional<Mixer> mixer;
    while (!closing.stop_requested()) {
        std::unique_lock lock(mutex_);
        const bool wanted = asked_.wait_for(lock, closing, rest_after, [this] { return wanted_; });
        const std::set<Sound> sounds = std::exchange(waiting_, {});
        const float volume = volume_;
        wanted_ = false;
        lock.unlock();

        if (!wanted) {
            mixer.reset();
            continue;
        }
        if (!mixer) {
            mixer.emplace();
        }
        for (const Sound sound : sounds) {
            mixer->play(sound, volume);
        }
    }
}

} // namespace ttt
