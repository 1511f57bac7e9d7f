// Decides what is spoken of the scenes, besides what they announce themselves.
#pragma once

#include "shell/scene.hpp"

namespace ttt {

class Narrator {
public:
    explicit Narrator(Context& context) : context_(context) {}

    /// Returns whether the action was one of speech's.
    bool handle(const Action& action, const Scene& scene, const Tree& tree);
    /// It speaks only of a change.
    void follow_focus(Id focus, const Tree& tree);
    void forget_focus() { focus_words_.clear(); }
    /// The next words do not wait for those before. Other news does, or it would cut off a result.
    void hurry() { earlier_ = Earlier::cut_off; }
    Message speech_hint() const;

    /// Joins the announcements, so that they do not interrupt each other, and logs those spoken.
    void put_into_words(Feedback& feedback);

private:
    void switch_speech();
    void read_out(const Scene& scene, const Tree& tree);

    Context& context_;
    Id focused_;
    std::string focus_words_;
    std::string last_speech_;
    bool was_on_ = false;
    Earlier earlier_ = Earlier::cut_off;
};

} // namespace ttt
