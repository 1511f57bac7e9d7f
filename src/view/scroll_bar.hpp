// The bar beside a scroll, which stands for all of a long list, and not only the rows that are
// built.
#pragma once

#include "view/tree.hpp"

namespace ttt {

struct ScrollBar {
    /// The scroll must overflow.
    explicit ScrollBar(const Node& scroll)
        : track{scroll.rect.right(), scroll.rect.y, space::near, scroll.rect.h},
          travel(scroll.overflow) {
        float scrolled = scroll.scrolled;
        if (scroll.first_row) {
            const auto built = static_cast<float>(scroll.children[0]->children.size());
            row_height = (track.h + travel) / built;
            travel += row_height * (static_cast<float>(scroll.row_count) - built);
            scrolled += row_height * static_cast<float>(*scroll.first_row);
        }
        const float length = std::max(track.h * track.h / (track.h + travel), space::apart);
        thumb = {track.x, track.y + (track.h - length) * scrolled / travel, track.w, length};
    }

    /// How far the content has gone up when the thumb's top is at that height.
    float scrolled_at(float y) const {
        return travel * std::clamp((y - track.y) / std::max(track.h - thumb.h, 1.0F), 0.0F, 1.0F);
    }

    /// What a click has to hit.
    Rect track;
    Rect thumb;
    /// Of the content, from one end to the other.
    float travel;
    /// On average. Only a long list has rows.
    float row_height = 0;
};

} // namespace ttt
