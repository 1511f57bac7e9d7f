// Fits the graph to the ratings that it shows.
#include "art/rating_graph.hpp"

#include "art/face.hpp"
#include "match/rating.hpp"

namespace ttt {

void draw_ratings(Canvas& canvas, const Rect& area, std::span<const int> all) {
    constexpr std::size_t most_shown = 60;
    constexpr float face_size = 26;
    constexpr int margin = 200;
    const Palette& palette = canvas.palette();
    const std::span<const int> shown = all.last(std::min(all.size(), most_shown));
    const auto [least, most] = std::ranges::minmax(shown);
    Rect graph = area.inset(space::tight, face_size / 2);
    graph.w -= face_size + space::tight;
    const auto height_of = [&, low = least - margin, high = most + margin](int points) {
        return std::lerp(graph.bottom(), graph.y,
                         static_cast<float>(points - low) / static_cast<float>(high - low));
    };
    float last_face = graph.bottom() + face_size;
    for (const Level level : every<Level>()) {
        const float y = height_of(rival_ratings[level]);
        if (y >= graph.y && y <= graph.bottom() && last_face - y >= face_size * 0.8F) {
            canvas.box({graph.x, y - 0.75F, graph.w, 1.5F}, 0, palette.soft_text.faded(0.3F));
            draw_face(canvas, Rect::around({area.right() - face_size / 2, y}, face_size, face_size),
                      {level});
            last_face = y;
        }
    }
    const auto point_of = [&](std::size_t game) {
        const float share = static_cast<float>(game + 1) / static_cast<float>(shown.size());
        return Vec2{std::lerp(graph.x, graph.right(), share), height_of(shown[game])};
    };
    for (std::size_t game = 1; game < shown.size(); ++game) {
        canvas.line(point_of(game - 1), point_of(game), 3, palette.star);
    }
    canvas.box(Rect::around(point_of(shown.size() - 1), 11, 11), 6, palette.star);
}

} // namespace ttt
