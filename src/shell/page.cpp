#include "shell/page.hpp"

#include "shell/prompts.hpp"
#include "ui/widgets.hpp"

namespace ttt {

Page::Page(const Canvas& canvas, Prompts prompts)
    : is_tight(canvas.area().h < 700), body(canvas.area()) {
    const bool narrow = body.w < 790;
    body.cut_bottom(is_tight ? 4 : 12);
    footer = body.cut_bottom(narrow && prompts == Prompts::many ? 100 : is_tight ? 56 : 68);
    body.cut_top(is_tight ? 14 : 20);
    body.cut_bottom(is_tight ? 4 : 12);
    body = body.inset(narrow || is_tight ? 20 : 40, 0);
}

MenuPage::MenuPage(const Canvas& canvas, float buttons_height)
    : title_align(canvas.is_upright() ? Align::middle : Align::left) {
    constexpr float title_height = 96;
    constexpr float column_width = 540;
    const Page page(canvas);
    footer = page.footer;
    if (canvas.is_upright()) {
        const Rect column = page.body.at_most(column_width, page.body.h);
        const float side =
            std::clamp(column.h - buttons_height - title_height - 60, 170.0F, 460.0F);
        Stack stack(column, title_height + 20 + side + 40 + buttons_height);
        title = stack.next(title_height, 20);
        board = stack.next(side, 40).square();
        buttons = stack.next(buttons_height);
        return;
    }
    Rect both = page.body.at_most(1080, page.body.h);
    Stack stack(both.cut_left(std::min(column_width, both.w * 0.58F)),
                title_height + 24 + buttons_height);
    title = stack.next(title_height, 24);
    buttons = stack.next(buttons_height);
    both.cut_left(both.w * 0.13F);
    board = both.square();
}

void draw_heading(Canvas& canvas, const Rect& area, Sentence heading) {
    canvas.text(area.moved({0, -4}), heading,
                {std::min(type::heading, area.h * 0.7F), canvas.palette().text});
}

void draw_usual_prompts(Canvas& canvas, const Rect& footer, Device device) {
    draw_prompts(
        canvas, footer, device,
        {{words::confirm_keys, tr("Select")}, {words::back_keys, tr("Back"), Command::back}});
}

} // namespace ttt
