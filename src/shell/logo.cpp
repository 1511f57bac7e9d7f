// Sets the name's three parts on one line.
#include "shell/logo.hpp"

#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {

void draw_logo(Canvas& canvas, const Rect& area, Align align) {
    std::array<Message, 3> parts;
    const std::string name = to_text(names::game);
    const std::size_t first = name.find('-');
    const std::size_t last = name.rfind('-');
    parts[1] = names::game;
    if (first != last) {
        parts = {Message::plain(name.substr(0, first)),
                 Message::plain(name.substr(first, last + 1 - first)),
                 Message::plain(name.substr(last + 1))};
    }

    const Palette& palette = canvas.palette();
    const std::array colours{palette.x, palette.text, palette.o};
    float width = 0;
    for (const Message& part : parts) {
        width += canvas.width_of(part, 1);
    }
    const float size = std::floor(std::min(area.h * 0.88F, area.w / width - 1));
    Rect rest = align == Align::left ? area : area.at_most(width * size, area.h);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        // A hair of slack, or rounding could make a part shrink.
        canvas.text(rest.cut_left(canvas.width_of(parts[i], size) + 0.1F), parts[i],
                    {canvas.exactly(size), colours[i]});
    }
}

} // namespace ttt
