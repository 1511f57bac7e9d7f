// Records the music, and measures what a listener would notice.
#include "audio/band.hpp"
#include "audio/synth.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace ttt;

namespace {

struct Heard {
    int peak = 0;
    /// The largest change in the slope from one sample to the next, which a click would be.
    int kink = 0;
    double loudness = 0;
};

class Listener {
public:
    explicit Listener(Tune tune) { band.ask_for(tune, 1); }

    Heard listen(double seconds, bool is_present = true) {
        Heard heard;
        std::array<std::int16_t, 2048> stereo{};
        double samples = 0;
        while (samples < seconds * sample_rate) {
            if (is_present) {
                band.play_on();
            }
            band.play(stereo);
            for (std::size_t i = 0; i < stereo.size(); i += 2, ++samples) {
                const int slope = stereo[i] - std::exchange(last_, stereo[i]);
                heard.peak = std::max(heard.peak, std::abs(last_));
                heard.kink = std::max(heard.kink, std::abs(slope - std::exchange(slope_, slope)));
                heard.loudness += last_ * last_;
            }
        }
        heard.loudness = std::sqrt(heard.loudness / samples);
        return heard;
    }

    Band band;

private:
    int last_ = 0;
    int slope_ = 0;
};

double seconds_of(const Sheet& sheet, std::size_t bars) {
    return static_cast<double>(bars * sheet.accompaniment.size()) / sheet.steps_a_second;
}

} // namespace

TEST_CASE("every bar of every tune is full, and starts on a note of its chord", "[audio]") {
    for (const Tune tune : every<Tune>()) {
        const Sheet& sheet = sheet_of(tune);
        const std::size_t steps = sheet.accompaniment.size();
        REQUIRE(sheet.melody.size() == sheet.chords.size() * (steps + 1) - 1);
        for (std::size_t bar = 0; bar < sheet.chords.size(); ++bar) {
            const auto [bass, middle, melody] = strikes_at(sheet, bar * steps);
            const int interval = static_cast<int>(melody.pitch - bass.pitch) % 12;
            CAPTURE(name_of(tune), bar, interval);
            CHECK((interval == 0 || interval == 3 || interval == 4 || interval == 7));
        }
    }
}

TEST_CASE("each tune goes round with no click, as loud as the others and under the sounds",
          "[audio]") {
    const Tune tune = GENERATE(from_range(every<Tune>()));
    Listener listener(tune);
    // Three times round, and on into the first again.
    for (int quarter = 0; quarter < 13; ++quarter) {
        const Heard heard = listener.listen(seconds_of(sheet_of(tune), 2));
        CAPTURE(name_of(tune), quarter, heard.peak, heard.kink, heard.loudness);
        CHECK(heard.peak < INT16_MAX / 4);
        CHECK(heard.kink < 120);
        CHECK((heard.loudness > 700 && heard.loudness < 1400));
    }
}

TEST_CASE("music gives way to speech, and fades for another tune or a player who is away",
          "[audio]") {
    Listener listener(Tune::meadow);
    const double usual = listener.listen(4).loudness;
    listener.band.give_way(Band::Duration(5));
    CHECK(listener.listen(1).kink < 120);
    CHECK(listener.listen(4).loudness < usual / 3);

    listener.band.ask_for(Tune::reef, 1);
    CHECK(listener.listen(3).kink < 120);
    CHECK(listener.listen(Band::plays_on_for.count() - 1, false).loudness > usual / 2);
    CHECK(listener.listen(4, false).kink < 120);
    CHECK(listener.listen(1, false).peak == 0);
    CHECK(listener.listen(3).loudness > usual / 2);
}
