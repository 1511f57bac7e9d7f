// Where the atlas is blank or solid, so that those parts of a picture need not be sampled.
#pragma once

#include "gfx/bitmap.hpp"
#include "gfx/quad.hpp"

namespace ttt {

class Coverage {
public:
    /// What is true of all the texels of a part. Of most of the atlas nothing is known.
    struct Facts {
        bool is_blank = false;
        bool is_opaque = false;
        bool is_white = false;
    };

    explicit Coverage(int atlas_size = 0);

    static bool may_know(const Quad& quad) {
        return quad.is_picture() &&
               2 * std::min(quad.outline.inner.x, quad.outline.inner.y) >= least_side;
    }

    /// The picture has been put into the atlas with its top left at `corner`.
    void note(const Bitmap& picture, Vec2 corner);
    /// Of the texels that a picture's quad shows in that part of the window.
    Facts under(const Quad& quad, const Rect& part) const;

private:
    /// A smaller picture has too few squares of the window within it to repay a look.
    static constexpr int least_side = 80;

    float atlas_size_;
    int side_;
    std::vector<Facts> blocks_;
};

} // namespace ttt
