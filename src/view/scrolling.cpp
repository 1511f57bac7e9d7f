// Keeps each scroll within its content.
#include "view/scrolling.hpp"

#include "view/scroll_bar.hpp"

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

bool Scrolling::move_at(float y, float distance, const Tree& tree) {
    // The innermost comes last. Over the tabs or the prompts, any will do.
    for (const bool must_be_level : {true, false}) {
        for (auto node = tree.shown().rbegin(); node != tree.shown().rend(); ++node) {
            const bool is_level = y >= (*node)->rect.y && y < (*node)->rect.bottom();
            if ((is_level || !must_be_level) && move(**node, distance)) {
                return true;
            }
        }
    }
    return false;
}

bool Scrolling::follow(const Pointer& pointer, const Tree& tree) {
    constexpr float units_per_notch = 70;
    if (pointer.kind == Pointer::Kind::wheel) {
        stop_gliding();
        move_at(pointer.at.y, units_per_notch * pointer.notches, tree);
        return true;
    }
    return (!drag_ && follow_bar(pointer, tree)) || follow_finger(pointer, tree);
}

bool Scrolling::follow_bar(const Pointer& pointer, const Tree& tree) {
    const std::optional<HeldThumb> held = std::exchange(held_, std::nullopt);
    const Node* const scroll = tree.find_if([&](const Node& node) {
        return node.overflow > 0 &&
               (pointer.is_press() ? ScrollBar(node).track.contains(pointer.at)
                                   : pointer.is_held && held && held->scroll == node.id);
    });
    if (scroll == nullptr) {
        return false;
    }
    const ScrollBar bar(*scroll);
    const float grip =
        bar.thumb.contains(pointer.at) ? pointer.at.y - bar.thumb.y : bar.thumb.h / 2;
    held_ = pointer.is_press() ? HeldThumb{scroll->id, grip} : held.value();
    const float scrolled = bar.scrolled_at(pointer.at.y - held_->grip);
    Place& place = (*this)[scroll->id];
    place.row = scroll->first_row ? static_cast<std::size_t>(scrolled / bar.row_height) : 0;
    // Rows differ in height, so the very end is made sure of.
    place.offset = scrolled == bar.travel
                       ? endless
                       : scrolled - bar.row_height * static_cast<float>(place.row);
    return true;
}

bool Scrolling::follow_finger(const Pointer& pointer, const Tree& tree) {
    // Less than this is a tap by an unsteady finger.
    constexpr float least_drag = 16;
    // In units a second. A slower finger has put the list where it wants it.
    constexpr float least_flick = 200;
    constexpr Seconds glide_time{1.1};
    if (pointer.kind == Pointer::Kind::touch_down) {
        const Node* const touched = tree.control_at(pointer.at);
        // On a board, a finger slides to aim.
        const bool can_drag = (touched == nullptr || touched->role != ViewRole::cell) &&
                              tree.find_if([&](const Node& node) {
                                  return node.overflow > 0 && node.rect.contains(pointer.at);
                              }) != nullptr;
        // The finger that catches a gliding list presses nothing.
        const bool catches = std::exchange(glide_, std::nullopt).has_value();
        drag_ = can_drag ? std::optional(Drag{.start = pointer.at, .has_begun = catches})
                         : std::nullopt;
        return catches && can_drag;
    }
    const bool has_begun = drag_ && drag_->has_begun;
    if (has_begun && pointer.is_press() && std::abs(pointer.speed) > least_flick) {
        // A tween starts at three times its mean speed.
        const float distance = -pointer.speed * static_cast<float>(glide_time.count()) / 3;
        glide_ = {drag_->start.y, distance, timeline_.wait(glide_time)};
    }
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

bool Scrolling::glide(const Tree& tree) {
    const float due = glide_ ? glide_->distance * glide_->tween.eased(timeline_.now()) : 0;
    if (!glide_ || due == glide_->done) {
        return false;
    }
    const bool has_moved = move_at(glide_->y, due - std::exchange(glide_->done, due), tree);
    // Near its end it seems to stand still, and a tap is meant as one.
    if (!has_moved || std::abs(glide_->distance - due) < 4) {
        stop_gliding();
    }
    return has_moved;
}

} // namespace ttt
