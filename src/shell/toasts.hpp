#pragma once

#include "ui/canvas.hpp"

#include <deque>
#include <string>

namespace ttt {

/// Messages that show for a while above whatever scene there is, one at a time.
class Toasts {
public:
    /// Waits its turn, and stays long enough to be read.
    void add(Message message, Timeline& timeline);
    /// A word or two that answers a key at once, unless a real message is showing.
    void flash(const Message& message, Timeline& timeline);

    void tick(Timeline& timeline);
    void draw(Canvas& canvas) const;

private:
    std::deque<Message> messages_;
    Tween showing_;
    bool is_flash_ = false;
};

} // namespace ttt
