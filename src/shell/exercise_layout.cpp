// The card goes beside the board, or over it where the window is upright.
#include "shell/exercise_layout.hpp"

#include "shell/page.hpp"
#include "ui/metrics.hpp"

namespace ttt {
namespace {

constexpr float least_card_width = 300;
constexpr Vec2 largest_card{440, 480};
constexpr float least_upright_card = 196;
constexpr float largest_upright_card = 270;

} // namespace

ExerciseLayout::ExerciseLayout(const Canvas& canvas) {
    const Page page(canvas, Page::Prompts::many);
    footer = page.footer;
    Rect body = page.body;
    if (canvas.is_upright()) {
        const float side = std::min(body.w, body.h - least_upright_card - space::apart);
        const float height = std::min(body.h - side - space::apart, largest_upright_card);
        const auto [above, below] = stack(body, {{height, space::apart}, {side}});
        card = above.at_most(std::max(side, width::column), above.h);
        board = below.square();
        return;
    }
    // Badges stand a little proud of the board.
    body.cut_top(space::hair);
    const float gap = page.is_tight ? space::apart : space::far;
    const float side = std::min(body.h, body.w - gap - least_card_width);
    Rect both = body.at_most(side + gap + largest_card.x, body.h);
    board = both.cut_left(side).square();
    both.cut_left(gap);
    card = both.at_most(both.w, largest_card.y);
}

} // namespace ttt
