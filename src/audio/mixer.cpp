// Gives each sound a channel of its own, with its volume and its place between the speakers.
#include "audio/mixer.hpp"

#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>

namespace ttt {
namespace {

constexpr int speakers = 2;

/// Panning turns the far side down, so that a centred sound is as loud as it would be in mono.
Uint8 level_of_side(float pan_towards_it) {
    return static_cast<Uint8>(std::lround(UINT8_MAX * std::min(1 + pan_towards_it, 1.0F)));
}

std::vector<std::int16_t> on_both_sides(const std::vector<std::int16_t>& mono) {
    std::vector<std::int16_t> stereo(speakers * mono.size());
    for (std::size_t i = 0; i < stereo.size(); ++i) {
        stereo[i] = mono[i / speakers];
    }
    return stereo;
}

void play_band(void* band, Uint8* bytes, int size) {
    static_cast<Band*>(band)->play({reinterpret_cast<std::int16_t*>(bytes),
                                    static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

} // namespace

Mixer::Mixer(int frames_at_once, Band& band)
    : has_started_audio_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
      // No change of format is allowed, so SDL converts for a device that wants another.
      is_open_(has_started_audio_ && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, speakers,
                                                         frames_at_once, nullptr, 0) == 0) {
    if (is_open_) {
        SDL_AddEventWatch(watch_outputs, this);
        Mix_HookMusic(play_band, &band);
    }
}

Mixer::~Mixer() {
    if (is_open_) {
        SDL_DelEventWatch(watch_outputs, this);
        Mix_HookMusic(nullptr, nullptr);
        channels_ = {};
        Mix_CloseAudio();
    }
    if (has_started_audio_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

/// SDL2_mixer keeps its device's id to itself, so only this event tells that the device has gone.
int Mixer::watch_outputs(void* mixer, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) {
        static_cast<Mixer*>(mixer)->has_lost_output_ = true;
    }
    return 0;
}

void Mixer::play(Sound sound, float volume) {
    constexpr int any_group = -1;
    const int free = is_working() ? Mix_GroupAvailable(any_group) : -1;
    if (free < 0) {
        return;
    }
    Channel& channel = channels_.at(static_cast<std::size_t>(free));
    channel.chunk.reset();
    channel.samples = on_both_sides(synthesise(sound));
    channel.chunk.reset(
        Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(channel.samples.data()),
                          static_cast<Uint32>(channel.samples.size() * sizeof(std::int16_t))));
    Mix_Volume(free, static_cast<int>(std::lround(MIX_MAX_VOLUME * gain_of(volume))));
    Mix_SetPanning(free, level_of_side(-sound.pan), level_of_side(sound.pan));
    Mix_PlayChannel(free, channel.chunk.get(), 0);
}

} // namespace ttt
