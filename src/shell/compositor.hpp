// Makes the window's frame of a scene: its scale, the fade from the last scene, and the toasts.
#pragma once

#include "shell/scene.hpp"
#include "ui/viewport.hpp"

namespace ttt {

class Compositor {
public:
    Compositor(Context& context, MeasureText measure, const Viewport& viewport);

    void resize(const Viewport& viewport) { viewport_ = viewport; }
    /// What was last laid out fades away under whatever is composed from now on.
    void start_cross_fade();

    /// The scene alone, as it stands at this tick.
    const DrawList& lay_out(const Scene& scene);
    const DrawList& last_layout() const { return scene_frame_; }
    const DrawList& compose(const Scene& scene, Seconds since_tick);

    /// From the window's points to the last layout's units, and back.
    Vec2 in_units(Vec2 points) const { return points * units_per_point(); }
    Rect in_points(const Rect& units) const;

private:
    void fit_scene();
    void draw_scene(const Scene& scene, Seconds now);
    Canvas canvas_on(DrawList& list, const Scene& scene, Seconds now);
    void log_board();
    float units_per_point() const { return viewport_.pixels_per_point() / pixels_per_unit_; }

    Context& context_;
    Typesetter typesetter_;
    Viewport viewport_;
    Per<Theme, Palette> palettes_;

    /// The scene alone, the scene that is fading out, and the two together.
    DrawList scene_frame_;
    DrawList old_frame_;
    DrawList frame_;
    Tween cross_fade_;
    /// The part of the window that the toasts leave to the scene, and the scale that fits it.
    Vec2 scene_pixels_;
    float pixels_per_unit_ = 1;
    float text_scale_ = 1;
    std::optional<Rect> logged_board_;
};

} // namespace ttt
