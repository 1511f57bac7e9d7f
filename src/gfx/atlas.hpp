// Where each sprite and line of text lies in the one texture.
#pragma once

#include "gfx/coverage.hpp"
#include "gfx/font.hpp"
#include "gfx/packer.hpp"
#include "ui/draw_list.hpp"

#include <map>
#include <tuple>
#include <utility>
#include <vector>

namespace ttt {

/// Sprites and lines of text are drawn when they are first needed, at their real size in pixels. It
/// makes no OpenGL call, and so works on any thread.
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

    /// What the texture has yet to be given.
    struct Patch {
        Vec2 corner;
        Bitmap bitmap;
    };

    Atlas(Font& font, int largest_size) : font_(font), largest_size_(largest_size) {}

    /// Nothing comes of these once the atlas is full.
    Region sprite(Sprite sprite, int width, Style style);
    Region text(std::string_view text, float pixels);
    /// Its middle is wholly covered.
    Region solid() const { return solid_; }

    const Coverage& coverage() const { return coverage_; }
    bool is_full() const { return full_; }
    float size() const { return static_cast<float>(size_); }

    std::vector<Patch> take_patches() { return std::exchange(patches_, {}); }

    void clear();
    /// Both clear it if it grows, and return whether it did: the GPU may allow no larger texture.
    bool grow() { return grow_to(size_ * 4 / 3); }
    /// To what a game and its result need in a window of that size.
    bool suit(Vec2 pixels);

private:
    bool grow_to(int size);
    Region add(const Bitmap& bitmap);

    Font& font_;
    int largest_size_;
    int size_ = 0;
    Packer packer_;
    Coverage coverage_;
    std::vector<Patch> patches_;
    bool full_ = false;
    Region solid_;
    std::map<std::tuple<Sprite, int, Style>, Region> sprites_;
    /// By size, and then by the words.
    std::map<float, std::map<std::string, Region, std::less<>>> texts_;
};

} // namespace ttt
