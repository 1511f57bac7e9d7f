// Finds targets and words in a frame, and lays one frame over another.
#include "ui/draw_list.hpp"

#include "text/catalogue.hpp"

namespace ttt {

DrawList::DrawList() {
    // Room for two of the busiest scenes cross-fading, so that no frame has to grow the list.
    items.reserve(1024);
    letters.reserve(4096);
    targets.reserve(128);
}

void DrawList::clear() {
    items.clear();
    letters.clear();
    targets.clear();
    board.reset();
    field.reset();
}

void DrawList::overlay(const DrawList& other, float opacity) {
    for (Item item : other.items) {
        item.colour = item.colour.faded(opacity);
        if (auto* label = std::get_if<Label>(&item.what)) {
            label->first += letters.size();
        }
        items.push_back(item);
    }
    letters += other.letters;
}

std::string DrawList::words_on(Control control) const {
    const auto target = std::ranges::find(targets, control, &Target::control);
    if (target == targets.end()) {
        return {};
    }
    std::string words = target->choice && target->name.empty()
                            ? words_on(control.at(target->choice->selected))
                            : to_text(target->name);
    if (!words.empty()) {
        return words;
    }
    for (const Item& item : items) {
        const auto* label = std::get_if<Label>(&item.what);
        if (label != nullptr && target->rect.contains(item.rect.middle())) {
            words.append(words.empty() ? "" : " ").append(text(*label));
        }
    }
    return words;
}

const Target* DrawList::target_at(Vec2 point) const {
    const auto found =
        std::find_if(targets.rbegin(), targets.rend(),
                     [point](const Target& target) { return target.rect.contains(point); });
    return found == targets.rend() ? nullptr : &*found;
}

} // namespace ttt
