// Places the rivals' cards, and draws each one's face, names and stars.
#include "shell/rival_cards.hpp"

#include "shell/face.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr std::size_t rival_count = enum_count<Level>;
constexpr std::size_t in_first_line = 4;
constexpr float room_for_both_names = 165;

Rect place_of(const Canvas& canvas, const Rect& area, std::size_t index) {
    const float gap = std::min(area.w * 0.013F, space::near);
    if (canvas.is_upright()) {
        const Rect card = area.row(index / in_first_line, 2, gap)
                              .column(index % in_first_line, in_first_line, gap);
        return card.moved({index < in_first_line ? 0 : (card.w + gap) / 2, 0});
    }
    const float step = area.h * 0.024F;
    Rect card = area.column(index, rival_count, gap);
    card.cut_top(step * static_cast<float>(rival_count - 1 - index));
    card.cut_bottom(step * static_cast<float>(index));
    return card;
}

void draw_rival_card(Canvas& canvas, const Rect& card, const Face& face, int stars) {
    const Palette& palette = canvas.palette();
    Rect rest = card.inset(2, card.h * 0.05F);
    draw_stars(canvas, rest.cut_bottom(std::min(card.h * 0.14F, type::button)), stars, most_stars);
    canvas.text(rest.cut_bottom(type::label), names::levels[face.rival],
                {type::small, card.h < room_for_both_names ? palette.text : palette.soft_text});
    if (card.h >= room_for_both_names) {
        canvas.text(rest.cut_bottom(type::button), names::rivals[face.rival],
                    {type::body, palette.text});
    }
    draw_face(canvas, rest.square(), face);
}

} // namespace

void draw_rival_cards(Canvas& canvas, const Rect& area, Control row, Level chosen,
                      const RuleSetRecords& records) {
    const Palette& palette = canvas.palette();
    const Focus& focus = canvas.focus();
    canvas.target({area, row.at(Control::whole), true, Choice{index_of(chosen), rival_count}});
    for (const Level level : every<Level>()) {
        const Control control = row.at(index_of(level));
        const Rect card = place_of(canvas, area, index_of(level));
        const bool is_lit = level == chosen || focus.hovered() == control;
        canvas.panel(card, corner::card, is_lit ? palette.raised : palette.tile);
        Face face{level};
        if (level == chosen) {
            draw_choice_ring(canvas, card, focus.control() == row.at(Control::whole));
            face.mood = Mood::glad;
            face.arrival =
                focus.slid_from().group == row.group ? focus.slide().progress(canvas.now()) : 1;
        }
        draw_rival_card(canvas, card, face, records.against[level].stars());
        canvas.target({card, control});
    }
}

} // namespace ttt
