#include "support/desktop.hpp"

#include <array>
#include <thread>
#include <utility>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace ttt::test {

struct Desktop::Connection {
    std::unique_ptr<Display, int (*)(Display*)> display;

    std::optional<XKey> last_pressed{};

    Display* get() const { return display.get(); }
    Window root() const { return XDefaultRootWindow(get()); }
    Atom atom(const char* name) const { return XInternAtom(get(), name, False); }

    /// A property of the root window that names a window; zero if it is not set.
    Window window_in(const char* property) const {
        Atom type = 0;
        int format = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(get(), root(), atom(property), 0, 1, False, AnyPropertyType, &type,
                           &format, &count, &left, &data);
        const Window window = count == 1 ? *reinterpret_cast<Window*>(data) : 0;
        XFree(data);
        return window;
    }

    /// GTK passes the focus on to a child of its window.
    bool has_focus(Window window) const {
        Window focused = 0;
        int revert_to = 0;
        XGetInputFocus(get(), &focused, &revert_to);
        Window top = 0;
        Window parent = 0;
        Window* children = nullptr;
        unsigned count = 0;
        if (focused != window) {
            XQueryTree(get(), focused, &top, &parent, &children, &count);
            XFree(children);
        }
        return focused == window || parent == window;
    }
};

XKey numpad(int digit) {
    constexpr std::array codes{87, 88, 89, 83, 84, 85, 79, 80, 81};
    return static_cast<XKey>(codes.at(static_cast<std::size_t>(digit - 1)));
}

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp",
               "-noreset"}),
      display_(":" + server_.await("")),
      x_(new Connection{{XOpenDisplay(display_.c_str()), XCloseDisplay}}) {
    if (x_->get() == nullptr) {
        throw std::runtime_error("cannot connect to Xvfb: " + server_.errors());
    }
    // Asking about a window that has just closed is no reason to exit.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    Environment plain = environment();
    plain["HOME"] = plain["XDG_CONFIG_HOME"] = plain["XDG_CACHE_HOME"] = home_.path();
    // With no window manager there is no focus, and fullscreen reports a false size.
    manager_.emplace(Words{"openbox", "--sm-disable", "--startup", "echo ready"}, plain);
    manager_->await("ready");
    move_pointer({0, 0});
}

Desktop::~Desktop() = default;

Environment Desktop::environment() const {
    // On SDL 3, each synthetic click would otherwise arrive twice.
    return {{"DISPLAY", display_},
            {"WAYLAND_DISPLAY", ""},
            {"SDL_VIDEODRIVER", "x11"},
            {"SDL_VIDEO_X11_XINPUT2", "0"}};
}

void Desktop::hold(XKey key, bool down) {
    XTestFakeKeyEvent(x_->get(), static_cast<unsigned>(key), down ? True : False, 0);
    XSync(x_->get(), False);
}

void Desktop::press(XKey key) {
    // On X11 a release and a press of one key in the same instant are how auto-repeat looks.
    if (std::exchange(x_->last_pressed, key) == key) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    hold(key, true);
    hold(key, false);
}

void Desktop::move_pointer(Point on_screen) {
    XTestFakeMotionEvent(x_->get(), 0, on_screen.x, on_screen.y, 0);
    XSync(x_->get(), False);
}

void Desktop::hold_button(bool down) {
    XTestFakeButtonEvent(x_->get(), Button1, down ? True : False, 0);
    XSync(x_->get(), False);
}

void Desktop::click() {
    hold_button(true);
    hold_button(false);
}

std::optional<Desktop::Frame> Desktop::active_window() {
    Frame frame{x_->window_in("_NET_ACTIVE_WINDOW"), {}, {}};
    XWindowAttributes attributes{};
    Window child = 0;
    // The property may still name a window that was killed, whose id the next one is given too.
    if (frame.id == 0 || !x_->has_focus(frame.id) ||
        XGetWindowAttributes(x_->get(), frame.id, &attributes) == 0 ||
        attributes.map_state != IsViewable) {
        return std::nullopt;
    }
    XTranslateCoordinates(x_->get(), frame.id, x_->root(), 0, 0, &frame.corner.x, &frame.corner.y,
                          &child);
    frame.size = {attributes.width, attributes.height};
    return frame;
}

void Desktop::close(const Frame& window) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window.id;
    event.xclient.message_type = x_->atom("_NET_CLOSE_WINDOW");
    event.xclient.format = 32;
    XSendEvent(x_->get(), x_->root(), False, SubstructureRedirectMask, &event);
    XSync(x_->get(), False);
}

Pixels Desktop::row(Point start, int length) {
    Pixels pixels;
    if (XImage* image = XGetImage(x_->get(), x_->root(), start.x, start.y,
                                  static_cast<unsigned>(length), 1, AllPlanes, ZPixmap)) {
        for (int x = 0; x < length; ++x) {
            pixels.push_back(XGetPixel(image, x, 0) & 0xFFFFFF);
        }
        XDestroyImage(image);
    }
    return pixels;
}

} // namespace ttt::test
