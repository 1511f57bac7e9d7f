// Messages that show beside whatever scene there is. They run on real time, so the loop can sleep.
#pragma once

#include "ui/canvas.hpp"

#include <deque>

namespace ttt {

class Toasts {
public:
    /// Waits its turn, and stays long enough to be read.
    void add(const Passage& passage) {
        if (messages_.empty() || messages_.back() != passage) {
            messages_.push_back(passage);
        }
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
    Passage showing() const { return messages_.empty() ? standing_ : messages_.front(); }

    std::deque<Passage> messages_;
    Seconds shown_for_{0};
    Sentence standing_;
    Message flash_;
    Seconds flash_left_{0};
};

} // namespace ttt
