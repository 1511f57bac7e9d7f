#include "shell/table_view.hpp"

#include "board/board_view.hpp"
#include "shell/page.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float title_height = 54;
constexpr float header_height = 100;

struct Card {
    Mark mark;
    Message name;
    Sentence level;
    int wins;
    bool lit;
};

void draw_card(Canvas& canvas, const Rect& rect, const Card& card) {
    const Palette& palette = canvas.palette();
    const bool tall = rect.h > rect.w;
    const float radius = tall ? 26 : 18;
    canvas.panel(rect, radius, palette.tile.faded(card.lit ? 1 : 0.5F));
    if (card.lit) {
        canvas.outline(rect.inset(-1), radius + 1, 3.5F, colour_of(card.mark, palette));
    }
    Rect rest = tall ? rect.inset(12, 16) : rect.inset(8, 6);
    const Rect mark = tall ? rest.cut_top(112) : rest.cut_left(std::min(rest.h, 56.0F));
    const Rect wins = tall ? rest.cut_bottom(70) : rest.cut_right(52);
    const Colour ink = card.lit ? palette.text : palette.soft_text;
    const Align align = tall ? Align::middle : Align::left;
    canvas.image(mark.square(), {sprite_of(card.mark), card.lit && palette.glow},
                 colour_of(card.mark, palette));
    canvas.text(wins, Message::plain(card.wins), {tall ? 56.0F : 36.0F, ink});

    rest = rest.at_most(rest.w - 8, card.level.empty() ? 28 : 52);
    canvas.text(rest.cut_top(28), card.name, {tall ? 24 : type::body, ink, align});
    canvas.text(rest, card.level, {type::small, palette.soft_text, align});
}

} // namespace

TableLayout::TableLayout(const Canvas& canvas) {
    const Page page(canvas, Page::Prompts::many);
    footer = page.footer;
    if (canvas.is_upright()) {
        upright(page.body);
    } else if (!page.is_tight && page.body.w - (page.body.h - header_height) >= 500) {
        cards_either_side(page.body);
    } else {
        column_beside(page.body);
    }
}

void TableLayout::cards_either_side(Rect body) {
    title = body.cut_top(title_height);
    note = body.cut_top(header_height - title_height - 12);
    body.cut_top(12);
    board = body.square();
    const float side = std::min((body.w - board.w) / 2, 340.0F);
    const Vec2 reach{(board.w + side) / 2 + 16, 0};
    cards = {Rect::around(board.middle() - reach, 216, 280),
             Rect::around(board.middle() + reach, 216, 280)};
    draws = {cards[0].x, cards[0].bottom() + 14, cards[0].w, 30};
}

void TableLayout::column_beside(Rect body) {
    constexpr float gap = 24;
    // Badges stand a little proud of the board.
    body.cut_top(4);
    const float side = std::min(body.h, body.w - gap - 260);
    Rect both = body.at_most(side + gap + 400, side);
    board = both.cut_left(side);
    both.cut_left(gap);
    both = both.at_most(both.w, 540);
    title = both.cut_top(title_height);
    draws = both.cut_bottom(34);
    cards[1] = both.cut_bottom(72);
    both.cut_bottom(12);
    cards[0] = both.cut_bottom(72);
    note = both.inset(0, 8);
}

void TableLayout::upright(Rect body) {
    constexpr float around_board = title_height + 64 + 8 + 20 + 72 + 34;
    const float side = std::min(body.w, body.h - around_board);
    Stack stack(body, side + around_board);
    title = stack.next(title_height);
    note = stack.next(64, 8);
    board = stack.next(side, 20).square();
    const Rect both = stack.next(72).at_most(std::max(side, 500.0F), 72);
    cards = {both.column(0, 2, 14), both.column(1, 2, 14)};
    draws = stack.next(34);
}

void draw_status(Canvas& canvas, const TableLayout& layout, const Match& match,
                 const Status& status) {
    const float title_size = layout.title.w < 380 ? 32 : 40;
    canvas.text(layout.title, status.title, {title_size, status.title_colour});
    canvas.text(layout.note, status.note, {type::body, status.note_colour});

    const Setup& setup = match.setup();
    const Score score = match.score();
    const Mark first = setup.letter;
    const auto player = [](int number) { return tr("Player {number}").with("number", number); };
    draw_card(canvas, layout.cards[0],
              {first, setup.computer ? Message(tr("You")) : player(1), Sentence{}, score.wins,
               status.lit == first});
    draw_card(canvas, layout.cards[1],
              {other(first), setup.computer ? Message(tr("Computer")) : player(2),
               setup.computer ? names::levels[*setup.computer] : Sentence{}, score.losses,
               status.lit == other(first)});
    canvas.text(layout.draws,
                match.is_practice() ? Message(tr("Practice: no score"))
                                    : tr("Draws: {number}").with("number", score.draws),
                {type::note, canvas.palette().soft_text});
}

} // namespace ttt
