// The stack of scenes.
#pragma once

#include "shell/compositor.hpp"
#include "shell/narrator.hpp"
#include "shell/scene.hpp"
#include "shell/stray_presses.hpp"
#include "ui/accessible_node.hpp"

#include <memory>
#include <vector>

namespace ttt {

/// Runs the scenes. Actions and ticks go in, and frames and feedback come out; there is no window
/// here, so any bug can be replayed as a list of those.
class Director {
public:
    /// The scenes that no other scene leads to.
    struct Scenes {
        std::function<ScenePointer(Context&)> first;
        /// Shown when the last scene is left.
        ScenePointer (*home)(Context&);
        /// For what was pasted.
        ScenePointer (*opened)(Context&, const Opened&);
        /// Asks what there is to ask, and then takes it in.
        void (*import)(Context&, Import);
    };

    Director(Context context, const Scenes& scenes, MeasureText measure, const Viewport& viewport);
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    void handle(const Action& action);
    void tick();
    /// `since_tick` carries the animations on to a moment between two ticks.
    const DrawList& draw(Seconds since_tick = {}) { return compositor_.compose(top(), since_tick); }
    /// The top scene as it stands now.
    const Tree& tree() { return compositor_.lay_out(top()); }
    /// The last layout, for a screen reader.
    std::vector<AccessibleNode> accessible_nodes() const;
    /// Whether anything is under way that the scene waits for.
    bool is_busy() const;
    /// Whether ticks are needed, for that or for the life of the stage.
    bool is_moving() const { return is_busy() || compositor_.is_stirring(); }
    void set_detail(Detail detail) { compositor_.set_detail(detail); }
    Tune tune() const;

    /// Real time, for the toasts. Returns whether the frame may have changed.
    bool pass_time(Seconds elapsed);
    /// Until it may change by itself, other than by ticks.
    Seconds time_left() const {
        return std::min(context_.toasts_.message.time_left, context_.toasts_.flash.time_left);
    }

    void resize(const Viewport& viewport) { compositor_.resize(viewport); }
    void set_hidden(bool is_hidden) { context_.is_hidden_ = is_hidden; }
    /// In the window's points.
    std::optional<TextField> text_field() const;
    void hold_prompts(bool held) { context_.holds_prompts_ = held; }
    void tell(const Passage& passage) { context_.tell(passage); }

    /// Of the room that the player is in. Empty for none.
    std::string_view room() const;
    /// For the window or the tab, which out of sight says when it is the player's turn.
    Message title() const;

    std::string_view scene_name() const { return top().name(); }
    bool is_at_menu() const { return scene_name() == "menu"; }
    Settings& settings() { return context_.settings_; }
    Feedback take_feedback();
    const Bindings& bindings() const { return context_.bindings(); }
    bool captures_input() const { return top().captures_input(); }
    /// How to turn speech on, for someone who cannot see how.
    Message speech_hint() const { return narrator_.speech_hint(); }
    Device device() const { return context_.device_; }
    bool wants_to_quit() const { return context_.wants_to_quit_; }

private:
    Scene& top() const { return *stack_.back(); }
    /// Goes where the context has been asked to.
    void follow_route();
    std::optional<Level> host() const;
    void follow_staging();
    void announce_focus();

    // In director_input.cpp.
    void change_pads(PadChange change, Device pad);
    void take_report(const Action& action, Report report);
    void note_device(const Action& action);
    bool handle_anywhere(const Action& action);
    void point(Pointer pointer, Device device);
    void assist(const Assistance& request);
    void pass_to_scene(const Action& action);

    // In director_news.cpp.
    void open_code(const Text& text);
    /// Both return whether another tab had saved. In a browser the answer comes at once.
    bool look_for_news();
    bool follow_store();
    /// Keeps the ticks coming until the store has looked for changes.
    void await_store();
    void import_games(const std::string& file);
    void follow_transfer();
    void follow_language();
    /// Returns whether the room had anything new.
    bool follow_visit();

    Context context_;
    Scenes scenes_;
    Compositor compositor_;
    std::vector<ScenePointer> stack_;
    std::size_t scenes_shown_ = 0;
    Narrator narrator_{context_};
    StrayPresses stray_presses_;

    /// What was last pressed, unless it is gone. A mouse that is only nudged does not count.
    std::optional<Device> played_with_;
    /// It waits until the store has seen what other tabs have saved.
    std::optional<Opened> opened_;
    bool awaits_store_ = false;
    Day today_ = context_.today();
    Seconds since_refresh_{0};
    bool is_fetching_language_ = false;
};

} // namespace ttt
