// Fits a scene to the window, and lays the other layers over it.
#include "shell/compositor.hpp"

#include "view/layout.hpp"

namespace ttt {
namespace {

constexpr Seconds cross_fade_time{0.2};
/// The usual 44, and a little for rounding.
constexpr float finger_points = 44.5F;
/// A television may cut off 5% of each side. A page's own padding is the rest of that.
constexpr Vec2 overscan{0.024F, 0.028F};

View message_band(const Toasts& toasts) {
    const View words = toasts.message.words.empty() ? text(toasts.standing, type::note)
                                                    : text(toasts.message.words, type::note);
    return column({scroll("message", words)})
        .padding(space::apart, space::tight)
        .tallest(screen().size().y / scaled(3))
        .surface({colours().raised, 0})
        .when(!toasts.message.words.empty() || !toasts.standing.empty());
}

View flash_pill(const Passage& words) {
    const View pill = text(words).padding(space::apart, space::near);
    pill.surface({colours().raised, corner::row, colours().soft_text});
    // Large enough to cover a game's heading, and not only half of it.
    return with_margins(column({pill.width(scaled(260)).reserve(66).hug()}).start());
}

} // namespace

Compositor::Compositor(Context& context, MeasureText measure, const Viewport& viewport)
    : context_(context), typesetter_(std::move(measure)), viewport_(viewport),
      backstage_(context.settings().level, context.timeline()) {
    for (const Theme theme : every<Theme>()) {
        palettes_[theme] = Palette::named(name_of(theme));
    }
}

Rect Compositor::window() const {
    const Vec2 size = viewport_.points * units_per_point();
    return {0, 0, size.x, size.y};
}

bool Compositor::is_still() const {
    return !palette_.stages || detail_ == Detail::least || context_.is_hidden();
}

void Compositor::stir(std::optional<Vec2> pointer, Id focus) {
    const Node* const cursor = tree_.find_if(
        [](const Node& node) { return node.role == ViewRole::cell && node.is_current; });
    const Node* const focused = cursor != nullptr ? cursor : tree_.find(focus);
    const Rect whole = window();
    const Vec2 at = pointer ? *pointer * units_per_point()
                            : (focused != nullptr ? focused->rect : whole).middle();
    if (whole.contains(at) && !is_still()) {
        ambience_.stir({at.x / whole.w, at.y / whole.h});
    }
}

void Compositor::tick() {
    if (is_still()) {
        ambience_.stop();
    }
    ambience_.tick(frame_.board && context_.timeline().is_busy());
}

void Compositor::start_cross_fade() {
    old_frame_ = scene_frame_;
    cross_fade_ = context_.timeline().animate(cross_fade_time);
}

void Compositor::arrange(const Canvas& canvas, Focus& focus, const std::function<View()>& declare) {
    const bool for_fingers = context_.host().first_device == Device::touch ||
                             viewport_.points.x < static_cast<float>(Settings::width_range.least);
    const Rect whole = window();
    const Rect safe =
        context_.settings().fullscreen && !for_fingers
            ? whole.inset(std::round(whole.w * overscan.x), std::round(whole.h * overscan.y))
            : whole;
    const Screen current(tree_, canvas, focus, {safe.w, safe.h},
                         for_fingers ? finger_points * units_per_point() : 0);
    tree_.clear(canvas.scaled(type::note) / type::note);
    ttt::lay_out(tree_, declare().node(), safe, typesetter_, focus.scrolling());
}

const Tree& Compositor::lay_out(Scene& scene, Seconds since_tick) {
    Canvas canvas = canvas_on(scene_frame_, since_tick);
    // A layout may move the focus or a list, which the scene then shows.
    int passes_left = 4;
    do {
        arrange(canvas, scene.focus(), [&] {
            return column({scene.view().grow(), message_band(context_.toasts())}).gap(0);
        });
    } while (scene.focus().settle(tree_) && --passes_left > 0);
    paint(tree_, canvas);
    return tree_;
}

const DrawList& Compositor::compose(Scene& scene, Seconds since_tick) {
    // First, so that the tree that is left is the scene's.
    Canvas above = canvas_on(flash_frame_, since_tick);
    if (const Passage& flash = context_.toasts().flash.words; !flash.empty()) {
        arrange(above, scene.focus(), [&] { return flash_pill(flash); });
        paint(tree_, above);
    }
    lay_out(scene, since_tick);
    log_board();
    Canvas canvas = canvas_on(frame_, since_tick);
    backstage_.draw(canvas);
    // Never wholly the old scene, so that the very first frame after a press shows a change.
    const float arrived = std::lerp(0.15F, 1.0F, cross_fade_.eased(canvas.now()));
    if (arrived < 1) {
        frame_.overlay(old_frame_, (1 - arrived) * (1 - arrived));
    }
    frame_.overlay(scene_frame_, arrived);
    frame_.overlay(flash_frame_, 1);
    frame_.board = scene_frame_.board;
    frame_.field = scene_frame_.field;
    return frame_;
}

Canvas Compositor::canvas_on(DrawList& list, Seconds since_tick) {
    palette_ = palettes_[context_.look().theme];
    palette_.stages = context_.look().reduced_motion ? std::nullopt : palette_.stages;
    list.clear();
    list.pixels_per_unit = pixels_per_unit(viewport_);
    return {list,
            {palette_, typesetter_, context_.timeline().now() + since_tick, ambience_, window(),
             detail_, static_cast<float>(context_.settings().text_size_percent) / 100,
             type::least_points * units_per_point()}};
}

void Compositor::log_board() {
    std::optional<Rect> board = scene_frame_.board;
    if (board) {
        const auto [x, y, side, height] = in_points(*board);
        board = {std::round(x), std::round(y), std::round(side), std::round(height)};
        if (board != logged_board_) {
            context_.log().board(static_cast<int>(board->x), static_cast<int>(board->y),
                                 static_cast<int>(board->w));
        }
    }
    logged_board_ = board;
}

} // namespace ttt
