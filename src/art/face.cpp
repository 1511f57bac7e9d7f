// Each head is a sprite, and the same few features are drawn on all of them.
#include "art/face.hpp"

namespace ttt {
namespace {

/// Lengths are those of the heads' sprites: 200 across, and counted from this point.
constexpr float head_size = 200;
constexpr Vec2 head_origin{100, 106};

constexpr Colour navy = rgb(0x1b2040);

struct Character {
    Sprite head;
    /// The one on the right.
    Vec2 eye;
    float mouth_y;
    Sprite body = Sprite::jumper;
    /// A tail, a wing or an arm, and where it is joined on, from the middle of the neck.
    std::optional<Sprite> limb{};
    Vec2 joint{};
    /// A bird has one in place of a mouth.
    Colour beak = transparent;
    Colour ink = navy;
};

constexpr Per<Level, Character> rival_characters{{{
    {Sprite::pip, {27, 0}, 22, Sprite::pip_body, Sprite::pip_limb, {52, 66}, rgb(0xff8a3c)},
    {Sprite::clover, {27, 10}, 45, Sprite::clover_body, Sprite::clover_limb, {54, 122}},
    {Sprite::misty, {29, 5}, 41, Sprite::misty_body, Sprite::misty_limb, {50, 134}},
    {Sprite::rusty, {29, -2}, 55, Sprite::rusty_body, Sprite::rusty_limb, {44, 134}},
    {Sprite::olive, {30, 0}, 30, Sprite::olive_body, Sprite::olive_limb, {50, 46}, rgb(0xffc247)},
    {Sprite::inky, {27, 0}, 30, Sprite::inky_body, Sprite::inky_limb, {48, 44}},
    {Sprite::bolt,
     {25, -2},
     28,
     Sprite::bolt_body,
     Sprite::bolt_limb,
     {50, 70},
     transparent,
     rgb(0x7dffd0)},
}}};

constexpr Per<Avatar, Character> player_characters{{{
    {Sprite::bear, {29, 0}, 43},
    {Sprite::frog, {36, -33}, 32},
    {Sprite::panda, {29, 2}, 47},
    {Sprite::dog, {27, -2}, 45},
    {.head = Sprite::penguin, .eye = {25, 2}, .mouth_y = 26, .beak = rgb(0xffa63c)},
    {Sprite::pig, {31, -6}, 50},
}}};

const Character& character_of(const Face& face) {
    const auto* const rival = std::get_if<Level>(&face.who);
    return rival != nullptr ? rival_characters[*rival]
                            : player_characters[std::get<Avatar>(face.who)];
}

struct Pose {
    /// Each way from -1 to 1.
    Vec2 gaze{};
    float tilt = 0;
    bool blinks = false;
};

class HeadPainter {
public:
    HeadPainter(Canvas& canvas, const Rect& square, const Face& face, const Pose& pose)
        : canvas_(canvas), character_(character_of(face)), mood_(face.mood), pose_(pose),
          square_(square), scale_(square.w / head_size) {}

    void paint() {
        canvas_.image(square_, {character_.head}, white, pose_.tilt);
        paint_eye(-1);
        paint_eye(1);
        if (character_.beak.a > 0) {
            paint_beak();
        } else {
            paint_mouth();
        }
    }

private:
    void paint_eye(float side) {
        const Vec2 eye{side * character_.eye.x, character_.eye.y};
        // From its inner end to its outer.
        const auto brow = [&](float inner_y, float outer_y) {
            line(eye + Vec2{-8 * side, inner_y}, eye + Vec2{10 * side, outer_y});
        };
        switch (mood_) {
        case Mood::glad: shape(Sprite::smile, eye, 30, -1.4F); break;
        case Mood::calm: open_eye(eye + pose_.gaze * 6, 19); break;
        case Mood::thinking:
            open_eye(eye + Vec2{-5, -5}, 19);
            brow(side < 0 ? -27 : -20, side < 0 ? -24 : -20);
            break;
        case Mood::impressed:
            open_eye(eye + pose_.gaze * 4, 24);
            shape(Sprite::smile, eye + Vec2{0, -23}, 22, -0.9F);
            break;
        case Mood::worried:
            open_eye(eye + pose_.gaze * 4, 21);
            brow(-25, -18);
            break;
        case Mood::sulking:
            open_eye(eye + Vec2{-4, 5}, 15);
            brow(-12, -4);
            break;
        }
    }

    void paint_mouth() {
        const Vec2 mouth{0, character_.mouth_y};
        switch (mood_) {
        case Mood::calm: shape(Sprite::smile, mouth, 34); break;
        case Mood::glad:
        case Mood::impressed: shape(Sprite::grin, mouth + Vec2{0, 2}, 36); break;
        case Mood::thinking: line(mouth + Vec2{-8, 2}, mouth + Vec2{10, -1}); break;
        case Mood::worried: shape(Sprite::disc, mouth + Vec2{0, 2}, 15, 1.25F); break;
        case Mood::sulking: shape(Sprite::smile, mouth, 30, -1); break;
        }
    }

    void paint_beak() {
        const Vec2 beak{0, character_.mouth_y};
        if (mood_ == Mood::glad || mood_ == Mood::impressed || mood_ == Mood::worried) {
            shape(Sprite::beak, beak + Vec2{0, 14}, 30, 1, character_.beak.shaded());
            shape(Sprite::disc, beak + Vec2{0, 8}, 17, 0.9F, rgb(0x6b2436));
            shape(Sprite::beak, beak + Vec2{0, -2}, 36, 0.62F, character_.beak);
        } else {
            shape(Sprite::beak, beak + Vec2{0, 2}, 36, 0.9F, character_.beak);
        }
    }

    Vec2 place_of(Vec2 feature) const {
        const Vec2 from_middle = head_origin + feature - Vec2{head_size, head_size} * 0.5F;
        return square_.middle() + (from_middle * scale_).turned(Vec2::towards(pose_.tilt));
    }

    void shape(Sprite sprite, Vec2 middle, float size, float height = 1,
               std::optional<Colour> colour = {}) {
        canvas_.image(Rect::around(place_of(middle), size * scale_, size * scale_),
                      {.sprite = sprite, .stretch = {1, height}, .drifts = pose_.tilt != 0},
                      colour.value_or(character_.ink), pose_.tilt);
    }

    void line(Vec2 from, Vec2 to) {
        canvas_.line(place_of(from), place_of(to), 5 * scale_, character_.ink);
    }

    void open_eye(Vec2 middle, float size) {
        constexpr float least_scale_for_glint = 0.4F;
        if (pose_.blinks) {
            line(middle - Vec2{8, 0}, middle + Vec2{8, 0});
            return;
        }
        shape(Sprite::disc, middle, size);
        if (scale_ > least_scale_for_glint) {
            shape(Sprite::disc, middle + Vec2{3, -3}, size / 3, 1, white);
        }
    }

    Canvas& canvas_;
    const Character& character_;
    Mood mood_;
    Pose pose_;
    Rect square_;
    float scale_;
};

/// As a share of its height.
float hop_of(const Face& face) {
    if (face.arrival >= 1 || face.mood == Mood::calm || face.mood == Mood::thinking) {
        return 0;
    }
    return (face.mood == Mood::sulking ? -0.03F : 0.06F) * std::sin(face.arrival * pi);
}

Pose pose_of(const Canvas& canvas, Vec2 head, Mood mood) {
    const Ambience& ambience = canvas.ambience();
    const Rect& window = canvas.window();
    const Vec2 to = ambience.attention().times({window.w, window.h}) - head;
    const Vec2 gaze = to * (1 / std::max(to.length(), 0.4F * window.h));
    // Never as it comes to rest, or the eyes would stay shut.
    const bool blinks = ambience.pace() > 0.6F && std::fmod(ambience.time(), 3.1F) > 2.98F;
    return {gaze, mood == Mood::thinking ? -0.11F : 0, blinks};
}

} // namespace

void draw_face(Canvas& canvas, const Rect& square, const Face& face) {
    HeadPainter(canvas, square.moved({0, -hop_of(face) * square.h}), face, {}).paint();
}

void draw_figure(Canvas& canvas, const Rect& area, const Face& face, Mark mark) {
    constexpr Vec2 body_size{200, 160};
    constexpr float head_above_neck = 38;
    const Character& character = character_of(face);
    const float scale = std::min(area.w * figure_tallness, area.h) / 300;
    const Vec2 feet{area.middle().x - (character.limb ? 10 * scale : 0), area.bottom()};
    const float hop = hop_of(face) * 300 * scale;
    const Vec2 neck = feet - Vec2{0, body_size.y * scale + std::max(hop, 0.0F)};
    const float side = head_size * scale;

    canvas.glow(Rect::around(feet - Vec2{0, 6 * scale}, 260 * scale, 44 * scale),
                black.faded(0.35F));
    if (character.limb) {
        const float eagerness = face.mood == Mood::glad ? 0.16F : 0.07F;
        canvas.image(Rect::around(neck + character.joint * scale, side, side), {*character.limb},
                     white,
                     eagerness * std::sin(3.4F * canvas.ambience().time()) - 2 * hop_of(face));
    }
    const Colour jumper = mark == Mark::x ? rgb(0xff8f5e) : rgb(0x45c4e6);
    canvas.image({neck.x - side / 2, neck.y, side, body_size.y * scale}, {character.body},
                 character.limb ? white : jumper);
    const Vec2 head = neck - Vec2{0, head_above_neck * scale + std::min(hop, 0.0F)};
    HeadPainter(canvas, Rect::around(head, side, side), face, pose_of(canvas, head, face.mood))
        .paint();
}

} // namespace ttt
