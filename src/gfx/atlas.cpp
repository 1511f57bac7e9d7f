// Packs pictures into rows of one texture.
#include "gfx/atlas.hpp"

#include "gfx/sprites.hpp"

namespace ttt {
namespace {

/// An empty border keeps the neighbours out of a stretched or turned sprite.
Bitmap bordered(const Bitmap& bitmap) {
    Bitmap framed(bitmap.width + 2, bitmap.height + 2);
    framed.paste(bitmap, 1, 1);
    return framed;
}

} // namespace

Atlas::Atlas(Font& font) : font_(font), texture_(gl::generated(glGenTextures)) {
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);

    allocate();
}

void Atlas::allocate() {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_, size_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    clear();
}

void Atlas::clear() {
    shelves_.clear();
    sprites_.clear();
    texts_.clear();
    full_ = false;
    Bitmap solid(3, 3);
    std::ranges::fill(solid.texels, Texel{.coverage = 255});
    solid_ = add(solid);
}

bool Atlas::grow() {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (size_ * 2 > largest) {
        return false;
    }
    size_ *= 2;
    allocate();
    return true;
}

Atlas::Region Atlas::sprite(Sprite sprite, int width, Style style) {
    const auto [entry, is_new] = sprites_.try_emplace({sprite, width, style});
    if (is_new && !full_) {
        entry->second = add(rasterise(sprite, width, style));
    }
    return entry->second;
}

Atlas::Region Atlas::text(std::string_view text, float pixels) {
    auto& lines = texts_[pixels];
    if (const auto known = lines.find(text); known != lines.end()) {
        return known->second;
    }
    const TextLine line = font_.render(text, pixels);
    Region region = add(line.bitmap);
    region.baseline = static_cast<float>(line.baseline);
    return lines[std::string(text)] = region;
}

/// Rows of like height, filled from the left.
Atlas::Region Atlas::add(const Bitmap& bitmap) {
    const Bitmap framed = bordered(bitmap);
    auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& row) {
        return row.height >= framed.height && row.height <= 2 * framed.height &&
               row.used + framed.width <= size_;
    });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().y + shelves_.back().height;
        if (top + framed.height > size_ || framed.width > size_) {
            full_ = true;
            return {};
        }
        shelf = shelves_.insert(shelves_.end(), {top, framed.height, 0});
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf->used, shelf->y, framed.width, framed.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, framed.texels.data());
    const Rect rect{static_cast<float>(shelf->used + 1), static_cast<float>(shelf->y + 1),
                    static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    shelf->used += framed.width;
    return {rect, bitmap.ink().moved({rect.x, rect.y})};
}

} // namespace ttt
