// Fits a scene to the window, and lays the other layers over it.
#include "shell/compositor.hpp"

namespace ttt {
namespace {

constexpr Seconds cross_fade_time{0.2};
/// The usual 44, and a little for rounding.
constexpr float finger_points = 44.5F;

} // namespace

Compositor::Compositor(Context& context, MeasureText measure, const Viewport& viewport)
    : context_(context), typesetter_(std::move(measure)), viewport_(viewport) {
    for (const Theme theme : every<Theme>()) {
        palettes_[theme] = Palette::named(name_of(theme));
    }
}

void Compositor::start_cross_fade() {
    old_frame_ = scene_frame_;
    cross_fade_ = context_.timeline().animate(cross_fade_time);
}

const DrawList& Compositor::lay_out(const Scene& scene) {
    draw_scene(scene, context_.timeline().now());
    return scene_frame_;
}

const DrawList& Compositor::compose(const Scene& scene, Seconds since_tick) {
    const Seconds now = context_.timeline().now() + since_tick;
    draw_scene(scene, now);
    log_board();

    Canvas canvas = canvas_on(frame_, scene, now);
    // Never wholly the old scene, so that the very first frame after a press shows a change.
    const float arrived = std::lerp(0.15F, 1.0F, cross_fade_.eased(now));
    if (arrived < 1) {
        frame_.overlay(old_frame_, (1 - arrived) * (1 - arrived));
    }
    frame_.overlay(scene_frame_, arrived);
    frame_.targets = scene_frame_.targets;
    frame_.board = scene_frame_.board;
    frame_.field = scene_frame_.field;

    const Rect area = canvas.area();
    const float band_height = (viewport_.pixels.y - scene_pixels_.y) / pixels_per_unit_;
    context_.toasts().draw(canvas, {0, area.h, area.w, band_height});
    return frame_;
}

Rect Compositor::in_points(const Rect& units) const {
    const float per_point = units_per_point();
    return {units.x / per_point, units.y / per_point, units.w / per_point, units.h / per_point};
}

void Compositor::fit_scene() {
    const float text_scale = static_cast<float>(context_.settings().text_size_percent) / 100;
    const float in_whole_window = pixels_per_unit(viewport_, text_scale);
    const float band =
        context_.toasts().band_height(typesetter_, viewport_.pixels.x / in_whole_window);
    scene_pixels_ =
        viewport_.pixels - Vec2{0, std::min(band * in_whole_window, viewport_.pixels.y / 2)};
    const Viewport scene{scene_pixels_ * (1 / viewport_.pixels_per_point()), scene_pixels_};
    pixels_per_unit_ = pixels_per_unit(scene, text_scale);
    text_scale_ = text_scale * pixels_per_unit(scene, 1) / pixels_per_unit_;
}

void Compositor::draw_scene(const Scene& scene, Seconds now) {
    fit_scene();
    Canvas canvas = canvas_on(scene_frame_, scene, now);
    scene.draw(canvas);
}

Canvas Compositor::canvas_on(DrawList& list, const Scene& scene, Seconds now) {
    const Palette& palette = palettes_[context_.look().theme];
    list.clear();
    list.pixels_per_unit = pixels_per_unit_;
    list.backdrop = palette.backdrop;
    const bool for_fingers = context_.host().first_device == Device::touch ||
                             viewport_.points.x < static_cast<float>(Settings::width_range.least);
    return {list,
            {palette, typesetter_, scene.focus(), scene_pixels_ * (1 / pixels_per_unit_), now,
             for_fingers ? finger_points * units_per_point() : 0, text_scale_}};
}

void Compositor::log_board() {
    std::optional<Rect> board = scene_frame_.board;
    if (board) {
        const auto [x, y, side, height] = in_points(*board);
        board = {std::round(x), std::round(y), std::round(side), std::round(height)};
        if (board != logged_board_) {
            context_.log().board(static_cast<int>(board->x), static_cast<int>(board->y),
                                 static_cast<int>(board->w));
        }
    }
    logged_board_ = board;
}

} // namespace ttt
