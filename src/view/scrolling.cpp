// Keeps each scroll within its content.
#include "view/scrolling.hpp"

#include <utility>

namespace ttt {

Scrolling::Place& Scrolling::operator[](Id id) {
    const auto found = std::ranges::find(places_, id, &Place::id);
    return found == places_.end() ? places_.emplace_back(Place{id}) : *found;
}

float Scrolling::settle(const Node& scroll) {
    Place& place = (*this)[scroll.id];
    const std::span<Node*> rows = scroll.children[0]->children;
    if (!scroll.first_row || rows.empty()) {
        return place.offset = std::clamp(place.offset, 0.0F, scroll.overflow);
    }
    const auto top_of = [&](std::size_t row) { return rows[row]->rect.y - rows[0]->rect.y; };
    const std::size_t held = std::min(place.row - *scroll.first_row, rows.size() - 1);
    const float scrolled = std::clamp(top_of(held) + place.offset, 0.0F, scroll.overflow);
    const auto rows_above = [&](float y) {
        return static_cast<std::size_t>(std::ranges::count_if(
            rows, [&](const Node* row) { return row->rect.middle().y - rows[0]->rect.y < y; }));
    };
    const std::size_t top = std::min(rows_above(scrolled), rows.size() - 1);
    const Place before = place;
    place = {scroll.id, *scroll.first_row + top, scrolled - top_of(top),
             std::max<std::size_t>(rows_above(scrolled + scroll.rect.h) - top, 1)};
    rows_have_changed_ =
        rows_have_changed_ || place.row != before.row || place.rows_seen != before.rows_seen;
    return scrolled;
}

bool Scrolling::move(const Node& scroll, float distance) {
    const float room = distance < 0 ? scroll.scrolled : scroll.overflow - scroll.scrolled;
    if (room < 0.5F || distance == 0) {
        return false;
    }
    (*this)[scroll.id].offset += std::clamp(distance, -room, room);
    return true;
}

bool Scrolling::reveal(const Node& node) {
    bool has_moved = false;
    Rect rect = node.rect.inset(-space::near);
    for (const Node* scroll = node.parent; scroll != nullptr; scroll = scroll->parent) {
        const float above = rect.y - scroll->rect.y;
        const float distance =
            std::min(above, std::max(rect.bottom() - scroll->rect.bottom(), 0.0F));
        if (move(*scroll, distance)) {
            rect.y -= std::clamp(distance, -scroll->scrolled, scroll->overflow - scroll->scrolled);
            has_moved = true;
        }
    }
    return has_moved;
}

void Scrolling::move_at(float y, float distance, const Tree& tree) {
    // The innermost comes last. Over the tabs or the prompts, any will do.
    for (const bool must_be_level : {true, false}) {
        for (auto node = tree.shown().rbegin(); node != tree.shown().rend(); ++node) {
            const bool is_level = y >= (*node)->rect.y && y < (*node)->rect.bottom();
            if ((is_level || !must_be_level) && move(**node, distance)) {
                return;
            }
        }
    }
}

bool Scrolling::follow(const Pointer& pointer, const Tree& tree) {
    constexpr float units_per_notch = 70;
    // Less than this is a tap by an unsteady finger.
    constexpr float least_drag = 16;
    if (pointer.kind == Pointer::Kind::wheel) {
        move_at(pointer.at.y, units_per_notch * pointer.notches, tree);
        return true;
    }
    const Node* const barred = tree.find_if([&](const Node& node) {
        return node.overflow > 0 && node.scroll_bar().contains(pointer.at);
    });
    if (barred != nullptr && pointer.is_press() && !drag_) {
        const float share = (pointer.at.y - barred->rect.y) / barred->rect.h;
        move(*barred,
             share * (barred->overflow + barred->rect.h) - barred->rect.h / 2 - barred->scrolled);
        return true;
    }
    if (pointer.kind == Pointer::Kind::touch_down) {
        const Node* const touched = tree.control_at(pointer.at);
        // On a board, a finger slides to aim.
        const bool can_drag = (touched == nullptr || touched->role != ViewRole::cell) &&
                              tree.find_if([&](const Node& node) {
                                  return node.overflow > 0 && node.rect.contains(pointer.at);
                              }) != nullptr;
        drag_ = can_drag ? std::optional(Drag{pointer.at}) : std::nullopt;
        return false;
    }
    const bool has_begun = drag_ && drag_->has_begun;
    if (!drag_ || pointer.is_press() || pointer.at.x < 0) {
        drag_.reset();
        return has_begun;
    }
    drag_->has_begun = has_begun || std::abs(pointer.at.y - drag_->start.y) > least_drag;
    if (drag_->has_begun) {
        move_at(drag_->start.y, std::exchange(drag_->y, pointer.at.y) - pointer.at.y, tree);
    }
    return drag_->has_begun;
}

} // namespace ttt
