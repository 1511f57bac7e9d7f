// Puts frames on the screen: no faster than it refreshes, and only if they differ.
#pragma once

#include "app/frame_clock.hpp"
#include "gfx/renderer.hpp"
#include "platform/window/window.hpp"

namespace ttt {

class Presenter {
public:
    Presenter(Window& window, Font& font, Worker::Mode threads)
        : window_(window), font_(font), threads_(threads) {}

    /// The next frame may differ from the one on the screen.
    void request_frame() { requested_ = true; }
    /// The window's pixels are lost, so even the same frame must be drawn again.
    void request_repaint() { requested_ = pixels_lost_ = true; }

    /// For when OpenGL has a new context, or the letters in the atlas are another language's.
    void start_again() {
        renderer_.emplace(font_, threads_);
        request_repaint();
    }

    /// When a frame that has been requested should be shown.
    Moment due_at() const { return requested_ ? next_refresh_ : never; }

    /// `lay_out` returns the frame. It is not called while the window is out of sight.
    template <class LayOut>
    void show(Vec2 pixels, LayOut lay_out) {
        // Vsync may not block, so it is not relied on. Where it does, being early lets it lead.
        next_refresh_ = real_time() + window_.refresh_interval() - std::chrono::milliseconds(1);
        requested_ = false;
        if (!window_.is_visible()) {
            pixels_lost_ = true;
            return;
        }
        const DrawList& frame = lay_out();
        if (pixels_lost_ || frame != on_screen_) {
            renderer_->paint(frame, pixels);
            window_.reveal();
            renderer_->copy_to_window();
            window_.present();
            on_screen_ = frame;
            pixels_lost_ = false;
        }
    }

private:
    Window& window_;
    Font& font_;
    Worker::Mode threads_;
    std::optional<Renderer> renderer_{std::in_place, font_, threads_};
    DrawList on_screen_;
    Moment next_refresh_;
    bool requested_ = true;
    bool pixels_lost_ = true;
};

} // namespace ttt
