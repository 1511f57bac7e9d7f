// Draws a frame on the GPU.
#pragma once

#include "gfx/batch.hpp"
#include "gfx/damage.hpp"

namespace ttt {

/// Keeps the last picture, draws only what has changed in it, and copies it to the window. It needs
/// a current OpenGL context for as long as it lives.
class Renderer {
public:
    explicit Renderer(Font& font);

    /// It does not wait for the GPU.
    void paint(const DrawList& frame, Vec2 pixels);
    void copy_to_window();

private:
    void resize(Vec2 pixels);
    void draw(Pass pass, std::span<const Quad> quads) const;

    gl::Program plain_{"plain"};
    gl::Program shaped_{"shaped"};
    /// The first frame does without it, and so comes sooner.
    std::optional<gl::Program> picture_;
    gl::VertexArray quad_layout_{gl::generated(glGenVertexArrays)};
    gl::Buffer quad_buffer_{gl::generated(glGenBuffers)};
    gl::Texture kept_picture_{gl::generated(glGenTextures)};
    gl::Framebuffer onto_picture_{gl::generated(glGenFramebuffers)};
    Vec2 pixels_;

    Batch batch_;
    Damage damage_;
};

} // namespace ttt
