#include "audio/mixer.hpp"
#include "audio/synth.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace ttt;

namespace {

using Samples = std::vector<std::int16_t>;

/// One side of the next second, taken in small buffers as a device would.
Samples heard(Mixer mixer, std::int16_t StereoFrame::*side) {
    Samples samples;
    std::vector<StereoFrame> buffer(sample_rate / 50);
    while (samples.size() < sample_rate) {
        mixer.fill(buffer);
        for (const StereoFrame& frame : buffer) {
            samples.push_back(frame.*side);
        }
    }
    return samples;
}

Mixer playing(std::initializer_list<Sound> sounds, float volume = 1) {
    Mixer mixer;
    for (const Sound sound : sounds) {
        mixer.add({sound, volume});
    }
    return mixer;
}

Samples one_second_of(Sound sound) {
    Samples samples = synthesise(sound);
    samples.resize(sample_rate);
    return samples;
}

} // namespace

TEST_CASE("a centred sound is whole on both sides, and a panned one on its own", "[audio]") {
    const Samples whole = one_second_of({Cue::x});
    CHECK(heard(playing({{Cue::x}}), &StereoFrame::left) == whole);
    CHECK(heard(playing({{Cue::x}}), &StereoFrame::right) == whole);
    const Mixer on_the_right = playing({{.cue = Cue::x, .pan = 1}});
    CHECK(heard(on_the_right, &StereoFrame::left) == Samples(sample_rate));
    CHECK(heard(on_the_right, &StereoFrame::right) == whole);
}

TEST_CASE("sounds add up, and a quarter of the volume is an eighth of the swing", "[audio]") {
    Samples sum = one_second_of({Cue::x});
    const int peak = std::ranges::max(sum);
    std::ranges::transform(sum, one_second_of({Cue::o}), sum.begin(), std::plus<std::int16_t>());
    CHECK(heard(playing({{Cue::x}, {Cue::o}}), &StereoFrame::left) == sum);
    CHECK(std::ranges::max(heard(playing({{Cue::x}}, 0.25F), &StereoFrame::left)) == peak / 8);
}

TEST_CASE("sounds that have ended make room for more", "[audio]") {
    Mixer mixer;
    std::vector<StereoFrame> second(sample_rate);
    for (int count = 0; count < 20; ++count) {
        mixer.add({{Cue::menu}, 1});
        mixer.fill(second);
        CHECK(std::ranges::count(second, StereoFrame{}) < sample_rate);
    }
}
