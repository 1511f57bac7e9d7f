#include "support/frame_meter.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local long allocations = 0;
int draw_calls = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace ttt::test {
namespace {

Window open_on(const Desktop& desktop, Vec2 size) {
    for (const auto& [name, value] : desktop.environment()) {
        ::setenv(name.c_str(), value.c_str(), 1);
    }
    ::setenv("XDG_CACHE_HOME", TTT_CACHE_DIR, 1);
    return Window({"frame meter", size, size, false, {}, nullptr});
}

/// libepoxy calls OpenGL through pointers, so a counter can stand in front of one.
template <auto& pointer, class... Arguments>
void count_calls(void (* /*signature*/)(Arguments...), const char* name) {
    static void (*real)(Arguments...) = nullptr;
    real = reinterpret_cast<decltype(real)>(SDL_GL_GetProcAddress(name));
    pointer = [](Arguments... arguments) {
        ++draw_calls;
        real(arguments...);
    };
}

GLuint gradient_program() {
    const char* vertex = R"(#version 330 core
        out vec3 colour;
        void main() {
            gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
            colour = vec3(0.1, 0.2, 0.3) * (2 + gl_Position.y);
        })";
    const char* fragment = R"(#version 330 core
        in vec3 colour;
        out vec4 pixel;
        void main() { pixel = vec4(colour, 1); })";
    const GLuint program = glCreateProgram();
    for (const auto& [stage, source] :
         {std::pair(GL_VERTEX_SHADER, vertex), std::pair(GL_FRAGMENT_SHADER, fragment)}) {
        const GLuint shader = glCreateShader(static_cast<GLenum>(stage));
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

} // namespace

FrameMeter::FrameMeter(const Desktop& desktop, Vec2 size)
    : size_(size), window_(open_on(desktop, size)) {
    window_.reveal();
    count_calls<glDrawArrays>(glDrawArrays, "glDrawArrays");
    count_calls<glDrawArraysInstanced>(glDrawArraysInstanced, "glDrawArraysInstanced");
    count_calls<glDrawElements>(glDrawElements, "glDrawElements");
}

FrameMeter::Cost FrameMeter::measure(const std::function<void()>& draw) {
    allocations = draw_calls = 0;
    const auto start = std::chrono::steady_clock::now();
    draw();
    glFinish();
    const Cost cost{std::chrono::steady_clock::now() - start, allocations, draw_calls};
    window_.present();
    return cost;
}

FrameMeter::Cost FrameMeter::frame(Director& director, Vec2 pixels) {
    director.resize({pixels, pixels});
    return measure([&] {
        renderer_.paint(director.draw(), pixels);
        renderer_.copy_to_window();
    });
}

std::vector<std::uint8_t> FrameMeter::pixels_of(const DrawList& frame, Vec2 pixels) {
    renderer_.paint(frame, pixels);
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(pixels.x * pixels.y) * 4);
    glReadPixels(0, 0, static_cast<GLsizei>(pixels.x), static_cast<GLsizei>(pixels.y), GL_RGBA,
                 GL_UNSIGNED_BYTE, bytes.data());
    return bytes;
}

int FrameMeter::error_of_change(Director& director) {
    director.resize({size_, size_});
    const std::vector<std::uint8_t> changed = pixels_of(director.draw(), size_);
    renderer_.paint({}, {1, 1});
    const std::vector<std::uint8_t> afresh = pixels_of(director.draw(), size_);
    int error = 0;
    for (std::size_t i = 0; i < changed.size(); ++i) {
        error = std::max(error, std::abs(changed[i] - afresh[i]));
    }
    return error;
}

FrameMeter::Cost FrameMeter::gradient() {
    static const GLuint program = gradient_program();
    return measure([&] {
        glViewport(0, 0, static_cast<GLsizei>(size_.x), static_cast<GLsizei>(size_.y));
        glDisable(GL_BLEND);
        glUseProgram(program);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    });
}

std::vector<FrameMeter::Cost> FrameMeter::ultimate_win() {
    Stage stage(Stage::with({"--rules", "ultimate", "--opponent", "hard", "--letter", "x",
                             "--moves", ultimate_long_win}));
    // Once beforehand, so that the result's words have been measured.
    stage.director().resize({size_, size_});
    stage.type("9");
    stage.text();
    stage.press(Command::undo);
    stage.settle();
    frame(stage.director(), size_);
    stage.type("9");
    std::vector<Cost> costs;
    while (stage.scene() == "result" && stage.director().is_busy()) {
        costs.push_back(frame(stage.director(), size_));
        stage.wait(2 * tick_length);
    }
    return costs;
}

std::vector<FrameMeter::Cost> FrameMeter::ultimate_move() {
    Stage stage(Stage::with({"--rules", "ultimate", "--opponent", "hard", "--letter", "x",
                             "--moves", ultimate_middle}));
    stage.director().resize({size_, size_});
    stage.settle();
    stage.press(Direction::down);
    stage.wait(Seconds(0.5));
    frame(stage.director(), size_);
    stage.type("2");
    std::vector<Cost> costs;
    while (stage.director().is_busy()) {
        costs.push_back(frame(stage.director(), size_));
        stage.wait(2 * tick_length);
    }
    return costs;
}

} // namespace ttt::test
