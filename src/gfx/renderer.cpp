// Turns a draw list into one batch of quads.
#include "gfx/renderer.hpp"

namespace ttt {
namespace {

constexpr GLsizei backdrop_squares = 10;
/// Capital letters are this share of the type size, and are centred in their line.
constexpr float cap_height = 0.7F;

/// On whole pixels, so that edges are sharp.
Rect snapped(const Rect& rect) {
    const float x = std::round(rect.x);
    const float y = std::round(rect.y);
    return {x, y, std::max(std::round(rect.right()) - x, 1.0F),
            std::max(std::round(rect.bottom()) - y, 1.0F)};
}

} // namespace

Renderer::Renderer(Font& font) : atlas_(font) {
    batch_.reserve(DrawList().items.capacity());
    glBindVertexArray(instance_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_.id());
    for (GLuint attribute = 0; attribute < std::tuple_size_v<Instance>; ++attribute) {
        const std::uintptr_t offset = attribute * sizeof(Instance::value_type);
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const auto* pointer = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), pointer);
        glVertexAttribDivisor(attribute, 1);
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::draw(const DrawList& frame, Vec2 pixels) {
    build_batch(frame);
    if (atlas_.is_full()) {
        // Most of it is usually left over from other scenes and sizes.
        atlas_.clear();
        build_batch(frame);
    }
    while (atlas_.is_full() && atlas_.grow()) {
        build_batch(frame);
    }

    glViewport(0, 0, static_cast<GLsizei>(pixels.x), static_cast<GLsizei>(pixels.y));
    glDisable(GL_BLEND);
    glUseProgram(backdrop_.id());
    glUniform3f(backdrop_.uniform("middle"), frame.backdrop.r, frame.backdrop.g, frame.backdrop.b);
    glUniform3f(backdrop_.uniform("rim"), frame.backdrop_rim.r, frame.backdrop_rim.g,
                frame.backdrop_rim.b);
    glUniform2f(backdrop_.uniform("window"), pixels.x, pixels.y);
    glUniform1i(backdrop_.uniform("squares"), backdrop_squares);
    glBindVertexArray(no_attributes_.id());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (backdrop_squares + 1), backdrop_squares);

    glEnable(GL_BLEND);
    glUseProgram(sprites_.id());
    glUniform2f(sprites_.uniform("window"), pixels.x, pixels.y);
    glBindVertexArray(instance_layout_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(batch_.size() * sizeof(Instance)),
                 batch_.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch_.size()));
}

void Renderer::build_batch(const DrawList& frame) {
    const float scale = frame.pixels_per_unit;
    batch_.clear();
    for (const Item& item : frame.items) {
        const Rect rect{item.rect.x * scale, item.rect.y * scale, item.rect.w * scale,
                        item.rect.h * scale};
        if (const auto* box = std::get_if<Box>(&item.what)) {
            add_box(item, *box, item.angle == 0 ? snapped(rect) : rect, scale);
        } else if (const auto* image = std::get_if<Image>(&item.what)) {
            add_image(item, *image, rect);
        } else {
            add_label(item, frame.text(std::get<Label>(item.what)), rect);
        }
    }
}

void Renderer::add_box(const Item& item, const Box& box, const Rect& rect, float scale) {
    const Vec2 half_size{rect.w / 2, rect.h / 2};
    const float radius =
        std::clamp(box.radius * scale, 0.5F, std::max(std::min(half_size.x, half_size.y), 0.5F));
    const float stroke =
        box.stroke > 0 ? std::max(std::round(box.stroke * scale), 1.0F) : Outline::endless;
    // A pixel more all round leaves room for the soft edge.
    add(item, rect.inset(-1), atlas_.solid().rect, {half_size, radius, stroke}, 1);
}

void Renderer::add_image(const Item& item, const Image& image, const Rect& rect) {
    const int pixels = std::max(static_cast<int>(std::lround(rect.w)), 2);
    const Rect texels = atlas_.sprite(image.sprite, pixels, image.glow).rect;
    const Rect quad{std::round(rect.x), std::round(rect.y), texels.w, texels.h};
    add(item, Rect::around(quad.middle(), quad.w * image.stretch.x, quad.h * image.stretch.y),
        texels, Outline{}, image.reveal);
}

void Renderer::add_label(const Item& item, std::string_view text, const Rect& rect) {
    const auto [texels, baseline] = atlas_.text(text, rect.h);
    const Rect quad{std::round(rect.middle().x - texels.w / 2),
                    std::round(rect.middle().y + rect.h * cap_height / 2 - baseline), texels.w,
                    texels.h};
    add(item, quad, texels, Outline{}, 1);
}

void Renderer::add(const Item& item, const Rect& quad, const Rect& texels, const Outline& outline,
                   float reveal) {
    const Colour colour = item.colour;
    const float size = atlas_.size();
    batch_.push_back({{
        {quad.middle().x, quad.middle().y, quad.w / 2, quad.h / 2},
        {texels.x / size, texels.y / size, texels.right() / size, texels.bottom() / size},
        {colour.r * colour.a, colour.g * colour.a, colour.b * colour.a, colour.a},
        {outline.half_size.x - outline.radius, outline.half_size.y - outline.radius, outline.radius,
         outline.stroke},
        {std::cos(item.angle), std::sin(item.angle), reveal, 0},
    }});
}

} // namespace ttt
