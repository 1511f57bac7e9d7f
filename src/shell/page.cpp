// The margins and parts that scenes share.
#include "shell/page.hpp"

#include "ui/widgets.hpp"

namespace ttt {

namespace {

constexpr float tight_below = 700;
constexpr float prompts_height = 68;
constexpr float tight_prompts_height = 56;
constexpr float two_prompt_rows_height = 100;
constexpr float margin = 20;
/// Beyond these, a page's parts would drift apart.
constexpr float tallest_page = 680;
constexpr float tallest_upright_page = 1100;

constexpr float title_height = 96;
constexpr float least_board = 170;
constexpr float largest_board = 460;

} // namespace

Page::Page(const Canvas& canvas, Prompts prompts)
    : is_tight(canvas.area().h < tight_below), body(canvas.area()) {
    const bool narrow = body.w < Canvas::narrow_below;
    const float gap = is_tight ? space::hair : 12;
    const float one_row = canvas.pressable(is_tight ? tight_prompts_height : prompts_height);
    body.cut_bottom(gap);
    footer = body.cut_bottom(narrow && prompts == Prompts::many ? two_prompt_rows_height : one_row);
    body.cut_top(is_tight ? space::near : margin);
    body.cut_bottom(gap);
    body = body.inset(narrow || is_tight ? margin : 2 * margin, 0);
}

TabbedPage::TabbedPage(Canvas& canvas, Sentence heading, Control tabs,
                       std::span<const Sentence> labels, std::size_t selected)
    : Page(canvas) {
    const float tallest = canvas.is_upright() ? tallest_upright_page : tallest_page;
    body = body.at_most(width::page, tallest);
    const bool has_room = body.h > (canvas.is_for_fingers() ? 0.85F : 0.8F) * tallest;
    if (has_room) {
        draw_heading(canvas, body.cut_top(height::heading), heading);
    }
    const Rect row = body.cut_top(canvas.pressable(height::tabs));
    draw_tabs(canvas, row.at_most(width::list, row.h), tabs, labels, selected);
    body.cut_top(has_room ? margin : space::tight);
}

MenuPage::MenuPage(const Canvas& canvas, float buttons_height)
    : title_align(canvas.is_upright() ? Align::middle : Align::left) {
    const Page page(canvas);
    footer = page.footer;
    if (canvas.is_upright()) {
        const Rect column = page.body.at_most(width::column, page.body.h);
        const float room = column.h - title_height - space::apart - space::far - buttons_height;
        const auto rows = stack(column, {{title_height, space::apart},
                                         {std::clamp(room, least_board, largest_board), space::far},
                                         {buttons_height}});
        title = rows[0];
        board = rows[1].square();
        buttons = rows[2];
        return;
    }
    Rect both = page.body.at_most(width::page, page.body.h);
    const auto rows = stack(both.cut_left(std::min(width::column, both.w * 0.58F)),
                            {{title_height, space::apart}, {buttons_height}});
    title = rows[0];
    buttons = rows[1];
    both.cut_left(both.w * 0.13F);
    board = both.square();
}

void draw_heading(Canvas& canvas, const Rect& area, const Message& heading) {
    canvas.text(area.moved({0, -space::hair}), heading,
                {std::min(type::heading, area.h * 0.7F), canvas.palette().text});
}

} // namespace ttt
