// Arranges a game for each shape of window, with the board as large as fits.
#include "scenes/play/game_page.hpp"

#include "shell/page.hpp"
#include "text/match_words.hpp"
#include "ui/emblems.hpp"

namespace ttt {
namespace {

class GameArranger {
public:
    GameArranger(Ui& ui, const GameView& game, const GamePage& parts)
        : ui_(ui), game_(game), referee_(game.referee()), parts_(parts) {}

    View cards_either_side() {
        const View bubble = ui_.column({speech_bubble().optional()}).align(Align::end);
        const View ours = ui_.column({ui_.scroll("words", words(true)).grow(), tall_card(first()),
                                      score().height(height::button)});
        const View theirs = ui_.column({bubble.grow(), tall_card(other(first())),
                                        ui_.column({parts_.offer.hug()}).height(height::button)});
        const auto side = [this](View column) {
            return column.grow().width(ui_.scaled(220)).widest(ui_.scaled(320));
        };
        return page(
            ui_,
            ui_.row({side(ours), board(), side(theirs)}).gap(space::apart).padding(0, space::hair),
            parts_.footer);
    }

    /// In a low window the footer goes beside the board too, which then has the whole height.
    View column_beside() {
        const bool is_low = ui_.is_low();
        const View side =
            ui_.column({status(ui_.column()), parts_.offer.hug(), parts_.footer.when(is_low)})
                .grow();
        const View body = ui_.row({board(), side.width(std::lerp(280.0F, ui_.scaled(280), 0.4F))
                                                .widest(ui_.scaled(is_low ? 520 : 400))});
        return page(ui_, body.gap(space::apart).padding(0, space::hair),
                    parts_.footer.when(!is_low));
    }

    /// Where the height allows, the two sides face each other across the board.
    View upright() {
        const bool is_tall = ui_.size().y - ui_.size().x >= ui_.scaled(410);
        const View body =
            is_tall ? ui_.column({wide_card(other(first())),
                                  ui_.scroll("words", words(false))
                                      .grow()
                                      .height(ui_.scaled(110))
                                      .tallest(ui_.scaled(190)),
                                  board(), wide_card(first())})
                    : ui_.column(
                          {status(ui_.flow()).height(std::min(ui_.scaled(220), ui_.size().y / 4)),
                           board()});
        const View foot =
            ui_.column({parts_.offer.exists() ? parts_.offer.hug() : score().when(is_tall),
                        parts_.footer.grow().tallest(ui_.scaled(100))});
        return page(ui_, body.gap(space::near + 2).widest(ui_.size().y),
                    foot.height(is_tall ? 142 : 96));
    }

private:
    Mark first() const { return referee_.setup().letter; }

    View words(bool is_roomy) {
        const View note = (is_roomy ? ui_.column() : ui_.row())
                              .add(parts_.prize)
                              .add(parts_.note.grow(is_roomy ? 0 : 1));
        const std::optional<ClockTime> left = referee_.time_left();
        return ui_
            .column({
                ui_.heading(parts_.headline, 36).colour(parts_.headline_colour),
                note.height(is_roomy ? 130 : ui_.scaled(height::tabs)),
                left ? unseen(ui_, ViewRole::timer, time_left_text(*left)) : View(),
            })
            .gap(is_roomy ? space::near : 0);
    }

    View status(View cards) {
        cards.add(wide_card(first())).add(wide_card(other(first())));
        return ui_
            .scroll("words", ui_.column({words(false).grow(), cards, score()}).gap(space::hair))
            .grow();
    }

    /// The clock runs along its top edge, where the eyes already are.
    View board() {
        const auto paint_clock = [&referee = referee_](Canvas& canvas, const Rect& square) {
            const Palette& palette = canvas.palette();
            const auto left = static_cast<float>(referee.time_left().value_or(ClockTime(0)) /
                                                 referee.setup().clock);
            draw_bar(canvas, {square.x, square.y - 12, square.w, space::tight}, left,
                     left < 0.3F ? palette.bad : colour_of(referee.position().turn(), palette),
                     palette.tile);
        };
        return ui_.row({parts_.board.grow()})
            .square(least_board)
            .paint(referee_.time_left() ? paint_clock : Painter());
    }

    View score() { return ui_.note(score_text(referee_)); }

    View portrait(Mark mark) {
        const std::optional<Face> face =
            mark == first() ? std::nullopt : game_.rival_face(ui_.now());
        if (!face) {
            return mark_picture(ui_, mark, parts_.lit == mark);
        }
        return ui_.row({face_picture(ui_, *face).grow()})
            .paint([mark](Canvas& canvas, const Rect& rect) {
                const Rect square = rect.square();
                const float size = std::max(square.w * 0.27F, type::note);
                const Rect badge{square.right() - size, square.bottom() - size, size, size};
                canvas.image(badge, {Sprite::disc}, canvas.palette().backdrop.middle);
                draw_mark(canvas, badge, mark);
            });
    }

    View name(Mark mark) { return lit_text(mark, seat_text(referee_.setup(), mark), type::label); }

    View level(Mark mark) {
        const std::optional<Level> rival =
            mark == first() ? std::nullopt : referee_.setup().level();
        return rival ? ui_.note(names::levels[*rival], type::small) : View();
    }

    View wins(Mark mark, float size) {
        const Score score = referee_.score();
        return lit_text(mark, Message::plain(mark == first() ? score.wins : score.losses), size)
            .when(referee_.scenario().counts);
    }

    View lit_text(Mark mark, const Message& words, float size) {
        return parts_.lit == mark ? ui_.text(words, size) : ui_.note(words, size);
    }

    View card(Mark mark, View content, float radius, bool is_solid) {
        const bool is_lit = parts_.lit == mark;
        return content.role(ViewRole::group)
            .name(Message::plain(letter_of(mark)))
            .surface({ui_.palette().tile.faded(is_lit || is_solid ? 1 : 0.5F), radius,
                      colour_of(mark, ui_.palette()).faded(is_lit ? 1 : 0), 3.5F});
    }

    View tall_card(Mark mark) {
        const bool is_taped = ui_.palette().style == Style::pencil;
        const auto paint_tape = [mark](Canvas& canvas, const Rect& rect) {
            canvas.turned_box(Rect::around({rect.middle().x, rect.y}, rect.w * 0.38F, type::button),
                              2, canvas.palette().raised.faded(0.9F),
                              mark == Mark::x ? -0.05F : 0.04F);
        };
        const View content = ui_.column(
            {portrait(mark).height(128),
             ui_.column({name(mark), level(mark)}).gap(0).height(ui_.scaled(54)), wins(mark, 48)});
        return card(mark, content.gap(0).padding(12, space::near),
                    is_taped ? corner::row : corner::card, is_taped)
            .widest(ui_.scaled(216))
            .paint(is_taped ? paint_tape : Painter());
    }

    /// What a rival says takes the place of their level, if the card has room for it.
    View wide_card(Mark mark) {
        const View line = ui_.text(game_.rival_line(), type::small).when(mark != first());
        const View names =
            ui_.column({name(mark).align(Align::start),
                        (line.exists() ? line : level(mark)).align(Align::start).optional()});
        const View content =
            ui_.row({portrait(mark).size(height::tabs, height::tabs), names.gap(0).grow(),
                     wins(mark, type::headline).width(space::far)});
        return card(mark, content.gap(space::tight).padding(8, space::hair), corner::row, false)
            .height(ui_.scaled(ui_.is_low() ? 0 : 64))
            .grow(0.4F)
            .width(0, ui_.scaled(230))
            .tallest(ui_.scaled(88));
    }

    View speech_bubble() {
        const View bubble = ui_.text(game_.rival_line()).colour(ui_.palette().on_focus);
        return Ui::card(bubble, ui_.palette().focus)
            .hug()
            .paint([](Canvas& canvas, const Rect& rect) {
                canvas.turned_box(Rect::around({rect.middle().x, rect.bottom() - 2}, 14, 14), 3,
                                  canvas.palette().focus, pi / 4);
            });
    }

    Ui& ui_;
    const GameView& game_;
    const Referee& referee_;
    const GamePage& parts_;
};

} // namespace

View game_page(Ui& ui, const GameView& game, const GamePage& parts) {
    GameArranger arranger(ui, game, parts);
    if (ui.is_upright()) {
        return arranger.upright();
    }
    const bool is_wide = !ui.is_low() && ui.size().x - ui.size().y >= ui.scaled(450);
    return is_wide ? arranger.cards_either_side() : arranger.column_beside();
}

} // namespace ttt
