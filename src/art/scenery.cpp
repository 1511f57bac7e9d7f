// Draws a stage from the back to the front: sky, ridges, and what lives there.
#include "art/scenery.hpp"

#include "art/stages.hpp"
#include "base/random.hpp"

#include <functional>

namespace ttt {
namespace {

/// That of each strip in sprites/stages.
constexpr Vec2 strip_size{640, 240};

/// Lengths are those of a window 800 high.
struct Distance {
    /// How far its strip's foot is above the nearest one's.
    float rise;
    float magnification;
    /// How far it shifts as the player's attention crosses the window.
    float parallax;
};
constexpr std::array<Distance, 3> distances{{{176, 1.2F, 10}, {112, 1, 22}, {0, 1.15F, 40}}};

/// It goes towards the page until the weakest of the theme's inks can be read on it. In the evening
/// it goes further, since the rays of a win take some contrast away.
Colour dimmed(Colour colour, const Palette& palette) {
    const float least_contrast = palette.stages == Hour::day ? 4.7F : 5.7F;
    const auto weakest = [&](Colour behind) {
        return std::min(contrast(palette.x, behind), contrast(palette.soft_text, behind));
    };
    colour = between(colour, palette.page_rim, 0.3F);
    while (weakest(colour) < least_contrast) {
        colour = between(colour, palette.page_rim, 0.08F);
    }
    return colour;
}

/// `value` goes round and round between `from` and `to`.
float wrapped(float value, float from, float to) {
    return value - std::floor((value - from) / (to - from)) * (to - from);
}

class StagePainter {
public:
    StagePainter(Canvas& canvas, const Scenery& scenery, Hour hour)
        : canvas_(canvas), window_(canvas.window()), scenery_(scenery), hour_(hour),
          design_(stage_of(scenery.change < 0.5F ? scenery.before : scenery.host)),
          is_upright_(window_.h > window_.w),
          scale_(is_upright_ ? window_.w / 760 : std::max(window_.h / 800, window_.w / 1900)),
          // In an upright window the board is in the middle, and the view is above it.
          ground_(is_upright_ ? window_.h * 0.42F : window_.h - 56 * scale_),
          presence_(std::abs(2 * scenery.change - 1)), time_(canvas.ambience().time()) {}

    void paint() {
        canvas_.clip_to(window_);
        paint_sky();
        paint_rays();
        for (std::size_t ridge = 0; ridge < distances.size(); ++ridge) {
            paint_ridge(ridge);
        }
        if (design_.air == StageDesign::Air::wired) {
            paint_floor();
        }
        paint_life();
        canvas_.clip_to(everywhere);
    }

private:
    /// One of the stage's colours, as the change of stage and the light leave it.
    template <class Pick>
    Colour colour_of(Pick pick) const {
        const Colour full =
            between(std::invoke(pick, stage_of(scenery_.before).colours[hour_]),
                    std::invoke(pick, stage_of(scenery_.host).colours[hour_]), scenery_.change);
        return scenery_.light == 1 ? full
                                   : between(dimmed(full, canvas_.palette()), full, scenery_.light);
    }

    float horizon() const { return ground_ - 230 * scale_; }

    void paint_sky() {
        const auto sky = [this](std::size_t index) {
            return colour_of([index](const StageColours& all) { return all.sky[index]; });
        };
        const Colour light = colour_of(&StageColours::orb);
        const Vec2 orb = Vec2{window_.w, window_.h}.times(is_upright_ ? Vec2{0.88F, 0.21F}
                                                                      : Vec2{0.915F, 0.225F});
        paint_gradient(sky(0), sky(1), sky(2));
        canvas_.glow(Rect::around(orb, 440 * scale_, 440 * scale_),
                     light.faded(0.3F * scenery_.light));
        if (design_.air == StageDesign::Air::water) {
            paint_shafts(light);
            paint_drifters(Sprite::fish, light.faded(0.2F));
            return;
        }
        if (hour_ == Hour::evening) {
            paint_stars(light);
        }
        const float radius = 54 * scale_;
        canvas_.box(Rect::around(orb, 2 * radius, 2 * radius), radius,
                    light.faded(presence_ * scenery_.light));
        if (design_.air == StageDesign::Air::cloudy || hour_ == Hour::day) {
            paint_drifters(Sprite::cloud, hour_ == Hour::day
                                              ? white.faded(0.85F)
                                              : colour_of(&StageColours::orb).faded(0.6F));
        }
    }

    /// The last colour comes in only near the horizon.
    void paint_gradient(Colour top, Colour middle, Colour low) {
        const auto at = [&](float down) {
            return between(between(top, middle, down), low, std::pow(down, 4.0F));
        };
        float from = 0;
        for (const float to : {0.4F, 0.6F, 0.76F, 0.89F, 1.0F}) {
            // Each starts within the one above, so that rounding leaves no gap.
            canvas_.gradient({-2, horizon() * from - 2, window_.w + 4, horizon() * (to - from) + 2},
                             at(from), at(to));
            from = to;
        }
        canvas_.box({-2, horizon() - 2, window_.w + 4, window_.h - horizon() + 4}, 0, low);
    }

    void paint_stars(Colour colour) {
        Random random(Seed{3});
        for (int star = 0; star < 44; ++star) {
            const Vec2 at{window_.w * random.fraction(), 0.75F * horizon() * random.fraction()};
            const float size = 1.5F + 2 * random.fraction();
            const float twinkle = star % 4 == 0 ? std::sin(2.2F * time_ + at.x) : 0;
            canvas_.box(
                Rect::around(at, size, size), size,
                colour.faded(presence_ * (0.6F + 0.35F * twinkle) * (1 - at.y / horizon())));
        }
    }

    void paint_shafts(Colour colour) {
        for (const float across : {0.1F, 0.27F, 0.78F, 0.96F}) {
            canvas_.image(Rect::around({window_.w * across, 0.4F * ground_}, 40, 200),
                          {.sprite = Sprite::shaft, .stretch = {6 * scale_, ground_ / 200}},
                          colour.faded(0.13F * presence_), 0.2F);
        }
    }

    /// Clouds, or shoals. They keep below the top of the window, where the titles are.
    void paint_drifters(Sprite sprite, Colour colour) {
        const Vec2 size = Vec2{200, 80} * scale_;
        for (const Vec2 start : {Vec2{0.06F, 0.6F}, Vec2{0.47F, 0.68F}, Vec2{0.84F, 0.76F}}) {
            const float x = wrapped(window_.w * start.x + 9 * scale_ * start.y * drift_time(),
                                    -size.x, window_.w);
            canvas_.image({x, horizon() * start.y - size.y / 2, size.x, size.y},
                          {.sprite = sprite, .drifts = true}, colour.faded(presence_));
        }
    }

    float drift_time() const { return canvas_.detail() == Detail::full ? time_ : 0; }

    void paint_ridge(std::size_t index) {
        const auto foot_of = [this](std::size_t ridge) {
            const float sunk = (1 - presence_) * (1 - presence_);
            return std::lerp(ground_ - distances[ridge].rise * scale_,
                             window_.h + 1.2F * strip_size.y * scale_, sunk);
        };
        const Distance& distance = distances[index];
        const Vec2 size = strip_size * (scale_ * distance.magnification);
        const float foot = foot_of(index);
        const float lean = canvas_.detail() == Detail::full ? 0.5F - canvas_.ambience().lean() : 0;
        const auto repeat = [&](Sprite sprite, Colour colour) {
            // Each overlaps the next a little, so that rounding leaves no gap.
            const float step = size.x - 2;
            const float first =
                wrapped((lean * distance.parallax - distance.rise) * scale_, -step, 0);
            for (float copy = 0; first + copy * step < window_.w; ++copy) {
                canvas_.image({first + copy * step, foot - size.y, size.x, size.y}, {sprite},
                              colour);
            }
        };
        const Colour colour =
            colour_of([index](const StageColours& all) { return all.ridges[index]; });
        repeat(design_.ridges[index], colour);
        const float bottom = index + 1 < distances.size() ? foot_of(index + 1) : window_.h;
        canvas_.box({-2, foot - 3, window_.w + 4, bottom - foot + 6}, 0, colour);
        if (index == design_.accented_ridge) {
            repeat(design_.accent, colour_of(&StageColours::accent));
        }
    }

    /// Lines that meet at the horizon.
    void paint_floor() {
        const Colour colour = colour_of(&StageColours::accent).faded(0.22F * presence_);
        const float far = ground_ - distances[1].rise * scale_;
        const float depth = window_.h - far;
        for (const float share : {0.02F, 0.12F, 0.26F, 0.46F, 0.76F}) {
            canvas_.box({0, far + depth * share, window_.w, 2}, 0, colour);
        }
        constexpr int each_side = 9;
        for (int line = -each_side; line <= each_side; ++line) {
            const float out = window_.w / (2 * each_side) * static_cast<float>(line);
            canvas_.line({window_.w / 2 + out, far + 2}, {window_.w / 2 + 3 * out, window_.h}, 2,
                         colour);
        }
    }

    void paint_life() {
        const Life& life = design_.life;
        const Colour colour = colour_of(&StageColours::life);
        const float side = life.size * std::max(scale_, 0.9F);
        // The same seed each frame gives each one the same path.
        Random random(Seed{11});
        for (int count = canvas_.share_of(18); count > 0; --count) {
            const float nearness = 0.55F + 0.45F * random.fraction();
            const float phase = 2 * pi * random.fraction() + time_ * (0.6F + nearness);
            const Vec2 start{window_.w * random.fraction(), window_.h * random.fraction()};
            const Vec2 moved = start + Vec2{life.across, life.down} * (time_ * nearness * scale_) +
                               Vec2{std::sin(phase), 0.5F * std::cos(1.3F * phase)} * (16 * scale_);
            const Vec2 at{wrapped(moved.x, -side, window_.w + side),
                          wrapped(moved.y, 0, window_.h + side)};
            // None comes up among the titles.
            const float opacity = presence_ * std::clamp(9 * (at.y / window_.h - 0.3F), 0.0F, 0.9F);
            paint_one(Rect::around(at, side, side), nearness, phase, colour.faded(opacity));
        }
    }

    void paint_one(const Rect& square, float nearness, float phase, Colour colour) {
        Image image{.sprite = design_.life.sprite, .stretch = {nearness, nearness}, .drifts = true};
        float angle = 0;
        switch (design_.life.habit) {
        case Life::Habit::floats: colour.a *= 0.6F; break;
        case Life::Habit::tumbles:
            angle = phase;
            image.stretch.y *= 0.8F + 0.2F * std::sin(2 * phase);
            break;
        case Life::Habit::flutters:
            angle = 0.5F + 0.3F * std::sin(phase);
            image.stretch.x *= 0.7F + 0.3F * std::sin(9 * phase);
            break;
        case Life::Habit::shines:
            colour.a *= 0.7F + 0.3F * std::sin(2 * phase);
            canvas_.glow(square.inset(-16), colour.faded(0.35F));
            break;
        }
        canvas_.image(square, image, colour, angle);
    }

    void paint_rays() {
        constexpr float side = 384;
        const Vec2 middle =
            Vec2{window_.w, window_.h}.times(is_upright_ ? Vec2{0.4F, 0.14F} : Vec2{0.745F, 0.34F});
        const float reach = scenery_.rays * 1000 * scale_ / side;
        canvas_.image(Rect::around(middle, side, side),
                      {.sprite = Sprite::rays, .stretch = {reach, reach}},
                      (hour_ == Hour::day ? rgb(0xffe9a0).faded(0.7F) : rgb(0xffb45a).faded(0.1F))
                          .faded(scenery_.rays > 0 ? 1 : 0));
    }

    Canvas& canvas_;
    Rect window_;
    const Scenery& scenery_;
    Hour hour_;
    const StageDesign& design_;
    bool is_upright_;
    float scale_;
    /// The foot of the nearest ridge.
    float ground_;
    /// 0 in the middle of a change of stage.
    float presence_;
    float time_;
};

} // namespace

void draw_stage(Canvas& canvas, const Scenery& scenery, Hour hour) {
    StagePainter(canvas, scenery, hour).paint();
}

void draw_plain_page(Canvas& canvas) {
    const Palette& palette = canvas.palette();
    const Rect& window = canvas.window();
    canvas.clip_to(window);
    canvas.gradient(window, palette.page, palette.page_rim);
    constexpr float spacing = 40;
    constexpr float thickness = 2;
    for (float line = 1; line * spacing + thickness < window.h; ++line) {
        canvas.box({0, line * spacing, window.w, thickness}, 0, palette.ruling);
    }
    canvas.box({std::min(spacing, window.w / 60), 0, thickness, window.h}, 0, palette.margin);
}

} // namespace ttt
