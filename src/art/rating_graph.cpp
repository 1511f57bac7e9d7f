// Fits the graph to the ratings that it shows.
#include "art/rating_graph.hpp"

#include "art/face.hpp"

#include <span>

namespace ttt {

void draw_ratings(Canvas& canvas, const Rect& area, const Rating& rating) {
    constexpr std::size_t most_shown = 60;
    constexpr float face_size = 26;
    constexpr int margin = 200;
    const Palette& palette = canvas.palette();
    const std::span<const int> all = rating.history();
    const std::span<const int> shown = all.last(std::min(all.size(), most_shown));
    const auto [least, most] = std::ranges::minmax(shown);
    Rect graph = area.inset(space::tight, face_size / 2);
    const float type_size = canvas.scaled(type::small);
    const float figure_width = canvas.typesetter().width_of("0000", type_size);
    graph.w -= face_size + figure_width + space::near;
    const auto height_of = [&, low = least - margin, high = most + margin](int points) {
        return std::lerp(graph.bottom(), graph.y,
                         static_cast<float>(points - low) / static_cast<float>(high - low));
    };
    // Where faces would overlap, the even match's is the one to keep.
    const Level match = rating.even_match();
    const float spacing = std::max(face_size, type_size);
    float last_face = graph.bottom() + spacing;
    for (const Level level : every<Level>()) {
        const float y = height_of(rival_ratings[level]);
        if (y >= graph.y && y <= graph.bottom() && last_face - y >= spacing &&
            (level == match || std::abs(y - height_of(rival_ratings[match])) >= spacing)) {
            canvas.box({graph.x, y - 0.75F, graph.w, 1.5F}, 0, palette.soft_text.faded(0.3F));
            const Rect face = Rect::around({graph.right() + space::near + face_size / 2, y},
                                           face_size, face_size);
            draw_face(canvas, face, {level});
            canvas.text({face.right() + space::hair, y - type_size, figure_width, 2 * type_size},
                        Message::plain(rival_ratings[level]),
                        {type_size, palette.soft_text, Align::start});
            last_face = y;
        }
    }
    const auto point_of = [&](std::size_t game) {
        const float share =
            shown.size() == 1 ? 0 : static_cast<float>(game) / static_cast<float>(shown.size() - 1);
        return Vec2{std::lerp(graph.x, graph.right(), share), height_of(shown[game])};
    };
    for (std::size_t game = 1; game < shown.size(); ++game) {
        canvas.line(point_of(game - 1), point_of(game), 3, palette.star);
    }
    canvas.box(Rect::around(point_of(shown.size() - 1), 11, 11), 6, palette.star);
}

} // namespace ttt
