// The buttons go beside the board, or under it where the window is upright.
#include "shell/menu_layout.hpp"

#include "shell/page.hpp"

namespace ttt {
namespace {

constexpr float largest_showcase = 500;
constexpr float least_showcase = 150;
constexpr float logo_height = 100;
constexpr float computer_height = 116;
constexpr float player_width = 190;
constexpr float ways_height = 140;
constexpr float low_ways_height = 84;
constexpr float icons_height = 88;

} // namespace

MenuLayout::MenuLayout(const Canvas& canvas, bool can_continue, bool has_players) {
    const Page page(canvas);
    footer = page.footer;
    Rect body = page.body;
    if (canvas.is_for_fingers() && canvas.is_upright()) {
        // A finger has no prompts here.
        body.h += footer.h / 2;
        footer.cut_top(footer.h / 2);
    }
    const bool is_roomy = !page.is_tight && !canvas.is_upright();
    const float gap = is_roomy ? space::near + space::hair : space::near - space::hair;
    const float share = is_roomy ? 1 : 0.8F;
    const float button = canvas.pressable(height::heading * share);
    const StackRow rows[]{{can_continue ? button : 0, can_continue ? gap : 0},
                          {canvas.pressable(height::tabs), gap},
                          {computer_height * share, gap},
                          {is_roomy ? ways_height : low_ways_height, gap},
                          {canvas.pressable(icons_height * share)}};
    const float player_height = has_players ? canvas.pressable(height::small_button) : 0;
    Rect buttons;
    if (canvas.is_upright()) {
        StackRow column[]{{std::max(height::button, player_height), gap},
                          {0},
                          {height::tabs, gap},
                          {height_of(rows)}};
        column[1].height = std::clamp(body.h - height_of(column), least_showcase, largest_showcase);
        const auto parts = stack(body.at_most(width::column, body.h), column);
        title = parts[0];
        player =
            title.cut_right(has_players ? player_width : 0).at_most(player_width, player_height);
        title.cut_right(has_players ? space::near : 0);
        board = parts[1].square();
        caption = parts[2];
        buttons = parts[3];
    } else {
        Rect both = body.at_most(width::page + space::apart, body.h);
        const auto left = stack(both.cut_left(std::min(width::column, both.w * 0.56F)),
                                {{logo_height * share * share, gap}, {height_of(rows)}});
        title = left[0];
        buttons = left[1];
        both.cut_left(both.w * 0.12F);
        const auto right = stack(
            both, {{player_height, has_players ? space::near : 0},
                   {std::min(both.w, both.h - player_height - height::button - 2 * space::near),
                    space::near},
                   {height::button}});
        player = right[0].at_most(player_width + 2 * space::far, player_height);
        board = right[1].square();
        caption = right[2];
    }
    const auto parts = stack(buttons, rows);
    resume = parts[0];
    rule_sets = parts[1];
    computer = parts[2];
    ways = parts[3];
    icons = parts[4];
}

} // namespace ttt
