// The game's name, in the colours of X and O.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

class Logo {
public:
    /// Cuts the name at its first and last hyphen. In a language with fewer than two, it is plain.
    Logo();

    void draw(Canvas& canvas, const Rect& area, Align align) const;

private:
    std::array<Message, 3> parts_;
};

} // namespace ttt
