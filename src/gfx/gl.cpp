// Compiles the shaders, for desktop OpenGL or for ES.
#include "gfx/gl.hpp"

#include "ui/assets.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace ttt::gl {
namespace {

using Log = std::array<char, 1024>;

void release_shader(GLuint id) {
    glDeleteShader(id);
}

void attach(GLuint program, GLenum stage, const std::string& file) {
    std::string source =
        epoxy_is_desktop_gl() ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n";
    source += asset(file);
    const Object<release_shader> shader(glCreateShader(stage));
    const char* text = source.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
        throw std::runtime_error("OpenGL rejected " + file + ": " + log.data());
    }
    glAttachShader(program, shader.id());
}

} // namespace

void release_texture(GLuint id) {
    glDeleteTextures(1, &id);
}

void release_buffer(GLuint id) {
    glDeleteBuffers(1, &id);
}

void release_vertex_array(GLuint id) {
    glDeleteVertexArrays(1, &id);
}

void release_program(GLuint id) {
    glDeleteProgram(id);
}

void release_framebuffer(GLuint id) {
    glDeleteFramebuffers(1, &id);
}

int largest_texture() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

void allocate_texture(int width, int height) {
    constexpr GLenum bgra = 0x80E1;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0,
                 epoxy_is_desktop_gl() ? bgra : GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

void release_compiler() {
    if (!epoxy_is_desktop_gl() || epoxy_has_gl_extension("GL_ARB_ES2_compatibility")) {
        glReleaseShaderCompiler();
    }
}

Program::Program(std::string_view name) : Object(glCreateProgram()) {
    attach(id(), GL_VERTEX_SHADER, "quad.vert");
    attach(id(), GL_FRAGMENT_SHADER, std::string(name) + ".frag");
    glLinkProgram(id());
    GLint linked = GL_FALSE;
    glGetProgramiv(id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        Log log{};
        glGetProgramInfoLog(id(), log.size(), nullptr, log.data());
        throw std::runtime_error("OpenGL could not link " + std::string(name) + ": " + log.data());
    }
}

} // namespace ttt::gl
