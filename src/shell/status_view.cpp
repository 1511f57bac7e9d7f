// Draws whose turn it is, and a card for each side.
#include "shell/status_view.hpp"

#include "board/board_view.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

struct Card {
    Mark mark;
    Message name;
    /// Nothing where no score is kept.
    std::optional<int> wins;
    bool lit;
    std::optional<Face> face{};
    /// Said on the card itself.
    Sentence line{};
};

void draw_portrait(Canvas& canvas, const Rect& square, const Card& card) {
    const Palette& palette = canvas.palette();
    if (!card.face) {
        canvas.image(square, image_of(card.mark, palette, card.lit), colour_of(card.mark, palette));
        return;
    }
    draw_face(canvas, square, *card.face);
    // Its letter, as a badge.
    const float size = std::max(square.w * 0.27F, type::note);
    const Rect badge{square.right() - size, square.bottom() - size, size, size};
    canvas.image(badge, {Sprite::disc}, palette.backdrop.middle);
    draw_mark(canvas, badge, card.mark);
}

void draw_names(Canvas& canvas, Rect area, const Card& card, Align align) {
    constexpr float room_for_one_line = 250;
    const Palette& palette = canvas.palette();
    if (!card.line.empty() && area.w < room_for_one_line) {
        canvas.text(area, card.line, {type::small, palette.text, align});
        return;
    }
    area = area.at_most(area.w, card.face ? height::tabs : height::line);
    canvas.text(area.cut_top(height::line), card.name,
                {.size = type::label,
                 .colour = card.lit ? palette.text : palette.soft_text,
                 .align = align,
                 .may_cut = !card.face});
    if (!card.line.empty()) {
        canvas.text(area, card.line, {type::note, palette.text, align});
    } else if (card.face) {
        canvas.text(area, names::levels[card.face->rival], {type::small, palette.soft_text, align});
    }
}

void draw_tape(Canvas& canvas, const Rect& card, float angle) {
    const Rect tape = Rect::around({card.middle().x, card.y}, card.w * 0.38F, type::button);
    canvas.turned_box(tape, 2, canvas.palette().raised.faded(0.9F), angle);
}

void draw_card(Canvas& canvas, const Rect& rect, const Card& card) {
    const Palette& palette = canvas.palette();
    const bool tall = rect.h > rect.w;
    const bool is_taped = tall && palette.style == Style::pencil;
    const float radius = tall && !is_taped ? corner::card : corner::row;
    canvas.panel(rect, radius, palette.tile.faded(card.lit || is_taped ? 1 : 0.5F));
    if (card.lit) {
        canvas.outline(rect.inset(-1), radius + 1, 3.5F, colour_of(card.mark, palette));
    }
    if (is_taped) {
        draw_tape(canvas, rect, card.mark == Mark::x ? -0.05F : 0.04F);
    }
    Rect rest = tall ? rect.inset(12, space::near) : rect.inset(8, space::hair);
    const float portrait_width = card.face ? rest.h : std::min(rest.h, rest.w / 4);
    draw_portrait(canvas,
                  (tall ? rest.cut_top(rest.h * 0.53F) : rest.cut_left(portrait_width)).square(),
                  card);
    if (card.wins) {
        canvas.text(tall ? rest.cut_bottom(height::tabs) : rest.cut_right(height::small_button),
                    Message::plain(*card.wins),
                    {tall ? 52.0F : 36.0F, card.lit ? palette.text : palette.soft_text});
    }
    rest.cut_left(tall ? 0 : space::tight);
    draw_names(canvas, rest, card, tall ? Align::middle : Align::left);
}

Message seat_name(const Setup& setup, Mark mark) {
    if (setup.is_between_two()) {
        return name_or_seat(setup.person(mark)->name, mark == setup.letter ? 1 : 2);
    }
    if (mark == setup.letter) {
        return tr("You");
    }
    if (const std::optional<Level> level = setup.level()) {
        return names::rivals[*level];
    }
    return setup.name(mark).empty() ? tr("Friend") : Message::plain(setup.name(mark));
}

Passage score_note(const Referee& referee) {
    if (!referee.scenario().counts) {
        return referee.scenario().wording.caption;
    }
    const int draws = referee.score().draws;
    Passage note;
    if (const std::optional<Message> game = match_progress_text(referee)) {
        note.add(*game);
        if (draws == 0) {
            return note;
        }
        note.add(Message::plain("·"));
    }
    note.add(referee.setup().is_by_link() && draws == 0
                 ? tr("By link")
                 : tr("Draws: {number}").with("number", draws));
    return note;
}

/// Along the board's top edge, where the eyes already are.
void draw_clock(Canvas& canvas, const Rect& board, float left, Mark mover) {
    constexpr float low = 0.3F;
    const Palette& palette = canvas.palette();
    draw_bar(canvas, {board.x, board.y - space::near, board.w, 2 * space::hair}, left,
             left < low ? palette.bad : colour_of(mover, palette), palette.tile);
}

void draw_bubble(Canvas& canvas, const Rect& area, Sentence line) {
    const Palette& palette = canvas.palette();
    const Rect bubble = area.at_most(
        canvas.width_of(line, type::body * canvas.text_scale()) + 2 * space::apart, area.h);
    const Rect tail =
        Rect::around({bubble.middle().x, bubble.bottom() - 2}, type::note, type::note);
    canvas.turned_box(tail, 3, palette.focus, pi / 4);
    canvas.box(bubble, corner::card, palette.focus);
    canvas.text(bubble.inset(space::near, space::tight), line, {type::body, palette.on_focus});
}

} // namespace

void draw_status(Canvas& canvas, const GameLayout& layout, const GameView& game,
                 const Status& status) {
    const float title_size = layout.title.w < 380 ? 34 : 40;
    canvas.text(layout.title, status.title,
                {.size = title_size,
                 .colour = status.title_colour,
                 .may_cut = !game.referee().setup().level()});
    canvas.text(layout.note, status.note, {type::body, status.note_colour});

    const Referee& referee = game.referee();
    const Score score = referee.score();
    const auto if_scored = [&referee](int wins) {
        return referee.scenario().counts ? std::optional(wins) : std::nullopt;
    };
    const Mark first = referee.setup().letter;
    const std::optional<Face> face = game.rival_face(canvas.now());
    const bool has_bubble = !layout.bubble.is_empty() && !game.rival_line().empty();
    draw_card(
        canvas, layout.cards[0],
        {first, seat_name(referee.setup(), first), if_scored(score.wins), status.lit == first});
    draw_card(canvas, layout.cards[1],
              {other(first), seat_name(referee.setup(), other(first)), if_scored(score.losses),
               status.lit == other(first), face, has_bubble ? Sentence{} : game.rival_line()});
    if (const std::optional<ClockTime> left = referee.time_left()) {
        draw_clock(canvas, layout.board, static_cast<float>(*left / referee.setup().clock),
                   referee.position().turn());
    }
    if (has_bubble) {
        draw_bubble(canvas, layout.bubble, game.rival_line());
    }
    if (!layout.draws.is_empty()) {
        canvas.text(layout.draws, score_note(referee), {type::note, canvas.palette().soft_text});
    }
}

} // namespace ttt
