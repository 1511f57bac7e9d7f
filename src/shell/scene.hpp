// The base of every screen, and the ways from one to the next.
#pragma once

#include "shell/context.hpp"
#include "ui/canvas.hpp"

#include <memory>
#include <string_view>

namespace ttt {

class Scene;

/// Where to go after a call. Scenes form a stack, so that going back returns to whoever called.
struct Next {
    /// How far down the stack is cleared, once `scenes_left` are gone.
    enum class Depth : std::uint8_t { none, game, all };

    std::size_t scenes_left = 0;
    std::unique_ptr<Scene> scene{};
    bool cross_fade = true;
    Depth clears = Depth::none;

    static Next pop() { return {1}; }
    static Next push(std::unique_ptr<Scene> scene) { return {0, std::move(scene)}; }
    static Next replace(std::unique_ptr<Scene> scene) { return {1, std::move(scene)}; }
    /// Replaces with no cross-fade, for scenes that share a picture.
    static Next cut(std::unique_ptr<Scene> scene) { return {1, std::move(scene), false}; }
    /// Back to wherever the game on top was started from.
    static Next leave_game() { return {.clears = Depth::game}; }
    static Next start_over(std::unique_ptr<Scene> scene) {
        return {0, std::move(scene), true, Depth::all};
    }
    /// Below the last scene there is always the menu.
    static Next menu() { return start_over(nullptr); }
};

class Scene {
public:
    Scene(Context& context, Control first_focus) : context_(context), focus_(first_focus) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// As in the event log.
    virtual std::string_view name() const = 0;

    virtual bool shows_game() const { return false; }
    /// Waiting for any key or button, which then comes as a `Trigger` and means nothing else.
    virtual bool captures_input() const { return false; }

    // For speech: said on entering, said after the name of what has the focus, and read out on
    // request. With no position or table, all the words on the screen are read.
    virtual Message title() const { return {}; }
    virtual Passage about_focus() const { return {}; }
    virtual const Position* position_shown() const { return nullptr; }
    virtual std::vector<Message> table_in_words() const { return {}; }

    /// Called on reaching the top of the stack, and on being covered.
    virtual void enter() {}
    virtual void cover() {}
    /// Takes what it shows from the store and the date. Called after `enter`, and whenever another
    /// tab has saved or a day has ended.
    virtual Next refresh() { return {}; }

    /// `frame` is this scene as it stands. Unless overridden, this works it like a menu: the focus
    /// moves, and `choose` or `go_back` is called.
    virtual Next handle(const Action& action, const DrawList& frame);
    /// The system's own Back, which must come to the menu in the end.
    virtual Next go_up(const DrawList& frame) {
        return handle({Command::back, context_.device()}, frame);
    }
    /// The player has lost their pad.
    virtual Next interrupt() { return {}; }
    virtual Next tick() { return {}; }
    virtual void draw(Canvas& canvas) const = 0;
    /// Waiting for an answer. Animations need not say so: the timeline knows of them.
    virtual bool is_busy() const { return false; }

    const Focus& focus() const { return focus_; }

protected:
    virtual Next choose(Control /*control*/) { return {}; }
    virtual Next go_back() { return Next::pop(); }

    /// The shoulder buttons step through a scene's tabs from wherever the focus is.
    bool step_tabs(const Action& action, Control tabs, Choice choice);

    Context& context_;
    Focus focus_;
};

} // namespace ttt
