// Audio through Web Audio, which is handed each sound whole. SDL's device would mix on the page's
// own thread, where a slow frame is heard and silence costs CPU.
#include "audio/audio.hpp"
#include "audio/mixer.hpp"
#include "audio/synth.hpp"
#include "base/page_web.hpp"

namespace ttt {

Audio::Audio() = default;

Audio::~Audio() = default;

void Audio::wake() {
    page::part("speaker").call<void>("wake");
}

void Audio::play(Sound sound, float volume) {
    Playback playback(sound, volume);
    std::vector<StereoFrame> frames(playback.length());
    playback.add_next_to(frames);
    page::part("speaker").call<void>("play", page::to_bytes<StereoFrame>(frames), sample_rate);
}

} // namespace ttt
