// Declares the list, the graph, and the rows of moves.
#include "scenes/analysis/history.hpp"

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
View as_move(const ReviewView& view, const GoToMove& go_to, std::size_t index, View content) {
    const Palette& palette = colours();
    const Game& game = view.review().game();
    Passage name = tr("{number}.").with("number", index + 1);
    name.add(move_text(game.mover_of(index), game.moves()[index], {}));
    name.add(review_tag(view.review(), index, view.voice()));
    content.node().press = [&go_to, index] { go_to(index); };
    content.node().surface.ring =
        colour_of_move(view, index, palette, palette.focus).faded(index == view.index() ? 1 : 0);
    return content.id(move_id.at(index)).role(ViewRole::button).name(name);
}

View sign_of(Cell cell) {
    return drawing(
               [cell](Canvas& canvas, const Rect& square) { draw_cell_sign(canvas, square, cell); })
        .size(type::label);
}

/// A mark, and its place in digits or in signs.
View chip(Id id, View before, Mark mover, Move move, const Voice& voice) {
    const View content = row({before, mark_picture(mover).size(26)});
    if (const std::optional<Keypad> keypad = voice.keypad) {
        const int board = move.is_nested() ? keypad->digit(move.board()) : 0;
        content.add(text(Message::plain(10 * board + keypad->digit(move.cell())), type::note));
    } else {
        content.add(move.is_nested() ? sign_of(move.board()) : View()).add(sign_of(move.cell()));
    }
    const bool is_hovered = screen().focus().hovered() == id;
    content.surface({.fill = is_hovered ? colours().raised : colours().tile, .ring_width = 3});
    return pressable(content).gap(space::hair).padding(8, space::hair).height(36).id(id);
}

View move_list(const ReviewView& review, const GoToMove& go_to) {
    const Game& game = review.review().game();
    const View entries = is_cramped() ? flow().gap(space::hair) : grid(2).gap(8).start();
    for (std::size_t i = 0; i < game.length(); ++i) {
        const View number = soft_text(tr("{number}.").with("number", i + 1), type::small)
                                .width(scaled(type::label))
                                .when(!is_cramped());
        const View entry =
            chip(move_id.at(i), number, game.mover_of(i), game.moves()[i], review.voice());
        if (!is_cramped()) {
            entry.start().roomy(44).add(
                text(review_tag(review.review(), i, review.voice()), type::small)
                    .colour(colour_of_move(review, i, colours(), colours().soft_text))
                    .end()
                    .grow());
        }
        entries.add(as_move(review, go_to, i, entry));
    }
    return scroll("moves", column({entries}).start()).grow();
}

View score_graph(const ReviewView& review, const GoToMove& go_to) {
    const View bars = row().gap(0).paint(draw_level_line);
    for (std::size_t i = 0; i < review.review().game().length(); ++i) {
        const View bar = drawing([&review, i](Canvas& canvas, const Rect& column) {
            draw_score_bar(canvas, column, review.review(), i, review.voice());
        });
        bar.surface({.radius = 3, .ring_width = 1.5F, .swell = 1.5F}).grow();
        bars.add(as_move(review, go_to, i, bar).role(ViewRole::cell));
    }
    const View sides =
        column({mark_picture(Mark::x).width(24).grow(), mark_picture(Mark::o).width(24).grow()});
    const View grid =
        row({bars.grow().role(ViewRole::row)}).role(ViewRole::grid).name(tr("Review"));
    const View graph = row({sides, grid.grow()}).gap(space::hair).height(height::small_button);
    return column({graph.grow(), soft_text(tr("Faint bars are guesses"), type::small).optional()})
        .gap(space::near)
        .padding(0, space::hair)
        .grow();
}

View step_chip(Id id, Mark mover, Move move, const Voice& voice, Act press) {
    const View made = chip(id, {}, mover, move, voice);
    made.node().press = std::move(press);
    return made.role(ViewRole::button)
        .name(move_text(mover, move, voice.keypad.value_or(Keypad{})));
}

} // namespace

View history_of(const ReviewView& review, const GoToMove& go_to) {
    const bool is_nested = review.game().position().is_nested();
    const View content =
        column({text(review.status(), type::small).start(),
                is_nested ? score_graph(review, go_to) : move_list(review, go_to)});
    return on_card(content.gap(space::tight), colours().tile.faded(0.5F));
}

View history_of(Variation& variation) {
    const Game& whole = variation.whole();
    const std::size_t shown = variation.game().length();
    const View tried = flow().gap(space::hair).start();
    for (std::size_t i = variation.first_length(); i < whole.length(); ++i) {
        const View one = step_chip(move_id.at(i), whole.mover_of(i), whole.moves()[i],
                                   variation.voice(), [&variation, i] { variation.go_to(i + 1); });
        one.node().surface.ring = colours().focus.faded(i + 1 == shown ? 1 : 0);
        tried.add(one);
    }
    const MoveList line = variation.is_playing_out() ? MoveList() : variation.best_line();
    const View best = flow().gap(space::hair).start();
    for (std::size_t i = 0; i < line.size(); ++i) {
        best.add(step_chip({"best", i}, whole.mover_of(shown + i), line[i], variation.voice(),
                           [&variation, i] { variation.follow_best_line(i + 1); }));
    }
    const bool has_tried = whole.length() > variation.first_length();
    const View content = column({
        has_tried ? tried
                  : soft_text(tr("Play any move, for either side."), type::small)
                        .start()
                        .when(!whole.position().outcome()),
        soft_text(tr("Best line"), type::small).start().when(!line.empty()),
        best.when(!line.empty()),
    });
    return on_card(column({scroll("moves", content.gap(space::tight).start()).grow()}),
                   colours().tile.faded(0.5F));
}

} // namespace ttt
