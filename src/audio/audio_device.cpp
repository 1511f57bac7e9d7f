// Opens SDL's sound device, and feeds it from the mixer.
#include "audio/audio_device.hpp"

#include "audio/synth.hpp"

#include <utility>

namespace ttt {
namespace {

/// 21 ms: soon enough to feel immediate, and seldom enough to cost little.
constexpr Uint16 buffer_frames = 1024;

void fill_buffer(void* mixer, Uint8* buffer, int bytes) {
    const std::size_t frames = static_cast<std::size_t>(bytes) / sizeof(StereoFrame);
    static_cast<Mixer*>(mixer)->fill({reinterpret_cast<StereoFrame*>(buffer), frames});
}

} // namespace

AudioDevice::AudioDevice() : audio_started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    if (!audio_started_) {
        return;
    }
    SDL_AudioSpec format{};
    format.freq = sample_rate;
    format.format = AUDIO_S16SYS;
    format.channels = 2;
    format.samples = buffer_frames;
    format.callback = fill_buffer;
    format.userdata = &mixer_;
    id_ = SDL_OpenAudioDevice(nullptr, SDL_FALSE, &format, nullptr, 0);
    SDL_PauseAudioDevice(id_, SDL_FALSE);
    outputs_at_opening_ = SDL_GetNumAudioDevices(SDL_FALSE);
}

AudioDevice::~AudioDevice() {
    if (audio_started_) {
        SDL_CloseAudioDevice(id_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

bool AudioDevice::is_working() const {
    // On SDL 3 a lost default device goes on "playing", and shows only as one output fewer.
    return id_ != 0 && SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING &&
           SDL_GetNumAudioDevices(SDL_FALSE) >= outputs_at_opening_;
}

void AudioDevice::play(Sound sound, float volume) {
    if (!is_working()) {
        return;
    }
    // Made first, so that the device is not kept waiting for it.
    Playback playback(sound, volume);
    SDL_LockAudioDevice(id_);
    mixer_.add(std::move(playback));
    SDL_UnlockAudioDevice(id_);
}

} // namespace ttt
