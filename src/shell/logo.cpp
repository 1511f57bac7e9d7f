// Sets the name's three parts on one line.
#include "shell/logo.hpp"

#include "base/name.hpp"
#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {

namespace {

std::array<Message, 3> parts_of(const std::string& name) {
    std::size_t middle = name.find_first_of(" -");
    std::size_t last = name.find_last_of(" -") + 1;
    if (middle == name.npos) {
        const std::vector<std::string_view> letters = code_points_of(name);
        const auto start_of = [&](std::size_t letter) {
            return static_cast<std::size_t>(letters.at(letter).data() - name.data());
        };
        const std::size_t third = (letters.size() + 2) / 3;
        middle = start_of(std::min(third, letters.size() - third));
        last = start_of(letters.size() - third);
    }
    return {Message::plain(name.substr(0, middle)),
            Message::plain(name.substr(middle, last - middle)), Message::plain(name.substr(last))};
}

} // namespace

void draw_logo(Canvas& canvas, const Rect& area, Align align) {
    const std::array<Message, 3> parts = parts_of(to_text(names::game));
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
                    {canvas.exactly(size), colours[i], Align::left});
    }
}

} // namespace ttt
