#include "audio/synth.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

using namespace ttt;

TEST_CASE("every cue is short, level with the others, and free of clicks and clipping", "[audio]") {
    const Timbre timbre = GENERATE(Timbre::mallet, Timbre::pencil);
    const std::optional<Level> speaker = GENERATE(std::optional<Level>(), Level::beginner,
                                                  Level::hard, Level::champion, Level::master);
    for (const Cue cue : every<Cue>()) {
        for (const int step : {-4, 0, 4}) {
            if (speaker.has_value() != (cue >= Cue::chat)) {
                continue;
            }
            const std::vector<std::int16_t> samples = synthesise({cue, step, 0, timbre, speaker});
            int peak = 0;
            int jump = 0;
            int previous = 0;
            for (const int sample : samples) {
                peak = std::max(peak, std::abs(sample));
                jump = std::max(jump, std::abs(sample - previous));
                previous = sample;
            }
            CAPTURE(cue, step);
            CHECK(samples.size() < sample_rate * 3 / 2);
            CHECK((samples.front() == 0 && samples.back() == 0));
            CHECK(peak > INT16_MAX / 9);
            CHECK(peak < INT16_MAX / 3);
            // A hiss moves faster than a tone.
            CHECK(jump < (timbre == Timbre::mallet ? peak / 3 : peak));
        }
    }
}

TEST_CASE("a pencil, another pitch and each rival sound different", "[audio]") {
    CHECK(synthesise({Cue::x}) != synthesise({Cue::x, 0, 0, Timbre::pencil}));
    CHECK(synthesise({Cue::x, 0}) != synthesise({Cue::x, 1}));
    std::set<std::vector<std::int16_t>> voices;
    for (const Level level : every<Level>()) {
        voices.insert(synthesise({.cue = Cue::chat, .speaker = level}));
    }
    CHECK(voices.size() == enum_count<Level>);
}
