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

    /// First, so that the textures can have the memory that the compiler gives up.
    struct Programs {
        Programs() { gl::release_compiler(); }

        gl::Program plain{"plain"};
        gl::Program picture{"picture"};
        gl::Program shaped{"shaped"};
    } programs_;
    gl::VertexArray quad_layout_{gl::generated(glGenVertexArrays)};
    gl::Buffer quad_buffer_{gl::generated(glGenBuffers)};
    gl::Texture picture_{gl::generated(glGenTextures)};
    gl::Framebuffer onto_picture_{gl::generated(glGenFramebuffers)};
    Vec2 pixels_;

    Batch batch_;
    Damage damage_;
};

} // namespace ttt
