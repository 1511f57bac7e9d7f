// Owned OpenGL objects.
#pragma once

#include <epoxy/gl.h>

#include <string_view>

namespace ttt::gl {

template <void (*release)(GLuint)>
class Object {
public:
    explicit Object(GLuint id) : id_(id) {}
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object() { release(id_); }

    GLuint id() const { return id_; }

private:
    GLuint id_;
};

/// For glGenTextures and its like.
inline GLuint generated(void (*generate)(GLsizei, GLuint*)) {
    GLuint id = 0;
    generate(1, &id);
    return id;
}

void release_texture(GLuint id);
void release_buffer(GLuint id);
void release_vertex_array(GLuint id);
void release_program(GLuint id);
void release_framebuffer(GLuint id);

using Texture = Object<release_texture>;
using Framebuffer = Object<release_framebuffer>;

using Buffer = Object<release_buffer>;
using VertexArray = Object<release_vertex_array>;

class Program : public Object<release_program> {
public:
    /// Builds shaders/quad.vert and NAME.frag for OpenGL or OpenGL ES, whichever is current.
    explicit Program(std::string_view name);

    GLint uniform(const char* name) const { return glGetUniformLocation(id(), name); }
};

int largest_texture();

/// For the bound texture. It takes the order of bytes that a desktop window has, in which a
/// software renderer draws from it and copies it several times faster.
void allocate_texture(int width, int height);

/// Frees what the driver keeps for building programs: 5 MiB in Mesa.
void release_compiler();

} // namespace ttt::gl
