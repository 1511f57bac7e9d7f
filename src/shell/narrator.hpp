// Decides what is spoken of the scenes, besides what they announce themselves.
#pragma once

#include "shell/scene.hpp"

namespace ttt {

class Narrator {
public:
    explicit Narrator(Context& context) : context_(context) {}

    /// `frame` is the scene as it is now laid out. Returns whether the action was one of speech's.
    bool handle(const Action& action, const Scene& scene, const DrawList& frame);
    /// It speaks only of a change.
    void follow_focus(const Scene& scene, const DrawList& frame);
    void forget_focus() { focus_words_.clear(); }
    Message speech_hint() const;

    /// Logs the announcements, and joins them so that they do not interrupt each other.
    std::string speech_of(const std::vector<Passage>& announcements);

private:
    void switch_speech();
    void read_out(const Scene& scene, const DrawList& frame);

    Context& context_;
    Control focused_;
    std::string focus_words_;
    std::string last_speech_;
};

} // namespace ttt
