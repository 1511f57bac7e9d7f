// Moves the focus among a frame's targets.
#include "ui/focus.hpp"

#include <limits>

namespace ttt {
namespace {

using namespace std::chrono_literals;

const Target* find_focusable(const DrawList& frame, Control control) {
    const auto found = std::ranges::find_if(frame.targets, [control](const Target& target) {
        return target.focusable && target.control == control;
    });
    return found == frame.targets.end() ? nullptr : &*found;
}

/// The nearest target that way, preferring those in line with `from`.
const Target& neighbour(const DrawList& frame, const Target& from, Direction direction) {
    const bool vertical = direction == Direction::up || direction == Direction::down;
    const bool forwards = direction == Direction::down || direction == Direction::right;
    // Turned so that the way to go is always along x.
    const auto turned = [vertical](Rect r) { return vertical ? Rect{r.y, r.x, r.h, r.w} : r; };
    const Rect start = turned(from.rect);
    const Target* best = &from;
    float best_distance = std::numeric_limits<float>::max();
    for (const Target& target : frame.targets) {
        const Rect rect = turned(target.rect);
        const float ahead = forwards ? rect.x - start.right() : start.x - rect.right();
        const float aside = std::max({rect.y - start.bottom(), start.y - rect.bottom(), 0.0F});
        const float distance = std::round(ahead + 3 * aside);
        if (target.focusable && ahead > -1 && (vertical || aside == 0) &&
            distance < best_distance) {
            best_distance = distance;
            best = &target;
        }
    }
    return *best;
}

/// Tab order is drawing order, and wraps round.
const Target& in_order(const DrawList& frame, const Target& from, bool forwards) {
    const std::size_t count = frame.targets.size();
    auto index = static_cast<std::size_t>(&from - frame.targets.data());
    do {
        index = (index + (forwards ? 1 : count - 1)) % count;
    } while (!frame.targets[index].focusable);
    return frame.targets[index];
}

} // namespace

void Focus::move_to(Control control, Timeline& timeline) {
    if (control != control_) {
        control_ = control;
        arrival_ = timeline.animate(140ms);
    }
}

void Focus::track_pointer(const Action& action, const DrawList& frame) {
    const auto* pointer = action.as<Pointer>();
    const Target* target = pointer == nullptr ? nullptr : frame.target_at(pointer->at);
    if (pointer != nullptr || !points(action.device)) {
        hovered_ = target == nullptr ? std::nullopt : std::optional(target->control);
    }
}

std::optional<Control> Focus::handle(const Action& action, const DrawList& frame,
                                     Timeline& timeline) {
    track_pointer(action, frame);
    if (const auto* pointer = action.as<Pointer>()) {
        return point(*pointer, frame, timeline);
    }
    const Target* focused = find_focusable(frame, control_);
    if (focused == nullptr) {
        // What had the focus has gone from the screen.
        if (const auto first = std::ranges::find(frame.targets, true, &Target::focusable);
            first != frame.targets.end()) {
            move_to(first->control, timeline);
        }
        return std::nullopt;
    }
    const std::optional<Choice>& choice = focused->choice;
    if (action.is(Command::confirm)) {
        return choice ? select(*focused, (choice->selected + 1) % choice->count, timeline)
                      : control_;
    }
    if (choice && (action.is(Direction::left) || action.is(Direction::right))) {
        const bool left = action.is(Direction::left);
        return select(*focused, left ? choice->selected - 1 : choice->selected + 1, timeline);
    }
    if (const auto* direction = action.as<Direction>()) {
        move_to(neighbour(frame, *focused, *direction).control, timeline);
    } else if (action.is(Command::next_item) || action.is(Command::previous_item)) {
        move_to(in_order(frame, *focused, action.is(Command::next_item)).control, timeline);
    }
    return std::nullopt;
}

std::optional<Control> Focus::point(const Pointer& pointer, const DrawList& frame,
                                    Timeline& timeline) {
    if (!hovered_) {
        return std::nullopt;
    }
    const Control under = *hovered_;
    const Target* row = find_focusable(frame, under.at(Control::whole));
    if (row != nullptr || find_focusable(frame, under) != nullptr) {
        move_to(row != nullptr ? row->control : under, timeline);
    }
    if (!pointer.is_press()) {
        return std::nullopt;
    }
    return row != nullptr ? select(*row, under.index, timeline) : under;
}

/// An index beyond either end selects nothing.
std::optional<Control> Focus::select(const Target& row, std::size_t index, Timeline& timeline) {
    if (!row.choice || index >= row.choice->count || index == row.choice->selected) {
        return std::nullopt;
    }
    slid_from_ = row.control.at(row.choice->selected);
    slide_ = timeline.animate(160ms);
    return row.control.at(index);
}

} // namespace ttt
