// The OpenGL calls of a frame.
#include "gfx/renderer.hpp"

#include <utility>

namespace ttt {

Renderer::Renderer(Font& font) : batch_(font) {
    pieces_.reserve(4096);
    glBindVertexArray(quad_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, quad_buffer_.id());
    constexpr std::array<GLint, 6> floats_in_attributes{4, 4, 4, 4, 4, 2};
    static_assert(sizeof(Quad) == 22 * sizeof(float));
    for (GLuint attribute = 0; attribute < floats_in_attributes.size(); ++attribute) {
        const std::uintptr_t offset = 4 * sizeof(float) * attribute;
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const auto* pointer = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(attribute, floats_in_attributes[attribute], GL_FLOAT, GL_FALSE,
                              sizeof(Quad), pointer);
        glVertexAttribDivisor(attribute, 1);
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::paint(const DrawList& frame, Vec2 pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, onto_picture_.id());
    if (pixels != pixels_) {
        resize(pixels);
    }
    const bool keeps_backdrop = std::exchange(backdrop_, frame.backdrop) == frame.backdrop;
    if (!batch_.build(frame, pixels) || !keeps_backdrop) {
        damage_.forget();
    }
    damage_.find(batch_.quads(), pixels);

    glViewport(0, 0, static_cast<GLsizei>(pixels.x), static_cast<GLsizei>(pixels.y));
    draw_backdrop();
    glEnable(GL_BLEND);
    pieces_.clear();
    damage_.cut(batch_.quads(), pieces_);
    draw_pieces(programs_.sprite);

    glFlush();
}

void Renderer::copy_to_window() {
    const auto width = static_cast<GLsizei>(pixels_.x);
    const auto height = static_cast<GLsizei>(pixels_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, onto_picture_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::resize(Vec2 pixels) {
    pixels_ = pixels;
    // In a desktop window's own order of bytes, a software renderer copies it 20 times faster.
    constexpr GLenum bgra = 0x80E1;
    // The atlas stays bound to the first unit.
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, picture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(pixels.x),
                 static_cast<GLsizei>(pixels.y), 0, epoxy_is_desktop_gl() ? bgra : GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glActiveTexture(GL_TEXTURE0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.id(), 0);
    damage_.forget();
}

void Renderer::draw_backdrop() {
    pieces_.clear();
    for (const Rect& area : damage_.areas()) {
        pieces_.push_back({.part = area});
    }
    glDisable(GL_BLEND);
    glUseProgram(programs_.backdrop.id());
    for (const auto& [name, colour] :
         {std::pair("middle", backdrop_.middle), std::pair("rim", backdrop_.rim)}) {
        glUniform3f(programs_.backdrop.uniform(name), colour.r, colour.g, colour.b);
    }
    draw_pieces(programs_.backdrop);
}

void Renderer::draw_pieces(const gl::Program& program) {
    glUseProgram(program.id());
    glUniform2f(program.uniform("window"), pixels_.x, pixels_.y);
    glBindVertexArray(quad_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, quad_buffer_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(pieces_.size() * sizeof(Quad)),
                 pieces_.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(pieces_.size()));
}

} // namespace ttt
