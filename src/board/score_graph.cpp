// A bar is faint unless its score is proven.
#include "board/score_graph.hpp"

namespace ttt {

void draw_score_bar(Canvas& canvas, const Rect& column, const Review& review, std::size_t index,
                    const Voice& voice) {
    const Advice* played = review.played(index);
    if (played == nullptr) {
        return;
    }
    const Palette& palette = canvas.palette();
    const bool by_x = review.game().mover_of(index) == Mark::x;
    const float lead = (2 * played->verdict.score - 1) * (by_x ? 1.0F : -1.0F);
    const float height = std::max(std::abs(lead) * column.h / 2, 3.0F);
    float top = column.middle().y - height / 2;
    Colour colour = palette.text;
    if (lead != 0) {
        top -= std::copysign(height / 2, lead);
        colour = lead > 0 ? palette.x : palette.o;
    }
    canvas.box(Rect{column.x, top, column.w, height}.inset(column.w * 0.14F, 0), 2,
               colour.faded(played->verdict.is_proven() ? 1 : 0.42F));
    if (review.mistake(index) == nullptr) {
        return;
    }
    const Rect marker = Rect::around({column.middle().x, column.bottom() + 7}, 11, 11);
    if (is_opponents(review, index, voice)) {
        canvas.outline(marker, marker.w / 2, 2, palette.good);
    } else {
        canvas.image(marker, {Sprite::diamond}, palette.bad);
    }
}

void draw_level_line(Canvas& canvas, const Rect& graph) {
    canvas.box(graph.at_most(graph.w, 1.5F), 0, canvas.palette().soft_text.faded(0.5F));
}

} // namespace ttt
