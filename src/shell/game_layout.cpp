// Lays out a game for each shape of window, with the board as large as fits.
#include "shell/game_layout.hpp"

#include "shell/page.hpp"

namespace ttt {
namespace {

constexpr float headline_height = 54;
constexpr Vec2 tall_card{216, 270};
constexpr float wide_card_height = 72;
constexpr float draws_height = 34;
/// A column beside the board: the only one, or one of two.
constexpr float least_column = 260;
constexpr float widest_column = 400;
constexpr float least_side = 236;
constexpr float widest_side = 320;
constexpr float room_for_cards = 500;

} // namespace

GameLayout::GameLayout(const Canvas& canvas, const Setup& setup)
    : offer_height_(canvas.pressable(height::small_button)), has_rival_(setup.level()) {
    const Page page(canvas, Page::Prompts::many);
    footer = page.footer;
    if (canvas.is_upright() && canvas.is_for_fingers()) {
        on_a_phone(page.body);
    } else if (canvas.is_upright()) {
        upright(page.body);
    } else if (canvas.is_for_fingers() && page.is_tight) {
        on_a_turned_phone(canvas.area().inset(space::near), page.footer.h);
    } else if (!page.is_tight &&
               canvas.area().w - page.body.h >= 2 * (least_side + 2 * space::apart)) {
        cards_either_side(Rect::around(page.body.middle(), canvas.area().w, page.body.h));
    } else {
        column_beside(page.body);
    }
}

void GameLayout::cards_either_side(Rect body) {
    constexpr float note_height = 190;
    constexpr float bubble_height = 84;
    board = body.square();
    const float beside = std::min((body.w - board.w) / 2, widest_side + 2 * space::far);
    const Rect left = Rect{board.x - beside, board.y, beside, board.h}.inset(beside * 0.08F, 0);
    const auto [title_row, note_row, card_row, foot] = stack(left, {{2 * type::heading},
                                                                    {note_height, space::near},
                                                                    {tall_card.y, space::near},
                                                                    {height::button}});
    const Vec2 to_right{board.w + beside, 0};
    title = title_row;
    note = note_row;
    cards[0] = card_row.at_most(tall_card.x, tall_card.y);
    cards[1] = cards[0].moved(to_right);
    draws = foot.at_most(foot.w, height::line);
    bubble = Rect(note_row).cut_bottom(bubble_height).moved(to_right - Vec2{0, space::near});
    offer_ = foot.at_most(tall_card.x, foot.h).moved(to_right);
}

Rect GameLayout::take_room_for_offer() {
    if (!offer_.is_empty()) {
        return offer_;
    }
    if (note.h > 2 * height::button) {
        return note.cut_bottom(offer_height_ + 2 * space::tight).inset(0, space::tight);
    }
    // The count of draws gives way, and so does the footer's spare height.
    const Rect offer{cards[0].x, draws.y + space::hair, cards[1].right() - cards[0].x,
                     offer_height_};
    draws = {};
    return offer;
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
    title = column.cut_top(headline_height);
    draws = column.cut_bottom(draws_height);
    cards[1] = column.cut_bottom(wide_card_height);
    column.cut_bottom(space::near);
    cards[0] = column.cut_bottom(wide_card_height);
    note = column.inset(0, space::tight);
}

void GameLayout::upright(Rect body) {
    StackRow rows[]{{headline_height},
                    {height::two_lines + space::hair, space::near + 2},
                    {0, space::near},
                    {wide_card_height},
                    {draws_height}};
    rows[2].height = std::min(body.w, body.h - height_of(rows));
    const auto [title_row, note_row, board_row, cards_row, draws_row] = stack(body, rows);
    title = title_row;
    note = note_row;
    board = board_row.square();
    const Rect both = cards_row.at_most(std::max(board.w, room_for_cards), wide_card_height);
    // A rival's is wider, for what they say.
    cards = {both, both};
    cards[0] = cards[1].cut_left(has_rival_ ? both.w * 0.4F : (both.w - space::near) / 2);
    cards[1].cut_left(space::near);
    draws = draws_row;
}

/// The two sides face each other across a board that takes the whole width, if the height allows.
void GameLayout::on_a_phone(Rect body) {
    StackRow rows[]{{wide_card_height, space::hair},
                    {headline_height},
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

} // namespace ttt
