// Makes the window's frame of a scene: its scale, its stage, the fade from the last scene, and the
// toasts.
#pragma once

#include "shell/scene.hpp"
#include "ui/viewport.hpp"

namespace ttt {

class Compositor {
public:
    Compositor(Context& context, MeasureText measure, const Viewport& viewport);

    void resize(const Viewport& viewport) { viewport_ = viewport; }
    float units_per_point() const {
        return viewport_.pixels_per_point() / pixels_per_unit(viewport_);
    }
    Rect in_points(const Rect& units) const { return units * (1 / units_per_point()); }

    Backstage& backstage() { return backstage_; }
    /// The player has done something: with the pointer at that place, or else at the focus.
    void stir(std::optional<Vec2> pointer, Id focus);
    void tick();
    bool is_stirring() const { return ambience_.is_moving(); }
    void set_detail(Detail detail) { detail_ = detail; }

    /// The scene as it stands, so long after the last tick.
    const Tree& lay_out(Scene& scene, Seconds since_tick = {});
    const Tree& tree() const { return tree_; }
    /// The picture of the last layout.
    const DrawList& scene_frame() const { return scene_frame_; }
    /// That picture fades away under whatever is composed from now on.
    void start_cross_fade();
    const DrawList& compose(Scene& scene, Seconds since_tick);

private:
    Rect window() const;
    bool is_still() const;
    Canvas canvas_on(DrawList& list, Seconds since_tick);
    /// Makes the tree anew, within the part of the window that is sure to be seen.
    void arrange(const Canvas& canvas, Focus& focus, const std::function<View()>& declare);
    void log_board();

    Context& context_;
    Typesetter typesetter_;
    Viewport viewport_;
    Per<Theme, Palette> palettes_;
    /// The theme's, with no stage if motion is reduced.
    Palette palette_;
    Backstage backstage_;
    Ambience ambience_;
    Detail detail_ = Detail::full;
    Tree tree_;
    /// The scene alone, the scene that is fading out, a flash, and all of them together.
    DrawList scene_frame_;
    DrawList old_frame_;
    DrawList flash_frame_;
    DrawList frame_;
    Tween cross_fade_;
    std::optional<Rect> logged_board_;
};

} // namespace ttt
