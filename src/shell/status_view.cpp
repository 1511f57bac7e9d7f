// Lays out a game for each shape of window, and draws whose turn it is and the score.
#include "shell/status_view.hpp"

#include "board/board_view.hpp"
#include "shell/page.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float title_height = 54;
constexpr float header_height = 100;
constexpr Vec2 tall_card{216, 280};
constexpr float wide_card_height = 72;
constexpr float draws_height = 34;
/// The column beside the board, and the room that two tall cards need.
constexpr float least_column = 260;
constexpr float widest_column = 400;
constexpr float room_for_cards = 500;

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
    const Rect mark = tall ? rest.cut_top(112)
                           : rest.cut_left(std::min(rest.h, rect.w > widest_column ? height::heading
                                                                                   : height::tabs));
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

GameLayout::GameLayout(const Canvas& canvas) {
    const Page page(canvas, Page::Prompts::many);
    footer = page.footer;
    if (canvas.is_upright() && canvas.is_for_fingers()) {
        on_a_phone(page.body);
    } else if (canvas.is_upright()) {
        upright(page.body);
    } else if (canvas.is_for_fingers() && page.is_tight) {
        on_a_turned_phone(canvas.area().inset(space::near), page.footer.h);
    } else if (!page.is_tight && page.body.w - (page.body.h - header_height) >= room_for_cards) {
        cards_either_side(page.body);
    } else {
        column_beside(page.body);
    }
}

void GameLayout::cards_either_side(Rect body) {
    title = body.cut_top(title_height);
    note = body.cut_top(header_height - title_height - 12);
    body.cut_top(12);
    board = body.square();
    const float side = std::min((body.w - board.w) / 2, 340.0F);
    const Vec2 reach{(board.w + side) / 2 + 16, 0};
    cards = {Rect::around(board.middle() - reach, tall_card.x, tall_card.y),
             Rect::around(board.middle() + reach, tall_card.x, tall_card.y)};
    draws = {cards[0].x, cards[0].bottom() + space::near, cards[0].w, height::line};
}

void GameLayout::column_beside(Rect body) {
    // Badges stand a little proud of the board.
    body.cut_top(space::hair);
    const float side = std::min(body.h, body.w - space::apart - least_column);
    Rect both = body.at_most(side + space::apart + widest_column, side);
    board = both.cut_left(side);
    both.cut_left(space::apart);
    fill_column(both.at_most(both.w, width::column));
}

void GameLayout::fill_column(Rect column) {
    title = column.cut_top(title_height);
    draws = column.cut_bottom(draws_height);
    cards[1] = column.cut_bottom(wide_card_height);
    column.cut_bottom(space::near);
    cards[0] = column.cut_bottom(wide_card_height);
    note = column.inset(0, space::tight);
}

void GameLayout::upright(Rect body) {
    StackRow rows[]{{title_height},
                    {height::two_lines + space::tight, space::near},
                    {0, space::near},
                    {wide_card_height},
                    {draws_height}};
    rows[2].height = std::min(body.w, body.h - height_of(rows));
    const auto [title_row, note_row, board_row, cards_row, draws_row] = stack(body, rows);
    title = title_row;
    note = note_row;
    board = board_row.square();
    const Rect both = cards_row.at_most(std::max(board.w, room_for_cards), wide_card_height);
    cards = {both.column(0, 2, space::near), both.column(1, 2, space::near)};
    draws = draws_row;
}

/// The two sides face each other across a board that takes the whole width, if the height allows.
void GameLayout::on_a_phone(Rect body) {
    StackRow rows[]{{wide_card_height, space::hair},
                    {title_height},
                    {height::button, space::tight},
                    {0, space::near},
                    {wide_card_height},
                    {height::line}};
    const float widest = body.w + 2 * space::tight;
    if (body.h - height_of(rows) < widest * 0.93F) {
        upright(body.inset(-space::tight, -space::tight));
        return;
    }
    rows[3].height = std::min(widest, body.h - height_of(rows));
    const float spare = std::min((body.h - height_of(rows)) / 4, space::apart);
    for (const std::size_t row : {0U, 4U}) {
        rows[row].height += spare;
    }
    rows[0].gap_after += spare;
    rows[3].gap_after += spare;
    const auto [their_card, title_row, note_row, board_row, our_card, draws_row] =
        stack(body, rows);
    cards = {our_card, their_card};
    title = title_row;
    note = note_row;
    board = Rect::around(board_row.middle(), board_row.h, board_row.h);
    draws = draws_row;
}

/// The buttons go under the thumb, which leaves the board the whole height.
void GameLayout::on_a_turned_phone(Rect window, float buttons_height) {
    const float side = std::min(window.h, window.w - widest_column);
    Rect both = window.at_most(side + space::near + width::column, window.h);
    board = both.cut_left(side).square();
    footer = both.cut_bottom(buttons_height).moved({space::tight, 0});
    both.cut_left(space::apart);
    both.cut_right(space::tight);
    fill_column(both);
}

void draw_status(Canvas& canvas, const GameLayout& layout, const Referee& referee,
                 const Status& status) {
    const float title_size = layout.title.w < 380 ? 32 : 40;
    canvas.text(layout.title, status.title, {title_size, status.title_colour});
    canvas.text(layout.note, status.note, {type::body, status.note_colour});

    const Setup& setup = referee.setup();
    const std::optional<Level> level = setup.level();
    const Score score = referee.score();
    const Mark first = setup.letter;
    const auto player = [](int number) { return tr("Player {number}").with("number", number); };
    draw_card(canvas, layout.cards[0],
              {first, level ? tr("You") : player(1), {}, score.wins, status.lit == first});
    draw_card(canvas, layout.cards[1],
              {other(first), level ? tr("Computer") : player(2),
               level ? names::levels[*level] : Sentence{}, score.losses,
               status.lit == other(first)});
    const Scenario& scenario = referee.scenario();
    canvas.text(layout.draws,
                scenario.counts ? tr("Draws: {number}").with("number", score.draws)
                                : scenario.wording.caption,
                {type::note, canvas.palette().soft_text});
}

} // namespace ttt
