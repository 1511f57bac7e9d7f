// Lays one frame over another.
#include "ui/draw_list.hpp"

namespace ttt {

DrawList::DrawList() {
    // Room for two of the busiest scenes cross-fading, so that no frame has to grow the list.
    items.reserve(2048);
    letters.reserve(4096);
}

void DrawList::clear() {
    items.clear();
    letters.clear();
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

} // namespace ttt
