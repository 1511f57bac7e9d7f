// Text on every stage, judged by the pixels that the GPU puts behind it.
#include "support/catch.hpp"
#include "support/frame_meter.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

/// A star is a speck of a few pixels, so one in fifty may be left out.
void check_contrast(FrameMeter& meter, Stage& stage, Vec2 size) {
    stage.wait(Seconds(1));
    stage.settle();
    const DrawList frame = stage.director().draw();
    DrawList bare = frame;
    std::erase_if(bare.items,
                  [](const Item& item) { return std::holds_alternative<Label>(item.what); });
    const std::vector<std::uint8_t> bytes = meter.pixels_of(bare, size);
    for (const Item& item : frame.items) {
        const auto* const label = std::get_if<Label>(&item.what);
        const Rect rect = item.rect.within(item.clip);
        const float scale = frame.pixels_per_unit;
        const auto pixel = [scale](float units) { return static_cast<std::size_t>(units * scale); };
        int pixels = 0;
        int faint = 0;
        for (std::size_t y = pixel(rect.y); label != nullptr && y < pixel(rect.bottom()); y += 2) {
            for (std::size_t x = pixel(rect.x); x < pixel(rect.right()); x += 2, ++pixels) {
                const std::size_t at = 4 * (y * static_cast<std::size_t>(size.x) + x);
                const auto channel = [&](std::size_t i) {
                    return static_cast<float>(bytes.at(at + i)) / 255;
                };
                faint += contrast(item.colour, {channel(0), channel(1), channel(2)}) < 4.5F ? 1 : 0;
            }
        }
        INFO(stage.scene() << ": " << (label != nullptr ? frame.text(*label) : "") << ", " << faint
                           << " of " << pixels);
        CHECK(faint * 50 <= pixels);
    }
}

} // namespace

TEST_CASE("every pass draws the colour that it is given", "[window]") {
    const Desktop desktop;
    FrameMeter meter(desktop, {480, 360});
    constexpr Colour paint{0.8F, 0.4F, 0.2F, 0.5F};
    constexpr Rect square{20, 20, 200, 200};
    for (const Item& item : {Item{Box{}, square, paint}, Item{Image{Sprite::disc}, square, paint},
                             Item{Image{Sprite::disc}, square, paint, 1}}) {
        DrawList frame;
        frame.items = {{Box{}, {0, 0, 256, 256}, {0, 0.4F, 1}}, item};
        const std::vector<std::uint8_t> bytes = meter.pixels_of(frame, {256, 256});
        constexpr std::size_t middle = std::size_t{4} * (120 * 256 + 120);
        CAPTURE(item.what.index(), item.angle);
        CHECK(std::abs(bytes[middle] - 102) + std::abs(bytes[middle + 1] - 102) +
                  std::abs(bytes[middle + 2] - 153) <=
              6);
    }
}

TEST_CASE("text has a contrast of 4.5 on every stage, by evening and by day", "[window]") {
    const Desktop desktop;
    FrameMeter meter(desktop, {480, 360});
    for (const Vec2 size : {Vec2{1280, 800}, Vec2{800, 600}, Vec2{480, 900}}) {
        for (const Theme theme : {Theme::dark, Theme::light}) {
            for (const Level level : every<Level>()) {
                CAPTURE(size.x, name_of(theme), name_of(level));
                Stage::Script script = Stage::with({"--opponent", std::string(name_of(level)),
                                                    "--letter", "x", "--moves", "1 4 2 5"});
                script.settings = {.theme = theme, .level = level};
                script.viewport = {size, size};
                Stage stage(script);
                check_contrast(meter, stage, size);
                stage.type("3");
                check_contrast(meter, stage, size);
                for (const char* button : {"menu", "computer"}) {
                    stage.click(button);
                    check_contrast(meter, stage, size);
                }
            }
        }
    }
}
