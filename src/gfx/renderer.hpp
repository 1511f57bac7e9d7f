// Draws a frame on the GPU.
#pragma once

#include "base/worker.hpp"
#include "gfx/batch.hpp"
#include "gfx/damage.hpp"
#include "gfx/gl.hpp"

namespace ttt {

/// Keeps the last picture, draws only what has changed in it, and copies it to the window. It needs
/// a current OpenGL context for as long as it lives.
class Renderer {
public:
    Renderer(Font& font, Worker::Mode threads);

    /// It does not wait for the GPU.
    void paint(const DrawList& frame, Vec2 pixels);
    void copy_to_window();

private:
    void prepare(const DrawList& first_frame, Vec2 pixels);
    void resize(Vec2 pixels);
    void upload_atlas();
    void draw(Pass pass, std::span<const Quad> quads) const;

    Worker::Mode threads_;
    std::optional<gl::Program> plain_;
    std::optional<gl::Program> shaped_;
    /// The first frame does without it, and so comes sooner.
    std::optional<gl::Program> picture_;
    gl::VertexArray quad_layout_{gl::generated(glGenVertexArrays)};
    gl::Buffer quad_buffer_{gl::generated(glGenBuffers)};
    gl::Texture atlas_texture_{gl::generated(glGenTextures)};
    float atlas_texture_size_ = 0;
    gl::Texture kept_picture_{gl::generated(glGenTextures)};
    gl::Framebuffer onto_picture_{gl::generated(glGenFramebuffers)};
    Vec2 pixels_;

    Atlas atlas_;
    Batch batch_{atlas_};
    Damage damage_;
};

} // namespace ttt
