// Rasterises pictures into one texture.
#include "gfx/atlas.hpp"

#include "gfx/sprites.hpp"

namespace ttt {
namespace {

/// Blank texels round each picture, which keep the neighbours out of it when it is stretched.
constexpr float border = 2;

} // namespace

void Atlas::clear() {
    packer_ = Packer(size());
    coverage_ = Coverage(size_);
    patches_.clear();
    sprites_.clear();
    texts_.clear();
    full_ = false;
    Bitmap solid(3, 3);
    std::ranges::fill(solid.texels, Texel{255, 255, 255, 255});
    solid_ = add(solid);
}

bool Atlas::suit(Vec2 pixels) {
    // In steps, so that a window that is being dragged does not clear it for every frame.
    constexpr int step = 192;
    const int wanted = static_cast<int>(1.2F * std::sqrt(pixels.x * pixels.y) + step) / step * step;
    return wanted > size_ && grow_to(wanted);
}

bool Atlas::grow_to(int size) {
    if (size_ == largest_size_) {
        return false;
    }
    size_ = std::min(size, largest_size_);
    clear();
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
    TextLine line = font_.render(text, pixels);
    line.bitmap.whiten();
    Region region = add(line.bitmap);
    region.baseline = static_cast<float>(line.baseline);
    return lines[std::string(text)] = region;
}

Atlas::Region Atlas::add(const Bitmap& bitmap) {
    // Only the ink is kept, which is about half of a mark or a line of text.
    const Rect ink = bitmap.ink();
    Bitmap kept = bitmap.part(ink.inset(-border));
    const std::optional<Rect> place =
        packer_.take({static_cast<float>(kept.width), static_cast<float>(kept.height)});
    if (!place) {
        full_ = true;
        return {};
    }
    coverage_.note(kept, {place->x, place->y});
    patches_.push_back({{place->x, place->y}, std::move(kept)});
    const Rect placed = place->inset(border);
    return {{placed.x - ink.x, placed.y - ink.y, static_cast<float>(bitmap.width),
             static_cast<float>(bitmap.height)},
            placed};
}

} // namespace ttt
