// Moves the focus among a tree's controls, and scrolls to what it cannot reach.
#include "view/focus.hpp"

#include <utility>

namespace ttt {
namespace {

using namespace std::chrono_literals;

/// Of its height: how far one press scrolls.
constexpr float scroll_share = 0.6F;

bool is_vertical(Direction direction) {
    return direction == Direction::up || direction == Direction::down;
}

/// How far that way `to` begins beyond `from`, and how far it is off to the side.
Vec2 way_between(Rect from, Rect to, Direction direction) {
    if (is_vertical(direction)) {
        from = {from.y, from.x, from.h, from.w};
        to = {to.y, to.x, to.h, to.w};
    }
    const bool forwards = direction == Direction::down || direction == Direction::right;
    return {forwards ? to.x - from.right() : from.x - to.right(),
            std::max({to.y - from.bottom(), from.y - to.bottom(), 0.0F})};
}

/// The nearest control that way that passes the test, preferring those in line. Null if none does.
template <class Test>
const Node* neighbour(const Tree& tree, const Rect& from, Direction direction, Test test) {
    const Node* best = nullptr;
    float best_distance = endless;
    for (const Node* node : tree.shown()) {
        const auto [ahead, aside] = way_between(from, node->rect, direction);
        const float distance = std::round(ahead + 3 * aside);
        if (node->takes_focus && ahead > -1 && (is_vertical(direction) || aside == 0) &&
            distance < best_distance && test(*node)) {
            best_distance = distance;
            best = node;
        }
    }
    return best;
}

/// Tab order is reading order, and wraps round.
const Node& in_order(const Tree& tree, const Node& from, bool forwards) {
    const std::span all = tree.shown();
    auto index = static_cast<std::size_t>(std::ranges::find(all, &from) - all.begin());
    do {
        index = (index + (forwards ? 1 : all.size() - 1)) % all.size();
    } while (!all[index]->takes_focus);
    return *all[index];
}

const Node* control_for(Id id, const Tree& tree) {
    const Node* const named = tree.find(id);
    const Node* best = nullptr;
    const auto unlikeness = [&](const Node& node) {
        if (named != nullptr) {
            return node.is_within(*named) ? 0 : SIZE_MAX;
        }
        const auto [low, high] = std::minmax(id.index, node.id.index);
        return node.id.name == id.name ? high - low : SIZE_MAX;
    };
    for (const Node* node : tree.shown()) {
        if (node->takes_focus && (best == nullptr || unlikeness(*node) < unlikeness(*best))) {
            best = node;
        }
    }
    return best;
}

} // namespace

void Focus::move_to(Id id) {
    if (id != current_) {
        arrival_ = timeline_.animate(140ms);
    }
    to_reveal_ = wanted_ = current_ = id;
}

bool Focus::settle(const Tree& tree) {
    const Node* const control = control_for(wanted_, tree);
    const Id before = std::exchange(current_, control == nullptr ? Id{} : control->id);
    const Node* const revealed = to_reveal_ == wanted_ ? control : tree.find(to_reveal_);
    const bool has_scrolled = !std::exchange(to_reveal_, {}).empty() && revealed != nullptr &&
                              scrolling_.reveal(*revealed);
    const bool has_glided = scrolling_.glide(tree);
    return scrolling_.take_change() || has_scrolled || has_glided || current_ != before;
}

void Focus::track_pointer(const Action& action, const Tree& tree) {
    if (const auto* pointer = action.as<Pointer>()) {
        const Node* const under = tree.control_at(pointer->at);
        hovered_ = pointer->on.value_or(under == nullptr ? Id{} : under->id);
    } else if (!points(action.device)) {
        hovered_ = {};
        scrolling_.stop_gliding();
    }
}

Act Focus::handle(const Action& action, const Tree& tree) {
    if (const auto* pointer = action.as<Pointer>()) {
        return point(*pointer, tree);
    }
    if (action.is(Command::next_page) || action.is(Command::previous_page)) {
        return turn_page(action.is(Command::next_page), tree);
    }
    const auto* const direction = action.as<Direction>();
    const Node* const focused = tree.find(current_);
    if (focused == nullptr) {
        return {};
    }
    const Choice& choice = focused->choice;
    if (action.is(Command::confirm)) {
        return choice.select ? select(*focused, choice.round(true)) : focused->press;
    }
    if (direction != nullptr && choice.select && !is_vertical(*direction)) {
        const bool forwards = *direction == Direction::right;
        const std::size_t next = forwards ? choice.selected + 1 : choice.selected - 1;
        return select(*focused, focused->goes_round ? choice.round(forwards) : next);
    }
    if (direction != nullptr) {
        step(*focused, *direction, tree);
    } else if (action.is(Command::next_item) || action.is(Command::previous_item)) {
        move_to(in_order(tree, *focused, action.is(Command::next_item)).id);
    }
    return {};
}

bool Focus::scroll(const Node& node, Direction direction) {
    const float distance = node.rect.h * scroll_share;
    return is_vertical(direction) &&
           scrolling_.move(node, direction == Direction::down ? distance : -distance);
}

bool Focus::scroll(Direction direction, const Tree& tree) {
    return tree.find_if([&](const Node& node) { return scroll(node, direction); }) != nullptr;
}

/// No press jumps over anything unseen: it scrolls instead, until the next control is near.
void Focus::step(const Node& from, Direction direction, const Tree& tree) {
    Rect start = from.rect;
    for (const Node* around = from.parent; around != nullptr; around = around->parent) {
        if (around->overflow == 0) {
            continue;
        }
        const Rect reach = around->rect.inset(0, -around->rect.h * scroll_share);
        const Node* const next = neighbour(tree, start, direction, [&](const Node& node) {
            return node.is_within(*around) && !node.rect.within(reach).is_empty() &&
                   (node.is_in_sight() || node.clip == from.clip);
        });
        if (next != nullptr) {
            move_to(next->id);
            return;
        }
        if (scroll(*around, direction)) {
            return;
        }
        start.y = std::max(std::min(start.y, around->rect.bottom() - start.h), around->rect.y);
    }
    const Node* const next = neighbour(tree, start, direction, std::mem_fn(&Node::is_in_sight));
    const auto scrolls_first = [&](const Node& node) {
        const bool is_on_the_way =
            next == nullptr || (way_between(start, node.rect, direction).x > -1 &&
                                way_between(node.rect, next->rect, direction).x > -1);
        return is_on_the_way && scroll(node, direction);
    };
    if (tree.find_if(scrolls_first) == nullptr && next != nullptr) {
        move_to(next->id);
    }
}

/// Steps through the screen's tabs or, with none, moves its list by what it shows.
Act Focus::turn_page(bool forwards, const Tree& tree) {
    if (const Node* const tabs = tree.find_if(std::mem_fn(&Node::turns_pages))) {
        return select(*tabs, tabs->choice.round(forwards));
    }
    const Node* const focused = tree.find(current_);
    const Node* list = focused;
    while (list != nullptr && list->overflow == 0) {
        list = list->parent;
    }
    if (list != nullptr) {
        const float distance = forwards ? list->rect.h : -list->rect.h;
        const Rect beyond = focused->rect.moved({0, distance});
        scrolling_.move(*list, distance);
        const Node* const next =
            neighbour(tree, beyond, forwards ? Direction::up : Direction::down,
                      [list](const Node& node) { return node.is_within(*list); });
        move_to(next == nullptr ? current_ : next->id);
    }
    return {};
}

Act Focus::point(const Pointer& pointer, const Tree& tree) {
    const Node* const under = tree.find(hovered_);
    const Node* row = tree.find(hovered_.whole());
    row = row != nullptr && row->choice.select ? row : nullptr;
    if (const Node* const control = row != nullptr ? row : under;
        control != nullptr && control->takes_focus) {
        // What is under the pointer must not scroll away from it.
        const Id to_reveal = to_reveal_;
        move_to(control->id);
        to_reveal_ = to_reveal;
    }
    if (!pointer.is_press()) {
        return {};
    }
    if (under != nullptr && under->press) {
        return under->press;
    }
    if (row == nullptr) {
        return {};
    }
    // A click on a stepper, anywhere but on an arrow, goes round its values.
    const bool goes_round = under == row && row->role == ViewRole::slider;
    return select(*row, goes_round ? row->choice.round(true) : hovered_.index);
}

/// An index beyond either end selects nothing.
Act Focus::select(const Node& row, std::size_t index) {
    if (index >= row.choice.count || index == row.choice.selected) {
        return {};
    }
    slid_from_ = row.id.at(row.choice.selected);
    slide_ = timeline_.animate(160ms);
    return std::bind_front(row.choice.select, index);
}

} // namespace ttt
