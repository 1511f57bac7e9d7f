// The OpenGL calls of a frame.
#include "gfx/renderer.hpp"

namespace ttt {

Renderer::Renderer(Font& font, Worker::Mode threads)
    : threads_(threads), atlas_(font, gl::largest_texture()) {
    glBindTexture(GL_TEXTURE_2D, atlas_texture_.id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    // In software, repeating is slow for a size that is no power of two.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    glBindVertexArray(quad_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, quad_buffer_.id());
    constexpr GLuint attributes = 7;
    static_assert(sizeof(Quad) == 4 * sizeof(float) * attributes);
    for (GLuint attribute = 0; attribute < attributes; ++attribute) {
        const std::uintptr_t offset = 4 * sizeof(float) * attribute;
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const auto* pointer = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), pointer);
        glVertexAttribDivisor(attribute, 1);
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::paint(const DrawList& frame, Vec2 pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, onto_picture_.id());
    if (!shaped_) {
        prepare(frame, pixels);
    } else if (!picture_) {
        picture_.emplace("picture");
        gl::release_compiler();
    }
    if (pixels != pixels_) {
        resize(pixels);
    }
    if (!batch_.build(frame, pixels)) {
        damage_.forget();
    }
    upload_atlas();
    damage_.find(batch_.quads(), pixels, atlas_.coverage());

    glViewport(0, 0, static_cast<GLsizei>(pixels.x), static_cast<GLsizei>(pixels.y));
    glBindVertexArray(quad_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, quad_buffer_.id());
    for (std::size_t layer = 0; layer < Damage::most_layers; ++layer) {
        if (!damage_.layer(layer).empty()) {
            draw(Damage::pass_of(layer), damage_.layer(layer));
        }
    }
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

/// Filling the atlas takes about as long as building the shaders, so the two go on side by side.
void Renderer::prepare(const DrawList& first_frame, Vec2 pixels) {
    Worker helper(threads_);
    Pending filled =
        helper.ask([&](const std::stop_token&) { return batch_.build(first_frame, pixels); });
    plain_.emplace("plain");
    shaped_.emplace("shaped");
    resize(pixels);
    filled.wait();
}

void Renderer::upload_atlas() {
    if (std::exchange(atlas_texture_size_, atlas_.size()) != atlas_.size()) {
        gl::allocate_texture(static_cast<int>(atlas_.size()), static_cast<int>(atlas_.size()));
    }
    for (const auto& [corner, bitmap] : atlas_.take_patches()) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(corner.x),
                        static_cast<GLint>(corner.y), bitmap.width, bitmap.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, bitmap.texels.data());
    }
}

void Renderer::resize(Vec2 pixels) {
    pixels_ = pixels;
    // The atlas stays bound to the first unit.
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, kept_picture_.id());
    gl::allocate_texture(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
    glActiveTexture(GL_TEXTURE0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, kept_picture_.id(),
                           0);
    damage_.forget();
}

void Renderer::draw(Pass pass, std::span<const Quad> quads) const {
    const bool is_cheap = pass == Pass::opaque || (picture_ && pass != Pass::shaped);
    const gl::Program& cheap = pass == Pass::picture && picture_ ? *picture_ : *plain_;
    const gl::Program& program = is_cheap ? cheap : *shaped_;
    pass == Pass::opaque ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    glUseProgram(program.id());
    glUniform2f(program.uniform("window"), pixels_.x, pixels_.y);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(),
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 6, static_cast<GLsizei>(quads.size()));
}

} // namespace ttt
