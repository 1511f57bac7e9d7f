// Decides what is spoken of the scenes, besides what they announce themselves.
#pragma once

#include "shell/scene.hpp"

namespace ttt {

class Narrator {
public:
    explicit Narrator(Context& context) : context_(context) {}

    /// Both take the scene as it is now laid out. The first speaks only of a change.
    void follow_focus(const Scene& scene, const DrawList& frame);
    void read_out(const Scene& scene, const DrawList& frame);
    void forget_focus() { focus_words_.clear(); }
    void repeat() { context_.announce(Message::plain(last_speech_)); }

    /// Logs the announcements, and joins them so that they do not interrupt each other.
    std::string speech_of(const std::vector<Passage>& announcements);

private:
    Context& context_;
    Control focused_;
    std::string focus_words_;
    std::string last_speech_;
};

} // namespace ttt
