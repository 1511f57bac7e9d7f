// Sets the name's three parts on one line.
#include "art/logo.hpp"

#include "base/name.hpp"
#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {

namespace {

std::array<std::string, 3> parts_of(const std::string& name) {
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
    return {name.substr(0, middle), name.substr(middle, last - middle), name.substr(last)};
}

} // namespace

void draw_logo(Canvas& canvas, const Rect& area) {
    const std::array<std::string, 3> parts = parts_of(to_text(names::game));
    const Palette& palette = canvas.palette();
    const std::array colours{palette.x, palette.text, palette.o};
    const auto width_of = [&](const std::string& part) {
        return canvas.typesetter().width_of(part, 1);
    };
    const float width = width_of(parts[0]) + width_of(parts[1]) + width_of(parts[2]);
    const float size = std::floor(std::min(area.h * 0.88F, area.w / width - 1));
    Rect rest = area.at_most(width * size, area.h);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        canvas.text(rest.cut_left(width_of(parts[i]) * size), parts[i],
                    {.size = size, .colour = colours[i], .align = Align::start, .is_raised = true});
    }
}

} // namespace ttt
