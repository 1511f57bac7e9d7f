// Messages that show beside whatever scene there is. They run on real time, so the loop can sleep.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

class Toasts {
public:
    static constexpr Seconds reading_time{7};

    /// In place of the last, which was about an earlier action.
    void show(const Passage& passage, Seconds time) {
        message_ = passage;
        message_left_ = time;
    }
    /// A word or two that answers a key at once.
    void flash(const Message& words);
    /// Shown whenever no other message is, until it is replaced.
    void set_standing(Sentence sentence) { standing_ = sentence; }

    /// Returns whether anything has gone from the screen.
    bool pass_time(Seconds elapsed);
    /// Until something does.
    std::optional<Seconds> time_left() const;

    /// A message covers nothing: the scene leaves this much of the window's foot to it.
    float band_height(Typesetter& typesetter, float width) const;
    void draw(Canvas& canvas, const Rect& band) const;

private:
    Passage showing() const { return message_.empty() ? standing_ : message_; }

    Passage message_;
    Seconds message_left_{0};
    Sentence standing_;
    Message flash_;
    Seconds flash_left_{0};
};

} // namespace ttt
