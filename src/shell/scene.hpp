// The base of every screen.
#pragma once

#include "shell/backstage.hpp"
#include "shell/pictures.hpp"
#include "shell/prompts.hpp"

namespace ttt {

class Scene {
public:
    /// `name` is for the event log, and `title` is said on entering.
    Scene(Context& context, std::string_view name, Message title = {}, Id first_focus = {})
        : context_(context), focus_(first_focus, context.timeline()), name_(name),
          title_(std::move(title)) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    std::string_view name() const { return name_; }
    const Message& title() const { return title_; }
    Focus& focus() { return focus_; }

    /// Declares the screen as it is now. This is called for every frame, and changes nothing.
    virtual View view() = 0;
    /// `tree` is that view, laid out. Unless overridden, this works it like a menu.
    virtual void handle(const Action& action, const Tree& tree);
    virtual void tick() {}
    /// Waiting for an answer. Animations need not say so: the timeline knows of them.
    virtual bool is_busy() const { return false; }

    /// Called on reaching the top of the stack, and on being covered.
    virtual void enter() {}
    virtual void cover() {}
    /// Takes what it shows from the store and the date. Called after `enter`, and whenever another
    /// tab has saved or a day has ended.
    virtual void refresh() {}
    /// The system's own Back, which must come to the menu in the end.
    virtual void go_up(const Tree& tree) { handle({Command::back, context_.device()}, tree); }
    /// Asked of a scene that is covered: whether its room has news that cannot wait.
    virtual bool must_be_seen() const { return false; }
    /// A code has been pasted. Returns whether it was this scene's, and so is no friend's move.
    virtual bool take_code(const SentGame& /*sent*/) { return false; }
    /// The player has lost their pad.
    virtual void interrupt() {}

    virtual Staging staging() const { return {}; }
    virtual bool shows_game() const { return false; }
    /// Waiting for any key or button, which then comes as a `Trigger` and means nothing else.
    virtual bool captures_input() const { return false; }
    /// What is read out on request. With nothing, all the words on the screen are.
    virtual std::vector<Message> read_out() const { return {}; }

protected:
    virtual void go_back() { context_.close(); }

    const Settings& settings() const { return context_.settings(); }

    /// What a button does to open that scene.
    template <auto make, class... Values>
    Act opens(Values... values) {
        return [this, values...] { context_.open(make(context_, values...)); };
    }
    Act closes() {
        return [this] { context_.close(); };
    }

    // The frames for a view. With no prompts given, they have Select and Back.
    View page(View body, Prompts prompts = {}) const;
    /// The title goes above the tabs, if there is room.
    View tabbed(View tabs, View body, Prompts prompts = {}) const;
    /// The board goes beside or between the others, if there is room.
    View with_board(View heading, View buttons, View board, Prompts prompts = {}) const;

    Context& context_;
    Focus focus_;

private:
    std::string_view name_;
    Message title_;
};

} // namespace ttt
