// The texture that holds every sprite and line of text.
#pragma once

#include "gfx/coverage.hpp"
#include "gfx/font.hpp"
#include "gfx/gl.hpp"
#include "gfx/packer.hpp"
#include "ui/draw_list.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace ttt {

/// The one texture. Sprites and lines of text are drawn into it when they are first needed, at
/// their real size in pixels.
class Atlas {
public:
    /// In texels.
    struct Region {
        /// Where the whole picture would lie.
        Rect rect;
        /// The part of it that is not blank, which alone is there.
        Rect ink;
        float baseline = 0;
    };

    explicit Atlas(Font& font);

    /// Nothing comes of these once the atlas is full.
    Region sprite(Sprite sprite, int width, Style style);
    Region text(std::string_view text, float pixels);
    /// Its middle is wholly covered.
    Region solid() const { return solid_; }

    const Coverage& coverage() const { return coverage_; }
    bool is_full() const { return full_; }
    float size() const { return static_cast<float>(size_); }

    void clear();
    /// Both clear it if it grows, and return whether it did: the GPU may allow no larger texture.
    bool grow() { return grow_to(size_ * 4 / 3); }
    /// To what a game and its result need in a window of that size.
    bool suit(Vec2 pixels);

private:
    bool grow_to(int size);
    Region add(const Bitmap& bitmap);

    Font& font_;
    gl::Texture texture_;
    int size_ = 0;
    Packer packer_;
    Coverage coverage_;
    bool full_ = false;
    Region solid_;
    std::map<std::tuple<Sprite, int, Style>, Region> sprites_;
    /// By size, and then by the words.
    std::map<float, std::map<std::string, Region, std::less<>>> texts_;
};

} // namespace ttt
