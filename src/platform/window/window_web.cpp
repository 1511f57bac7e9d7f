// The window as a canvas. The page owns its size and mode: SDL's own handling of them rounds the
// pixels down, which blurs, and takes over the canvas's style.
#include "base/page_web.hpp"
#include "platform/window/window.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include <stdexcept>

namespace ttt {
namespace {

/// The element that SDL draws in.
constexpr const char* canvas = "#canvas";

SDL_Window* the_window = nullptr;

/// For the page to call when its size, pixel ratio or mode has changed.
void fit_canvas() {
    const auto size = page::part("screen").call<emscripten::val>("size");
    SDL_SetWindowSize(the_window, size["width"].as<int>(), size["height"].as<int>());
    emscripten_set_canvas_element_size(canvas, size["pixelWidth"].as<int>(),
                                       size["pixelHeight"].as<int>());
    SDL_Event cleared{.window = {}};
    cleared.type = SDL_WINDOWEVENT;
    cleared.window.event = SDL_WINDOWEVENT_EXPOSED;
    SDL_PushEvent(&cleared);
}

bool on_context_lost(int /*type*/, const void* /*event*/, void* /*data*/) {
    // Cancelling the event is how a page asks for the context back.
    return true;
}

bool on_context_restored(int /*type*/, const void* /*event*/, void* /*data*/) {
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    return false;
}

} // namespace

void Window::prepare_environment() {}

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_StopTextInput();
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(const Options& options) {
    if (!open(options, SDL_GL_CONTEXT_PROFILE_ES, 0)) {
        throw std::runtime_error(SDL_GetError());
    }
    the_window = window_.get();
    fit_canvas();
    emscripten_set_webglcontextlost_callback(canvas, nullptr, false, on_context_lost);
    emscripten_set_webglcontextrestored_callback(canvas, nullptr, false, on_context_restored);
    if (options.mode.fullscreen) {
        switch_to(options.mode);
    }
}

bool Window::open(const Options& options, SDL_GLprofile profile, int minor_version) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_.reset(SDL_CreateWindow(options.title, 0, 0, 1, 1, SDL_WINDOW_OPENGL));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    return context_ != nullptr;
}

Viewport Window::viewport() const {
    SDL_Point points{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    emscripten_get_canvas_element_size(canvas, &pixels.x, &pixels.y);
    return {{static_cast<float>(points.x), static_cast<float>(points.y)},
            {static_cast<float>(pixels.x), static_cast<float>(pixels.y)}};
}

bool Window::is_visible() const {
    return !has(SDL_WINDOW_HIDDEN) &&
           !emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

/// The browser calls for a frame once a refresh, so none is ever too early.
Seconds Window::refresh_interval() const {
    return Seconds::zero();
}

WindowMode Window::mode() const {
    return {.fullscreen = page::part("screen").call<bool>("isFullscreen")};
}

void Window::switch_to(WindowMode mode) {
    page::part("screen").call<void>("setFullscreen", mode.fullscreen);
}

void Window::describe(const std::string& language, const std::string& title,
                      const std::string& description) {
    page::part("screen").call<void>("describe", language, title, description);
}

/// That is the browser's business.
void Window::allow_screensaver(bool /*allowed*/) {}

EMSCRIPTEN_BINDINGS(window) {
    emscripten::function("fitCanvas", fit_canvas);
}

} // namespace ttt
