#include "audio/mixer.hpp"
#include "audio/synth.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <SDL.h>

#include <algorithm>
#include <span>

using namespace ttt;
using namespace ttt::test;

namespace {

using Samples = std::vector<std::int16_t>;

Samples trimmed(Samples samples) {
    const auto is_sound = [](std::int16_t sample) { return sample != 0; };
    samples.erase(std::find_if(samples.rbegin(), samples.rend(), is_sound).base(), samples.end());
    samples.erase(samples.begin(), std::ranges::find_if(samples, is_sound));
    return samples;
}

struct Recording {
    Samples left;
    Samples right;
};

Mixer silent_mixer() {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    static Band resting;
    return {1024, resting};
}

/// What SDL2_mixer hands to the device while the sound plays.
Recording heard(Mixer& mixer, Sound sound, float volume = 1) {
    Recording recording;
    Mix_SetPostMix(
        [](void* target, Uint8* bytes, int size) {
            const std::span samples(reinterpret_cast<std::int16_t*>(bytes),
                                    static_cast<std::size_t>(size) / 2);
            for (std::size_t i = 0; i < samples.size(); i += 2) {
                static_cast<Recording*>(target)->left.push_back(samples[i]);
                static_cast<Recording*>(target)->right.push_back(samples[i + 1]);
            }
        },
        &recording);
    mixer.play(sound, volume);
    CHECK(eventually([] { return Mix_Playing(-1) == 0; }));
    Mix_SetPostMix(nullptr, nullptr);
    return {trimmed(recording.left), trimmed(recording.right)};
}

} // namespace

TEST_CASE("a centred sound is whole on both sides, and a panned one on its own", "[audio]") {
    Mixer mixer = silent_mixer();
    const Samples whole = trimmed(synthesise({Cue::menu}));
    const Recording on_the_right = heard(mixer, {.cue = Cue::menu, .pan = 1});
    CHECK((on_the_right.left.empty() && on_the_right.right == whole));
    const Recording centred = heard(mixer, {Cue::menu});
    CHECK((centred.left == whole && centred.right == whole));
}

TEST_CASE("a quarter of the volume is an eighth of the swing", "[audio]") {
    Mixer mixer = silent_mixer();
    const Samples quiet = heard(mixer, {Cue::menu}, 0.25F).left;
    REQUIRE_FALSE(quiet.empty());
    CHECK(std::ranges::max(quiet) == std::ranges::max(synthesise({Cue::menu})) / 8);
}

TEST_CASE("sounds that have ended make room for more", "[audio]") {
    Mixer mixer = silent_mixer();
    for (int count = 0; count < 20; ++count) {
        mixer.play({Cue::menu}, 1);
    }
    REQUIRE(eventually([] { return Mix_Playing(-1) == 0; }));
    CHECK(heard(mixer, {Cue::refused}).left == trimmed(synthesise({Cue::refused})));
}

TEST_CASE("a mixer knows when an output has gone, and is not misled by a microphone", "[audio]") {
    const bool is_microphone = GENERATE(false, true);
    const Mixer mixer = silent_mixer();
    SDL_Event event{};
    event.adevice.type = SDL_AUDIODEVICEREMOVED;
    event.adevice.iscapture = is_microphone ? 1 : 0;
    SDL_PushEvent(&event);
    CHECK(mixer.is_working() == is_microphone);
}
