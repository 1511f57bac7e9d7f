// A reviewed game's moves, as a list or as a graph.
#include "scenes/learn/review_history.hpp"

#include "board/score_graph.hpp"
#include "shell/pictures.hpp"
#include "text/position_words.hpp"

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
    const Game& game = view.review().game();
    Passage name = tr("{number}.").with("number", index + 1);
    name.add(move_text(game.mover_of(index), game.moves()[index], {}));
    name.add(review_tag(view.review(), index, view.voice()));
    content.node().press = [&view, index] { view.go_to(index); };
    content.node().surface.ring =
        colour_of_move(view, index, palette, palette.focus).faded(index == view.index() ? 1 : 0);
    return content.id(move_id.at(index)).role(ViewRole::button).name(name);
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
            voice.keypad ? text(Message::plain(voice.keypad->digit(cell)))
                         : drawing([cell](Canvas& canvas, const Rect& square) {
                               draw_cell_sign(canvas, square, cell);
                           }).size(type::label),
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
    const View bars = row().gap(0).paint(draw_level_line);
    for (std::size_t i = 0; i < review.review().game().length(); ++i) {
        const View bar = drawing([&review, i](Canvas& canvas, const Rect& column) {
            draw_score_bar(canvas, column, review.review(), i, review.voice());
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
