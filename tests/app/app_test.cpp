#include "app/frame_clock.hpp"
#include "app/options.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

/// The log of two minutes in which the player presses the next key every two seconds.
std::string games_at(int frames_a_second) {
    Stage stage(Stage::with({"--seed", "11", "--opponent", "hard", "--letter", "o"}));
    FrameClock clock;
    for (int frame = 0; frame < 120 * frames_a_second; ++frame) {
        for (int ticks = clock.advance(Seconds(1.0 / frames_a_second)); ticks > 0; --ticks) {
            stage.director().tick();
        }
        if (frame % (2 * frames_a_second) == 0) {
            const int digit = 1 + frame / frames_a_second % 9;
            stage.director().handle(stage.scene() == "result"
                                        ? Action{Command::confirm, Device::keyboard}
                                        : Action{Digit{digit}, Device::keyboard});
        }
    }
    return stage.logged("move ") + stage.logged("result ");
}

Options parsed(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "tictactoe");
    return Options::parse(arguments);
}

} // namespace

TEST_CASE("the clock gives 120 ticks a second at any frame rate, and does not race after a stall",
          "[app]") {
    const int rate = GENERATE(30, 60, 144, 1000);
    FrameClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) {
        ticks += clock.advance(Seconds(1.0 / rate));
        EXPECT(clock.since_tick() < tick_length);
    }
    CHECK(std::abs(ticks - 1200) <= 1);
    CHECK(clock.advance(8h) <= 12);
}

TEST_CASE("the same games are played at 30, 60 and 144 frames a second", "[app]") {
    const std::string games = games_at(60);
    CHECK(games.size() > 100);
    CHECK(games_at(30) == games);
    CHECK(games_at(144) == games);
}

TEST_CASE("drawing moves on between ticks", "[app]") {
    Stage stage(Stage::with({"--moves", "5"}));
    const DrawList on_the_tick = stage.director().draw();
    CHECK_FALSE(stage.director().draw(tick_length / 2) == on_the_tick);
}

TEST_CASE("options lie over the saved settings, and a seed ignores what was played last", "[app]") {
    const Settings saved{.theme = Theme::light, .rules = RuleSet::ultimate, .level = Level::master};
    CHECK(parsed({}).applied_to(saved) == saved);
    CHECK(parsed({"--seed", "1"}).applied_to(saved) == Settings{.theme = Theme::light});
    CHECK(parsed({"--terminal"}).applied_to(saved) == Settings{.theme = Theme::light});
    CHECK(parsed({"--rules=Misère", "--opponent", "EASY", "--letter", "O", "--size", "640X480",
                  "--mute", "--theme", "High-Contrast", "--fullscreen"})
              .applied_to(saved) == Settings{.fullscreen = true,
                                             .window_width = 640,
                                             .window_height = 480,
                                             .theme = Theme::high_contrast,
                                             .mute = true,
                                             .rules = RuleSet::misere,
                                             .level = Level::easy,
                                             .letter = Mark::o});
}
