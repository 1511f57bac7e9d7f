// Draws a frame on the GPU.
#pragma once

#include "gfx/atlas.hpp"

#include <array>
#include <vector>

namespace ttt {

/// Draws a frame in two calls: the backdrop, and everything else as one batch. It needs a current
/// OpenGL context for as long as it lives.
class Renderer {
public:
    explicit Renderer(Font& font);

    void draw(const DrawList& frame, Vec2 pixels);

private:
    /// The five attributes of shaders/sprite.vert.
    using Instance = std::array<std::array<float, 4>, 5>;

    /// The edge that the shader cuts an instance to. The default one cuts nothing.
    struct Outline {
        static constexpr float endless = 1e5F;

        Vec2 half_size{endless, endless};
        float radius = 1;
        float stroke = endless;
    };

    void build_batch(const DrawList& frame);
    void add_box(const Item& item, const Box& box, const Rect& rect, float scale);
    void add_image(const Item& item, const Image& image, const Rect& rect);
    void add_label(const Item& item, std::string_view text, const Rect& rect);
    void add(const Item& item, const Rect& quad, const Rect& texels, const Outline& outline,
             float reveal);

    gl::Program backdrop_{"backdrop"};
    gl::Program sprites_{"sprite"};
    gl::VertexArray no_attributes_{gl::generated(glGenVertexArrays)};
    gl::VertexArray instance_layout_{gl::generated(glGenVertexArrays)};
    gl::Buffer instance_buffer_{gl::generated(glGenBuffers)};
    Atlas atlas_;
    std::vector<Instance> batch_;
};

} // namespace ttt
