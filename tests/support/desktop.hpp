#pragma once

#include "support/process.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace ttt::test {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

/// X key codes. Key symbols would make the server press NumLock for the numpad.
enum class XKey : std::uint8_t {
    escape = 9,
    top_row_1 = 10,
    u = 30,
    enter = 36,
    control = 37,
    h = 43,
    shift = 50,
    m = 58,
    alt = 64,
    num_lock = 77,
    f11 = 95,
    numpad_enter = 104,
    up = 111,
    left = 113,
    right = 114,
    down = 116,
};

XKey numpad(int digit);

using Pixels = std::vector<std::uint32_t>;

/// A 1920×1080 X server of our own with a window manager, real input and a view of the screen.
class Desktop {
public:
    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// What a program needs to open its window here.
    Environment environment() const;
    /// Runs a tool such as xprop, and returns what it prints.
    std::string tool(const Words& command) const { return run(command, "", environment()).out; }

    void hold(XKey key, bool down);
    void press(XKey key);
    void move_pointer(Point on_screen);
    void hold_button(bool down);
    void click();

    struct Frame {
        unsigned long id;
        Point corner;
        Point size;
    };

    /// The window that has the focus.
    std::optional<Frame> active_window();
    /// As the close button in its title bar does.
    void close(const Frame& window);

    /// One row of the screen, as 0xRRGGBB.
    Pixels row(Point start, int length);

private:
    struct Connection;

    TempFolder home_;
    Process server_;
    std::string display_;
    std::unique_ptr<Connection> x_;
    std::optional<Process> manager_;
};

} // namespace ttt::test
