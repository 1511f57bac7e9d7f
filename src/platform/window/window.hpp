// The window and its OpenGL context. Each system has its own window_*.cpp.
#pragma once

#include "platform/window/window_manager.hpp"
#include "ui/timeline.hpp"
#include "ui/viewport.hpp"

#include <SDL.h>

#include <memory>
#include <string>
#include <utility>

namespace ttt {

/// SDL, its window and a current OpenGL 3.3 or ES 3.0 context. Throws std::runtime_error, with the
/// cause, if there is no display or no usable OpenGL.
class Window {
public:
    struct Options {
        const char* title;
        Vec2 size;
        Vec2 least_size;
        /// Shrink it if the screen is too small.
        bool fit_screen;
        WindowMode mode;
        SDL_Surface* icon;
    };

    /// SDL's video, which runs while there is one of these.
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    /// Call this before any thread starts: setting a variable races with reading any other.
    static void prepare_environment();

    explicit Window(const Options& options);

    Viewport viewport() const;
    WindowMode mode() const;
    bool is_visible() const;
    Seconds refresh_interval() const;
    /// Where the pointer is now, on a system whose clicks can be wrong about it.
    std::optional<Vec2> pointer() const { return window_manager::pointer_in(window_.get()); }

    /// Asks to enter or leave fullscreen, which the window manager may grant later or not at all.
    void switch_to(WindowMode mode);
    /// In the language of the tag. Only a page has a use for the description.
    void describe(const std::string& language, const std::string& title,
                  const std::string& description);

    /// A plain window stays hidden until this, so that it is never seen empty.
    void reveal() {
        if (std::exchange(is_unrevealed_, false)) {
            SDL_ShowWindow(window_.get());
        }
    }
    void present() { SDL_GL_SwapWindow(window_.get()); }
    static void show_pointer(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }
    static void allow_screensaver(bool allowed);

private:
    bool open(const Options& options, SDL_GLprofile profile, int minor_version);
    bool has(Uint32 flags) const { return (SDL_GetWindowFlags(window_.get()) & flags) != 0; }

    Video video_;
    bool is_unrevealed_ = false;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> context_{nullptr, SDL_GL_DeleteContext};
};

} // namespace ttt
