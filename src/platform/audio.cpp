#include "platform/audio.hpp"

#include "ui/synth.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace ttt {
namespace {

/// Long, because some speakers swallow the first sound after their device has been closed.
constexpr std::chrono::seconds rest_after{30};
/// 21 ms: soon enough to feel immediate, and seldom enough to cost little.
constexpr int buffer_samples = 1024;

class Mixer {
public:
    Mixer()
        : open_(Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) ==
                0) {}
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() {
        if (open_) {
            Mix_CloseAudio();
        }
    }

    void play(Sound sound, float volume) {
        if (!open_) {
            return;
        }
        Clip& clip = clips_[sound];
        if (!clip.chunk) {
            clip.samples = synthesise(sound);
            const auto bytes = static_cast<Uint32>(clip.samples.size() * sizeof(std::int16_t));
            clip.chunk.reset(
                Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()), bytes));
        }
        // The ear hears equal steps along a curve, not a line.
        Mix_Volume(-1, static_cast<int>(std::lround(MIX_MAX_VOLUME * std::pow(volume, 1.5F))));
        Mix_PlayChannel(-1, clip.chunk.get(), 0);
    }

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{nullptr, Mix_FreeChunk};
    };

    bool open_;
    std::map<Sound, Clip> clips_;
};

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
