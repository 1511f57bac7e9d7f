// Shares the window among the board, the coach's card and the history.
#include "shell/review_layout.hpp"

#include "shell/page.hpp"

namespace ttt {
namespace {

constexpr Vec2 largest{1160, 760};
constexpr float tallest_upright = 1300;
/// With less height than this, the heading is left out.
constexpr float heading_from = 660;
constexpr float upright_heading_from = 1000;
/// What the card and the history would like, and the least that they can do with.
constexpr float roomy_text_height = 460;
constexpr float least_text_height = 350;
constexpr float least_text_width = 340;
constexpr float least_history = 116;
constexpr float card_height = 340;
constexpr float upright_card_height = 250;
/// The board gives up height to them only down to this.
constexpr float modest_board = 465;

} // namespace

ReviewLayout::ReviewLayout(const Canvas& canvas) {
    const Page page(canvas);
    const bool upright = canvas.is_upright();
    footer = page.footer;
    Rect body = page.body.at_most(largest.x, upright ? tallest_upright : largest.y);
    if (body.h > (upright ? upright_heading_from : heading_from)) {
        heading = body.cut_top(height::heading);
    }

    if (upright) {
        const float wanted = std::max(body.h - roomy_text_height, modest_board);
        board = body.cut_top(std::min({body.w, wanted, body.h - least_text_height})).square();
        body.cut_top(space::near);
    } else {
        // Badges stand a little proud of the board.
        body.cut_top(space::hair);
        const float side = std::min(body.h, body.w - least_text_width);
        body = body.at_most(body.w, std::max(side, roomy_text_height));
        board = body.cut_left(side).square();
        body.cut_left(page.is_tight ? space::near : space::far);
    }
    card =
        body.cut_top(std::min(body.h - least_history, upright ? upright_card_height : card_height));
    body.cut_top(space::near);
    history = body;
}

} // namespace ttt
