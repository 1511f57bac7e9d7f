#pragma once

#include "ui/timeline.hpp"
#include "ui/viewport.hpp"

#include <SDL.h>

#include <memory>

namespace ttt {

/// SDL, its window and a current OpenGL 3.3 or ES 3.0 context. Throws std::runtime_error, with the
/// cause, if there is no display or no usable OpenGL.
class Window {
public:
    struct Wish {
        const char* title;
        Vec2 size;
        Vec2 least_size;
        /// Shrink it if the screen is too small.
        bool fit_screen;
        bool fullscreen;
        SDL_Surface* icon;
    };

    explicit Window(const Wish& wish);

    Viewport viewport() const;
    bool is_fullscreen() const { return has(SDL_WINDOW_FULLSCREEN); }
    bool is_maximised() const { return has(SDL_WINDOW_MAXIMIZED); }
    bool is_visible() const { return !has(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN); }
    Seconds refresh_interval() const;

    /// On the screen. Wayland does not say, and this stays the same.
    Vec2 corner() const;

    void set_fullscreen(bool fullscreen);
    void present() { SDL_GL_SwapWindow(window_.get()); }

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    bool open(const Wish& wish, SDL_GLprofile profile, int minor_version);
    bool has(Uint32 flags) const { return (SDL_GetWindowFlags(window_.get()) & flags) != 0; }

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> context_{nullptr, SDL_GL_DeleteContext};
};

} // namespace ttt
