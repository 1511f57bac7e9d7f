// The window on a desktop, under whichever window manager it has.
#include "platform/window/window.hpp"

#include <stdexcept>
#include <string>

namespace ttt {
namespace {

/// Matches the desktop entry's name, which is how a desktop finds the icon.
constexpr const char* app_id = "tictactoe";

bool driver_is(std::string_view name) {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && name == driver;
}

Vec2 as_vec(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

Vec2 fitted_size(const Window::Options& options) {
    SDL_Rect screen{};
    if (!options.fit_screen || SDL_GetDisplayUsableBounds(0, &screen) != 0 ||
        driver_is("offscreen")) {
        return options.size;
    }
    const Vec2 room = as_vec(screen.w, screen.h);
    if (options.size.x <= room.x && options.size.y <= room.y) {
        return options.size;
    }
    // A little less than all of it leaves room for the title bar.
    return {std::max(std::min(options.size.x, room.x * 0.94F), options.least_size.x),
            std::max(std::min(options.size.y, room.y * 0.92F), options.least_size.y)};
}

} // namespace

void Window::prepare_environment() {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", app_id, 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", app_id, 0);
    // Given a place to keep it, Xlib parses its table of dead keys once, and not at every launch.
    if (const char* folder = SDL_getenv("XDG_RUNTIME_DIR")) {
        SDL_setenv("XCOMPOSECACHE", folder, 0);
    }
}

Window::Video::Video() {
    SDL_SetHint("SDL_APP_ID", app_id);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // `Input` drops the click that gives the focus. SDL's own test for it allows only 10 ms.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // The game draws what an input method composes, however long, and the system its candidates.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Otherwise SDL polls every millisecond while a pad is attached. `Pads` polls instead.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error(std::string("no display (") + SDL_GetError() + ")");
    }
    // With no display SDL falls back to a driver that shows nothing.
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver_is("offscreen") || driver_is("dummy") || driver_is("evdev")) &&
        (asked_for == nullptr || *asked_for == '\0')) {
        SDL_Quit();
        throw std::runtime_error("no display (neither X11 nor Wayland answers)");
    }
    // On by default, and it would bring up an input method's pop-ups.
    SDL_StopTextInput();
}

Window::Video::~Video() {
    // Not SDL_Quit, which would wait for an audio device whose server has stalled.
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER | SDL_INIT_VIDEO);
}

Window::Window(const Options& options) {
    if (!open(options, SDL_GL_CONTEXT_PROFILE_CORE, 3) &&
        !open(options, SDL_GL_CONTEXT_PROFILE_ES, 0)) {
        throw std::runtime_error(
            std::string("neither OpenGL 3.3 nor OpenGL ES 3.0 is available (") + SDL_GetError() +
            ")");
    }
    SDL_GL_SetSwapInterval(1);
    SDL_SetWindowMinimumSize(window_.get(), static_cast<int>(options.least_size.x),
                             static_cast<int>(options.least_size.y));
    SDL_SetWindowIcon(window_.get(), options.icon);
    if (options.mode.maximised) {
        SDL_MaximizeWindow(window_.get());
    }
    // The size of any other mode is not known until the window is on the screen.
    is_unrevealed_ = options.mode == WindowMode{};
    if (!is_unrevealed_) {
        SDL_ShowWindow(window_.get());
    }
    if (options.mode.fullscreen) {
        switch_to(options.mode);
    }
}

bool Window::open(const Options& options, SDL_GLprofile profile, int minor_version) {
    window_.reset();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const Vec2 size = fitted_size(options);
    window_.reset(SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   static_cast<int>(size.x), static_cast<int>(size.y),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                                       SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    return context_ != nullptr;
}

Viewport Window::viewport() const {
    SDL_Point points{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    SDL_GL_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
    return {as_vec(std::max(points.x, 1), std::max(points.y, 1)),
            as_vec(std::max(pixels.x, 1), std::max(pixels.y, 1))};
}

bool Window::is_visible() const {
    return is_unrevealed_ || !has(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

Seconds Window::refresh_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Seconds(1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60));
}

WindowMode Window::mode() const {
    const WindowMode by_sdl{has(SDL_WINDOW_FULLSCREEN), has(SDL_WINDOW_MAXIMIZED)};
    return window_manager::mode_of(window_.get()).value_or(by_sdl);
}

void Window::switch_to(WindowMode mode) {
    const auto set_fullscreen = [this](bool on) {
        SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    };
    SDL_Point pointer{};
    SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
    const bool has_pointer = SDL_GetMouseFocus() == window_.get();

    // SDL ignores a request for the mode that it believes the window has, so tell it the true one.
    set_fullscreen(!mode.fullscreen);
    set_fullscreen(mode.fullscreen);
    if (mode.maximised && !mode.fullscreen) {
        SDL_MaximizeWindow(window_.get());
    }

    // SDL has thrown the pointer across the screen, to keep its place in the window. Wayland
    // allows neither that nor this.
    if (has_pointer && !driver_is("wayland")) {
        SDL_WarpMouseGlobal(pointer.x, pointer.y);
    }
}

void Window::describe(const std::string& /*language*/, const std::string& title,
                      const std::string& /*description*/) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::allow_screensaver(bool allowed) {
    if (allowed) {
        SDL_EnableScreenSaver();
    } else {
        SDL_DisableScreenSaver();
    }
}

} // namespace ttt
