// Each node's surface, then its text, icon and children, and then its own picture.
#include "view/layout.hpp"
#include "view/scroll_bar.hpp"

namespace ttt {
namespace {

void paint_surface(const Node& node, const Tree& tree, Canvas& canvas) {
    const Surface& surface = node.surface;
    const Node* const from = surface.slid < 1 ? tree.find(surface.slides_from) : nullptr;
    const Rect rect = between(from == nullptr ? node.rect : from->rect, node.rect, surface.slid)
                          .inset(-surface.swell);
    const float radius = std::min(surface.radius, node.rect.h / 2) + surface.swell;
    if (surface.depth > 0) {
        canvas.slab(rect, radius, surface.fill, surface.depth);
    } else if (surface.fill.a > 0) {
        canvas.panel(rect, radius, surface.fill);
    }
    canvas.outline(rect, radius, surface.ring_width, surface.ring);
}

void paint_scroll_bar(const Node& scroll, Canvas& canvas) {
    const ScrollBar bar(scroll);
    const Colour colour = canvas.palette().soft_text;
    canvas.box(bar.track.inset(space::hair, 0), bar.track.w, colour.faded(0.2F));
    canvas.box(bar.thumb.inset(space::hair, 0), bar.track.w, colour);
}

void paint_node(const Node& node, std::optional<Colour> ink, float arrival, const Tree& tree,
                Canvas& canvas) {
    // What has a solid surface of its own also has its own colours.
    ink = node.ink || node.surface.fill.a == 1 ? node.ink : ink;
    TextStyle style = node.style;
    style.colour = ink.value_or(style.colour).faded(node.is_disabled && node.icon ? 0.25F : 1);
    const Rect inner = node.rect.inset(node.padding.x, node.padding.y);
    arrival *= node.arrival;

    canvas.clip_to(node.clip);
    canvas.set_arrival(arrival);
    paint_surface(node, tree, canvas);
    if (node.text.length > 0) {
        canvas.text(inner, tree[node.text], style);
    }
    if (node.icon) {
        canvas.image(inner.square(), *node.icon, style.colour);
    }
    for (const Node* child : node.children) {
        if (!child->is_left_out) {
            paint_node(*child, ink, arrival, tree, canvas);
        }
    }
    canvas.clip_to(node.clip);
    canvas.set_arrival(arrival);
    if (node.paint && !node.rect.within(node.clip).is_empty()) {
        node.paint(canvas, node.rect);
    }
    if (node.overflow > 0) {
        paint_scroll_bar(node, canvas);
    }
}

} // namespace

void paint(const Tree& tree, Canvas& canvas) {
    paint_node(*tree.shown().front(), std::nullopt, 1, tree, canvas);
}

} // namespace ttt
