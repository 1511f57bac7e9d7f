// Draws the card, with the owl as teacher where there is room.
#include "shell/exercise_card.hpp"

#include "board/board_view.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr Vec2 roomy{340, 400};
constexpr Level teacher = Level::expert;
constexpr float teacher_size = 104;

} // namespace

void draw_exercise_card(Canvas& canvas, const Rect& rect, const ExerciseCard& card) {
    const Palette& palette = canvas.palette();
    const bool is_roomy = rect.w > roomy.x && rect.h > roomy.y;
    canvas.panel(rect, corner::card, palette.tile.faded(0.6F));
    Rect rest =
        is_roomy ? rect.inset(space::apart, type::note) : rect.inset(space::near, 2 * space::hair);

    Rect top = rest.cut_top(height::line);
    if (is_roomy) {
        Rect side = rest.cut_bottom(teacher_size);
        draw_face(canvas, side.cut_right(teacher_size), {teacher, card.mood});
        side = side.cut_bottom(height::small_button);
        draw_mark(canvas, side.cut_left(side.h), card.learner);
        side.cut_left(space::hair);
        canvas.text(side, card.learner_label, {type::body, palette.soft_text, Align::left});
    } else {
        // A bare X in this corner would pass for a way to close the card.
        canvas.text(
            top.cut_right(std::min(canvas.width_of(card.learner_label, type::small) + space::tight,
                                   top.w * 0.42F)),
            card.learner_label,
            {canvas.exactly(type::small), colour_of(card.learner, palette), Align::right});
    }
    if (card.is_ticked) {
        draw_tick(canvas, top.cut_left(height::line).inset(2));
        top.cut_left(space::tight);
    }
    canvas.text(top, card.place, {type::small, palette.soft_text, Align::left});
    const bool has_large_type = is_roomy || canvas.is_upright();
    canvas.text(rest.cut_top(is_roomy ? height::tabs : space::far), card.title,
                {has_large_type ? type::button + space::tight : type::button, card.title_colour,
                 Align::left});

    const float size = has_large_type ? type::label : type::note;
    const float for_note = card.note.empty() ? 0 : rest.h * 0.42F;
    rest.cut_top(space::hair);
    const float used = canvas.text(Rect(rest).cut_top(rest.h - for_note), card.words,
                                   {size, palette.text, Align::left, true});
    rest.cut_top(used + (is_roomy ? space::near : space::tight));
    canvas.text(rest, card.note, {size - 2, card.note_colour, Align::left, true});
}

} // namespace ttt
