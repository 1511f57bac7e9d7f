#include "audio/mixer.hpp"

#include "audio/synth.hpp"

#include <SDL.h>

#include <cmath>

namespace ttt {
namespace {

/// 21 ms: soon enough to feel immediate, and seldom enough to cost little.
constexpr int buffer_samples = 1024;

/// SDL_mixer is loaded when it is first wanted. Linked in, it and its two dozen libraries for
/// music formats would hold up the first frame by about 9 ms.
template <class Function>
Function* mixer_function(const char* name) {
    static void* const library = SDL_LoadObject(TTT_MIXER_LIBRARY);
    return library == nullptr ? nullptr
                              : reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

#define MIXER(function) mixer_function<decltype(function)>(#function)

bool open_device() {
    auto* const open = MIXER(Mix_OpenAudioDevice);
    return open != nullptr && open(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) == 0;
}

} // namespace

Mixer::Mixer() : open_(open_device()) {}

Mixer::~Mixer() {
    if (open_) {
        MIXER(Mix_CloseAudio)();
    }
}

void Mixer::play(Sound sound, float volume) {
    if (!open_) {
        return;
    }
    Clip& clip = clips_[sound];
    if (clip.samples.empty()) {
        clip.samples = synthesise(sound);
        clip.chunk.abuf = reinterpret_cast<Uint8*>(clip.samples.data());
        clip.chunk.alen = static_cast<Uint32>(clip.samples.size() * sizeof(std::int16_t));
    }
    // The ear hears equal steps along a curve, not a line.
    clip.chunk.volume = static_cast<Uint8>(std::lround(MIX_MAX_VOLUME * std::pow(volume, 1.5F)));
    constexpr int any_channel = -1;
    constexpr int to_its_end = -1;
    MIXER(Mix_PlayChannelTimed)(any_channel, &clip.chunk, 0, to_its_end);
}

} // namespace ttt
