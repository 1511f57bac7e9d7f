// The stack of scenes.
#pragma once

#include "shell/narrator.hpp"
#include "shell/scene.hpp"
#include "shell/toasts.hpp"
#include "ui/viewport.hpp"

#include <memory>
#include <vector>

namespace ttt {

/// Runs the scenes. Actions and ticks go in, and frames and feedback come out; there is no window
/// here, so any bug can be replayed as a list of those.
class Director {
public:
    /// The scenes that no other scene leads to.
    struct Scenes {
        std::function<std::unique_ptr<Scene>(Context&)> first;
        /// Shown when the last scene is left.
        std::unique_ptr<Scene> (*home)(Context&);
        /// For a game whose code was pasted.
        std::unique_ptr<Scene> (*arrival)(Context&, const Game&);
    };

    Director(Context context, const Scenes& scenes, MeasureText measure, const Viewport& viewport);
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    void handle(const Action& action);
    void tick();
    /// `since_tick` carries the animations on to a moment between two ticks.
    const DrawList& draw(Seconds since_tick = {});
    /// Whether ticks are needed.
    bool is_busy() const;

    /// Real time, for the toasts. Returns whether the frame may have changed.
    bool pass_time(Seconds elapsed);
    /// Until it may change by itself, other than by ticks.
    std::optional<Seconds> time_left() const { return toasts_.time_left(); }

    void resize(const Viewport& viewport) { viewport_ = viewport; }
    void set_hidden(bool is_hidden) { context_.is_hidden_ = is_hidden; }
    /// In the window's points.
    std::optional<TextField> text_field() const;
    void hold_prompts(bool held) { context_.holds_prompts_ = held; }
    void tell(const Passage& passage);

    std::string_view scene_name() const { return stack_.back()->name(); }
    Settings& settings() { return context_.settings_; }
    Feedback take_feedback();
    const Bindings& bindings() const { return context_.bindings(); }
    bool captures_input() const { return stack_.back()->captures_input(); }
    /// How to turn speech on, for someone who cannot see how.
    Message speech_hint() const;
    Device device() const { return context_.device_; }
    bool wants_to_quit() const { return context_.wants_to_quit_; }

private:
    void change_pads(PadChange change, Device pad);
    void note_device(const Action& action);
    bool handle_anywhere(const Action& action);
    std::optional<Action> in_scene_terms(const Action& action);
    void fit_scene();
    void lay_out(Seconds now);
    Canvas canvas_on(DrawList& list, Seconds now);
    void leave_scenes(const Next& next);
    void follow(Next next);
    void log_board();
    void announce_focus();
    void follow_language();
    bool handle_speech(const Action& action);
    void flash(const Message& words);
    void open_code(const std::string& text);
    void import_games(const std::string& file);
    void finish_exchange();
    float units_per_point() const { return viewport_.pixels_per_point() / pixels_per_unit_; }

    Context context_;
    decltype(Scenes::home) home_;
    decltype(Scenes::arrival) arrival_;
    Typesetter typesetter_;
    Viewport viewport_;
    Per<Theme, Palette> palettes_;
    std::vector<std::unique_ptr<Scene>> stack_;
    Toasts toasts_;
    Narrator narrator_{context_};

    /// The scene alone, the scene that is fading out, and the two together.
    DrawList scene_frame_;
    DrawList old_frame_;
    DrawList frame_;
    Tween cross_fade_;

    /// The part of the window that the toasts leave to the scene, and the scale that fits it.
    Vec2 scene_pixels_;
    float pixels_per_unit_ = 1;
    float text_scale_ = 1;

    /// What was last pressed, unless it is gone. A mouse that is only nudged does not count.
    std::optional<Device> played_with_;
    bool is_importing_ = false;
    bool shows_unsaved_ = false;
    bool is_fetching_language_ = false;
    bool scene_changed_since_press_ = false;
    std::optional<Rect> logged_board_;
};

} // namespace ttt
