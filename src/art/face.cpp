// Each head is a sprite, and the same few features are drawn on all of them.
#include "art/face.hpp"

namespace ttt {
namespace {

/// Lengths are those of sprites/face-*.svg: 200 across, and counted from this point.
constexpr float head_size = 200;
constexpr Vec2 head_origin{100, 106};

constexpr Colour navy{0.106F, 0.125F, 0.251F};
constexpr Colour screen_green{0.49F, 1, 0.816F};
constexpr Colour white{1, 1, 1};

struct Head {
    Sprite sprite;
    /// The one on the right.
    Vec2 eye;
    float mouth_y;
    Colour ink = navy;
};

constexpr Per<Level, Head> rival_heads{{{{Sprite::face_beginner, {27, 0}, 48},
                                         {Sprite::face_easy, {27, 10}, 45},
                                         {Sprite::face_medium, {29, 5}, 41},
                                         {Sprite::face_hard, {29, -2}, 55},
                                         {Sprite::face_expert, {30, 0}, 52},
                                         {Sprite::face_champion, {27, 0}, 30},
                                         {Sprite::face_master, {25, -2}, 28, screen_green}}}};

class FacePainter {
public:
    FacePainter(Canvas& canvas, const Rect& square, const Head& head)
        : canvas_(canvas), head_(head), scale_(square.w / head_size),
          origin_(Vec2{square.x, square.y} + head_origin * scale_) {}

    void paint_eye(Mood mood, float side) {
        const Vec2 eye{side * head_.eye.x, head_.eye.y};
        // From its inner end to its outer.
        const auto brow = [&](float inner_y, float outer_y) {
            line(eye + Vec2{-8 * side, inner_y}, eye + Vec2{10 * side, outer_y});
        };
        switch (mood) {
        case Mood::glad: shape(Sprite::smile, eye, 30, -1.4F); break;
        case Mood::calm: open_eye(eye, 18); break;
        case Mood::thinking:
            open_eye(eye + Vec2{5, -4}, 18);
            brow(side > 0 ? -26 : -20, side > 0 ? -23 : -20);
            break;
        case Mood::worried:
            open_eye(eye, 21);
            brow(-25, -18);
            break;
        case Mood::sulking:
            open_eye(eye + Vec2{-4, 5}, 15);
            brow(-12, -4);
            break;
        }
    }

    void paint_mouth(Mood mood) {
        const Vec2 mouth{0, head_.mouth_y};
        switch (mood) {
        case Mood::calm: shape(Sprite::smile, mouth, 34); break;
        case Mood::glad: shape(Sprite::grin, mouth + Vec2{0, 2}, 36); break;
        case Mood::thinking: line(mouth + Vec2{-8, 2}, mouth + Vec2{10, -1}); break;
        case Mood::worried: shape(Sprite::disc, mouth + Vec2{0, 2}, 15, 1.25F); break;
        case Mood::sulking: shape(Sprite::smile, mouth, 30, -1); break;
        }
    }

private:
    Rect around(Vec2 middle, float size) const {
        return Rect::around(origin_ + middle * scale_, size * scale_, size * scale_);
    }

    void shape(Sprite sprite, Vec2 middle, float size, float height = 1) {
        canvas_.image(around(middle, size), {.sprite = sprite, .stretch = {1, height}}, head_.ink);
    }

    void line(Vec2 from, Vec2 to) {
        canvas_.line(origin_ + from * scale_, origin_ + to * scale_, 5 * scale_, head_.ink);
    }

    void open_eye(Vec2 middle, float size) {
        constexpr float least_scale_for_glint = 0.4F;
        shape(Sprite::disc, middle, size);
        if (scale_ > least_scale_for_glint) {
            canvas_.image(around(middle + Vec2{3, -3}, 6), {Sprite::disc}, white);
        }
    }

    Canvas& canvas_;
    const Head& head_;
    float scale_;
    Vec2 origin_;
};

float hop_height(Mood mood) {
    if (mood == Mood::sulking) {
        return -0.04F;
    }
    return mood == Mood::glad || mood == Mood::worried ? 0.06F : 0;
}

} // namespace

Mood mood_on(Occasion occasion) {
    switch (occasion) {
    case Occasion::greeting:
    case Occasion::drew: return Mood::calm;
    case Occasion::won:
    case Occasion::blocked:
    case Occasion::forked:
    case Occasion::took_board:
    case Occasion::has_free_choice: return Mood::glad;
    case Occasion::was_forked:
    case Occasion::cornered: return Mood::worried;
    case Occasion::lost:
    case Occasion::was_blocked:
    case Occasion::lost_board: break;
    }
    return Mood::sulking;
}

void draw_face(Canvas& canvas, const Rect& square, const Face& face) {
    const float hop = face.arrival < 1 ? hop_height(face.mood) * std::sin(face.arrival * pi) : 0;
    const Rect moved = square.moved({0, -hop * square.h});
    const Head& head = rival_heads[face.rival];
    canvas.image(moved, {head.sprite}, white);
    FacePainter painter(canvas, moved, head);
    painter.paint_eye(face.mood, -1);
    painter.paint_eye(face.mood, 1);
    painter.paint_mouth(face.mood);
}

} // namespace ttt
