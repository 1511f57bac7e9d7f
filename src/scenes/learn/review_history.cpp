// A reviewed game's moves, as a list or as a graph.
#include "scenes/learn/review_history.hpp"

#include "shell/pictures.hpp"

namespace ttt {
namespace {

Colour colour_of_move(const ReviewView& view, std::size_t index, const Palette& palette,
                      Colour if_sound) {
    if (view.review().mistake(index) == nullptr) {
        return if_sound;
    }
    return is_opponents(view.review(), index, view.voice()) ? palette.good : palette.bad;
}

/// It is for the pointer: keys and pads have Previous and Next.
View as_move(ReviewView& view, std::size_t index, View content) {
    const Palette& palette = colours();
    content.node().press = [&view, index] { view.go_to(index); };
    content.node().surface.ring =
        colour_of_move(view, index, palette, palette.focus).faded(index == view.index() ? 1 : 0);
    return content.id(move_id.at(index))
        .role(ViewRole::button)
        .name(review_heading(view.review(), index, view.voice()));
}

/// Says where a cell is without a digit.
View small_grid(Cell lit) {
    return drawing([lit](Canvas& canvas, const Rect& square) {
               for (const Cell cell : all_cells) {
                   canvas.box(BoardGeometry{square}.key(cell).inset(0.7F), 1.5F,
                              cell == lit ? canvas.palette().text
                                          : canvas.palette().soft_text.faded(0.3F));
               }
           })
        .size(type::label);
}

void draw_score_bar(Canvas& canvas, const Rect& column, const ReviewView& view, std::size_t index) {
    const Advice* played = view.review().played(index);
    if (played == nullptr) {
        return;
    }
    const Palette& palette = canvas.palette();
    const bool by_x = view.review().game().mover_of(index) == Mark::x;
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
    const Rect marker = Rect::around({column.middle().x, column.bottom() + 7}, 11, 11);
    if (const Colour tone = colour_of_move(view, index, palette, {}); tone == palette.good) {
        canvas.outline(marker, marker.w / 2, 2, tone);
    } else if (tone == palette.bad) {
        canvas.image(marker, {Sprite::diamond}, tone);
    }
}

} // namespace

View move_list(ReviewView& review) {
    const Palette& palette = colours();
    const Game& game = review.review().game();
    const Voice voice = review.voice();
    const View entries = grid(2).gap(8).start();
    for (std::size_t i = 0; i < game.length(); ++i) {
        const Cell cell = game.moves()[i].cell();
        const View entry = row({
            soft_text(tr("{number}.").with("number", i + 1), type::small)
                .width(scaled(type::label)),
            mark_picture(game.mover_of(i)).size(30),
            voice.keypad ? text(Message::plain(voice.keypad->digit(cell))) : small_grid(cell),
            text(review_tag(review.review(), i, voice), type::small)
                .colour(colour_of_move(review, i, palette, palette.soft_text))
                .end()
                .grow(),
        });
        entry.surface(
            {.fill = screen().focus().hovered() == move_id.at(i) ? palette.raised : palette.tile,
             .ring_width = 3});
        entries.add(as_move(review, i,
                            pressable(entry)
                                .gap(space::hair)
                                .padding(8, space::hair)
                                .height(40)
                                .roomy(52)
                                .start()));
    }
    return scroll("moves", column({entries}).start());
}

View score_graph(ReviewView& review) {
    const View bars = row().gap(0).paint([](Canvas& canvas, const Rect& area) {
        canvas.box(area.at_most(area.w, 1.5F), 0, canvas.palette().soft_text.faded(0.5F));
    });
    for (std::size_t i = 0; i < review.review().game().length(); ++i) {
        const View bar = drawing([&review, i](Canvas& canvas, const Rect& column) {
            draw_score_bar(canvas, column, review, i);
        });
        bar.surface({.radius = 3, .ring_width = 1.5F, .swell = 1.5F}).grow();
        bars.add(as_move(review, i, bar).role(ViewRole::cell));
    }
    const View sides =
        column({mark_picture(Mark::x).width(24).grow(), mark_picture(Mark::o).width(24).grow()});
    const View content =
        column({row({sides, row({bars.grow().role(ViewRole::row)})
                                .grow()
                                .role(ViewRole::grid)
                                .name(tr("Review"))})
                    .gap(space::hair)
                    .height(height::small_button)
                    .grow(),
                soft_text(review.progress().value_or(tr("Faint bars are guesses")), type::small)});
    return on_card(content.gap(space::near), colours().tile);
}

} // namespace ttt
