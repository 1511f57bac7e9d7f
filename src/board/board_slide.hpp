// Carries the board from its place in one layout to its place in the next.
#pragma once

#include "ui/geometry.hpp"
#include "ui/timeline.hpp"

#include <optional>

namespace ttt {

class BoardSlide {
public:
    /// From wherever it was last drawn.
    void start(Tween tween) {
        from_ = last_;
        tween_ = tween;
    }

    /// Where to draw a board that has been given that square. Its size does not change on the way,
    /// which would have each piece rasterised anew for every frame.
    Rect place(const Rect& square, Seconds now) const {
        const Vec2 middle =
            between(from_.value_or(square.middle()), square.middle(), tween_.eased(now));
        last_ = middle;
        return square.moved(middle - square.middle());
    }

    Vec2 middle() const { return last_.value_or(Vec2{}); }

private:
    std::optional<Vec2> from_;
    Tween tween_;
    mutable std::optional<Vec2> last_;
};

} // namespace ttt
