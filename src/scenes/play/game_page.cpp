// Arranges a game for each shape of window, with the board as large as fits.
#include "scenes/play/game_page.hpp"

#include "art/emblems.hpp"
#include "board/flourishes.hpp"
#include "shell/pictures.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"

namespace ttt {
namespace {

class GameArranger {
public:
    GameArranger(const GameView& game, const GamePage& parts)
        : game_(game), referee_(game.referee()), parts_(parts) {}

    View cards_either_side() {
        const View ours = column({scroll("words", words(true)).grow(), tall_card(first()),
                                  score().height(height::button)});
        const View theirs =
            column({column({speech_bubble().optional()}).end().grow(), tall_card(other(first())),
                    column({parts_.offer.hug()}).height(height::button)});
        for (const View side : {ours, theirs}) {
            side.grow().width(scaled(220)).widest(320);
        }
        return framed_page(row({ours, board(), theirs}).gap(space::apart), parts_.footer);
    }

    /// In a low window the footer goes beside the board too, which then has the whole height.
    View column_beside() {
        const View side =
            column({status(column()), parts_.offer.hug(), parts_.footer.when(is_low())});
        side.grow().width(168 + scaled(112)).widest(is_low() ? 520 : 400);
        return framed_page(row({board(), side}).gap(space::apart), parts_.footer.when(!is_low()));
    }

    /// Where the height allows, the two sides face each other across the board.
    View upright() {
        const Vec2 size = screen().size();
        const bool is_tall = size.y - size.x >= scaled(410);
        const View above = is_tall ? scroll("words", words(false)).grow().reserve(110).tallest(190)
                                   : status(flow()).height(std::min(scaled(220), size.y / 4));
        const View body =
            is_tall ? column({wide_card(other(first())), above, board(), wide_card(first())})
                    : column({above, board()});
        const View extra = parts_.offer.exists() ? parts_.offer.hug() : score().when(is_tall);
        const View foot = column({extra, parts_.footer.grow().tallest(100)});
        return framed_page(body.gap(space::near + 2), foot.height(is_tall ? 142 : 96));
    }

private:
    Mark first() const { return referee_.setup().letter; }

    View words(bool is_roomy) {
        const View note = is_roomy ? column({parts_.prize, parts_.note}).height(130)
                                   : row({parts_.prize, parts_.note.grow()}).reserve(height::tabs);
        const std::optional<ClockTime> left = referee_.time_left();
        const View timer = left ? unseen(ViewRole::timer, time_left_text(*left)) : View();
        return column({headline(parts_.headline, 36).colour(parts_.headline_colour), timer, note})
            .gap(0);
    }

    View status(View cards) {
        cards.add(wide_card(first())).add(wide_card(other(first())));
        return scroll("words", column({words(false).grow(), cards, score()}).gap(space::hair))
            .grow();
    }

    View board() {
        const auto paint_clock = [&referee = referee_](Canvas& canvas, const Rect& square) {
            const double left = referee.time_left().value_or(ClockTime(0)) / referee.setup().clock;
            draw_clock(canvas, square, static_cast<float>(left), referee.position().turn());
        };
        const View frame = row({parts_.board.grow()}).square(least_board);
        return frame.paint(referee_.time_left() ? paint_clock : Painter());
    }

    View score() { return soft_text(score_text(referee_)); }

    View portrait(Mark mark) {
        const std::optional<Face> face =
            mark == first() ? std::nullopt : game_.rival_face(screen().now());
        if (!face) {
            return mark_picture(mark, parts_.lit == mark);
        }
        return row({face_picture(*face).grow()}).paint([mark](Canvas& canvas, const Rect& rect) {
            draw_mark_badge(canvas, rect, mark);
        });
    }

    View name(Mark mark) { return lit_text(mark, seat_text(referee_.setup(), mark), type::label); }

    View level(Mark mark) {
        const std::optional<Level> rival =
            mark == first() ? std::nullopt : referee_.setup().level();
        return rival ? soft_text(names::levels[*rival], type::small) : View();
    }

    View wins(Mark mark, float size) {
        const Score score = referee_.score();
        return lit_text(mark, Message::plain(mark == first() ? score.wins : score.losses), size)
            .when(referee_.scenario().counts);
    }

    View lit_text(Mark mark, const Message& words, float size) {
        return parts_.lit == mark ? text(words, size) : soft_text(words, size);
    }

    View card(Mark mark, View content, float radius, bool is_solid) {
        const bool is_lit = parts_.lit == mark;
        return content.role(ViewRole::group)
            .name(Message::plain(letter_of(mark)))
            .surface({colours().tile.faded(is_lit || is_solid ? 1 : 0.5F), radius,
                      colour_of(mark, colours()).faded(is_lit ? 1 : 0), 3.5F});
    }

    View tall_card(Mark mark) {
        const bool is_taped = colours().style == Style::pencil;
        const View names = column({name(mark), level(mark)}).gap(0).reserve(54);
        const View content = column({portrait(mark).height(128), names, wins(mark, 48)}).gap(0);
        content.padding(12, space::near).widest(216).paint(is_taped ? draw_tape : Painter());
        return card(mark, content, is_taped ? corner::row : corner::card, is_taped);
    }

    /// What a rival says takes the place of their level, if the card has room for it.
    View wide_card(Mark mark) {
        const View line = text(game_.rival_line(), type::small).when(mark != first());
        const View names =
            text_lines({name(mark), (line.exists() ? line : level(mark)).optional()});
        const View content = row({portrait(mark).size(height::tabs), names,
                                  wins(mark, type::headline).width(space::far)});
        content.padding(8, space::hair).reserve(is_low() ? 0 : 64).tallest(88);
        return card(mark, content.grow(0.4F).measure(scaled(230)), corner::row, false);
    }

    View speech_bubble() {
        const View bubble = text(game_.rival_line()).colour(colours().on_focus);
        return on_card(bubble, colours().focus).hug().paint(draw_bubble_tail);
    }

    const GameView& game_;
    const Referee& referee_;
    const GamePage& parts_;
};

} // namespace

View game_page(const GameView& game, const GamePage& parts) {
    GameArranger arranger(game, parts);
    if (is_upright()) {
        return arranger.upright();
    }
    const bool is_wide = !is_low() && screen().size().x - screen().size().y >= scaled(450);
    return is_wide ? arranger.cards_either_side() : arranger.column_beside();
}

} // namespace ttt
