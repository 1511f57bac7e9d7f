// Tells a press from one that was aimed at something which is no longer there.
#pragma once

#include "ui/action.hpp"
#include "view/tree.hpp"

#include <utility>

namespace ttt {

class StrayPresses {
public:
    /// Give it every pointer, in layout units.
    bool is_stray(const Pointer& pointer, Device device, const Tree& tree) {
        if (pointer.kind == Pointer::Kind::touch_down) {
            when_touched_.emplace();
            for (const Node* node : tree.shown()) {
                when_touched_->emplace_back(node->id, node->rect);
            }
        }
        if (!pointer.is_press()) {
            return false;
        }
        // The second half of a double click was aimed at the scene that the first half left.
        const bool is_echo = std::exchange(scene_changed_since_press_, false) &&
                             pointer.kind == Pointer::Kind::second_press;
        const Node* const control = tree.control_at(pointer.at);
        const auto was_there = [&](const std::pair<Id, Rect>& before) {
            return control == nullptr ||
                   (before.first == control->id && before.second.contains(pointer.at));
        };
        const auto before = std::exchange(when_touched_, std::nullopt);
        return is_echo ||
               (device == Device::touch && before && std::ranges::none_of(*before, was_there));
    }

    void note_new_scene() {
        scene_changed_since_press_ = true;
        if (when_touched_) {
            when_touched_->clear();
        }
    }

    bool is_finger_down() const { return when_touched_.has_value(); }

private:
    bool scene_changed_since_press_ = false;
    /// The controls that were there when the finger landed. None once the scene has changed.
    std::optional<std::vector<std::pair<Id, Rect>>> when_touched_;
};

} // namespace ttt
