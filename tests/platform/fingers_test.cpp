#include "platform/input/fingers.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

struct TouchScreen {
    void finger(Uint32 type, SDL_FingerID id, float x, Uint32 at) {
        SDL_TouchFingerEvent event{};
        event.type = type;
        event.timestamp = at;
        event.fingerId = id;
        event.x = x / 512;
        if (const std::optional<Pointer> pointer = fingers.translate(event, {512, 512});
            pointer && pointer->is_press()) {
            presses.push_back(pointer->at.x);
        }
    }

    Fingers fingers;
    std::vector<float> presses;
};

} // namespace

TEST_CASE_METHOD(TouchScreen, "a finger presses where it lifts, unless the system took it",
                 "[platform]") {
    const bool is_cancelled = GENERATE(false, true);
    finger(SDL_FINGERDOWN, 1, 10, 1000);
    finger(SDL_FINGERMOTION, 1, 200, 1100);
    if (is_cancelled) {
        fingers.cancel();
    }
    finger(SDL_FINGERUP, 1, 200, 1200);
    CHECK(presses == (is_cancelled ? std::vector<float>() : std::vector<float>{200}));
}

TEST_CASE_METHOD(TouchScreen, "a pinch presses nothing, and nor do two fingers at once",
                 "[platform]") {
    const auto [gap, spread] = GENERATE(std::pair(10U, 0.0F), std::pair(300U, 40.0F));
    finger(SDL_FINGERDOWN, 1, 100, 1000);
    finger(SDL_FINGERDOWN, 2, 200, 1000 + gap);
    finger(SDL_FINGERMOTION, 1, 100 - spread, 1400);
    const SDL_FingerID first_up = GENERATE(1, 2);
    finger(SDL_FINGERUP, first_up, 150, 1500);
    finger(SDL_FINGERUP, 3 - first_up, 150, 1510);
    CHECK(presses.empty());
}

TEST_CASE_METHOD(TouchScreen, "a resting finger blocks no tap, and presses nothing itself",
                 "[platform]") {
    finger(SDL_FINGERDOWN, 1, 5, 1000);
    for (const Uint32 at : {2000U, 3000U}) {
        finger(SDL_FINGERDOWN, 2, 300, at);
        finger(SDL_FINGERMOTION, 1, 8, at + 20);
        finger(SDL_FINGERUP, 2, 300, at + 80);
    }
    finger(SDL_FINGERUP, 1, 8, 4000);
    CHECK(presses == std::vector<float>{300, 300});
}

TEST_CASE_METHOD(TouchScreen, "a thumb that has drifted blocks no tap", "[platform]") {
    finger(SDL_FINGERDOWN, 1, 5, 1000);
    for (const auto& [at, thumb] : {std::pair(2000U, 5.0F), std::pair(3000U, 40.0F)}) {
        finger(SDL_FINGERMOTION, 1, thumb, at - 100);
        finger(SDL_FINGERDOWN, 2, 300, at);
        finger(SDL_FINGERMOTION, 1, thumb + 1, at + 20);
        finger(SDL_FINGERUP, 2, 300, at + 80);
    }
    CHECK(presses == std::vector<float>{300, 300});
}

TEST_CASE_METHOD(TouchScreen, "a finger that comes to rest beside another presses nothing",
                 "[platform]") {
    finger(SDL_FINGERDOWN, 1, 100, 1000);
    finger(SDL_FINGERDOWN, 2, 200, 1150);
    finger(SDL_FINGERUP, 1, 100, 1300);
    finger(SDL_FINGERUP, 2, 200, 2300);
    CHECK(presses.empty());
}

TEST_CASE("a finger that lifts on the move has a speed, and one that has stopped has none",
          "[platform]") {
    const auto [rest, speed] = GENERATE(std::pair(0U, -1000.0F), std::pair(200U, 0.0F));
    Fingers fingers;
    const auto finger = [&](Uint32 type, Uint32 moved, Uint32 late = 0) {
        SDL_TouchFingerEvent event{};
        event.type = type;
        event.timestamp = 1000 + moved + late;
        event.y = static_cast<float>(400 - moved) / 512;
        return fingers.translate(event, {512, 512}).value();
    };
    finger(SDL_FINGERDOWN, 0);
    for (Uint32 moved = 16; moved < 320; moved += 16) {
        finger(SDL_FINGERMOTION, moved);
    }
    CHECK(finger(SDL_FINGERUP, 320, rest).speed == speed);
}
