// Audio on the page's own thread, where opening a device never waits.
#include "audio/audio.hpp"
#include "audio/mixer.hpp"

#include <emscripten/em_macros.h>
#include <emscripten/eventloop.h>
#include <emscripten/val.h>

#include <optional>

// SDL's driver calls these two, and does not say so.
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall");

namespace ttt {
namespace {

using emscripten::val;

/// 43 ms. The page's thread also draws, and a slow frame must not be heard.
constexpr int buffer_frames = 2048;

/// A browser suspends sound that it did not see a gesture for, and a phone does for a call.
void resume_output() {
    const val context = val::module_property("SDL2")["audioContext"];
    if (context["state"].as<std::string>() != "running") {
        context.call<val>("resume").call<void>("catch", val::global("console")["warn"]);
    }
}

} // namespace

struct Audio::State {
    Band band;
    std::optional<Mixer> mixer;
    int closing_timer = 0;
};

Audio::Audio() : state_(std::make_shared<State>()) {}

Audio::~Audio() {
    emscripten_clear_timeout(state_->closing_timer);
}

Band& Audio::band() {
    return state_->band;
}

void Audio::wake() {
    state_->band.play_on();
    // A pad's button is no gesture. Its sounds would wait for one, and then all come at once.
    if (!val::global("navigator")["userActivation"]["hasBeenActive"].as<bool>()) {
        return;
    }
    if (!state_->mixer) {
        state_->mixer.emplace(buffer_frames, state_->band);
    }
    if (state_->mixer->is_working()) {
        resume_output();
    }
    emscripten_clear_timeout(state_->closing_timer);
    state_->closing_timer = emscripten_set_timeout(
        [](void* state) { static_cast<State*>(state)->mixer.reset(); },
        std::chrono::duration<double, std::milli>(close_mixer_when_away_for).count(), state_.get());
}

void Audio::play(Sound sound, float volume) {
    wake();
    if (state_->mixer) {
        state_->mixer->play(sound, volume);
    }
}

} // namespace ttt
