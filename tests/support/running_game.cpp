#include "support/running_game.hpp"

#include <algorithm>
#include <sstream>

#include <sys/stat.h>

namespace ttt::test {
namespace {

Words command_for(Words options) {
    options.insert(options.begin(), {TTT_EXECUTABLE, "--events", "-"});
    return options;
}

Environment overlaid(Environment top, Environment bottom) {
    top.merge(bottom);
    return top;
}

} // namespace

Environment Home::environment() const {
    return {{"HOME", path},
            {"XDG_CONFIG_HOME", ""},
            {"XDG_DATA_HOME", ""},
            {"XDG_RUNTIME_DIR", folder.path()},
            // Shared, so that shaders are compiled once and not in every test.
            {"XDG_CACHE_HOME", TTT_CACHE_DIR},
            {"DISPLAY", ""},
            {"WAYLAND_DISPLAY", ""},
            {"SDL_VIDEODRIVER", ""},
            {"SDL_AUDIODRIVER", "dummy"}};
}

Finished Home::run(Words options, const std::string& input, const Environment& extra) const {
    return test::run(command_for(std::move(options)), input, overlaid(extra, environment()));
}

RunningGame::RunningGame(Desktop& desktop, const Home& home, Words options, bool probed,
                         const Environment& extra)
    : desktop_(desktop),
      process_(command_for(std::move(options)), environment_for(home, probed, extra)) {
    await("scene ");
    window();
}

Environment RunningGame::environment_for(const Home& home, bool probed, const Environment& extra) {
    Environment environment = overlaid(extra, overlaid(desktop_.environment(), home.environment()));
    if (probed) {
        const std::string fifo = folder_ / "pad";
        ::mkfifo(fifo.c_str(), 0600);
        pad_.open(fifo, std::ios::in | std::ios::out);
        environment["LD_PRELOAD"] = TTT_PROBE;
        environment["PROBE_FIFO"] = fifo;
    }
    return environment;
}

Words RunningGame::logged(const std::string& prefix) {
    while (process_.read_line(std::chrono::milliseconds(300))) {
    }
    Words lines = process_.lines();
    std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(prefix); });
    return lines;
}

Desktop::Frame RunningGame::window() {
    std::optional<Desktop::Frame> frame;
    eventually([&] { return (frame = desktop_.active_window()).has_value(); });
    if (!frame) {
        throw std::runtime_error("no window has the focus: " + process_.errors());
    }
    return *frame;
}

Point RunningGame::middle_of(int digit) {
    const Words& lines = process_.lines();
    const auto line = std::find_if(lines.rbegin(), lines.rend(), [](const std::string& one) {
        return one.starts_with("board ");
    });
    std::istringstream numbers((line == lines.rend() ? await("board ") : *line).substr(6));
    Point board;
    int size = 0;
    numbers >> board.x >> board.y >> size;
    const Point corner = window().corner;
    return {corner.x + board.x + size * (1 + (digit - 1) % 3 * 2) / 6,
            corner.y + board.y + size * (5 - (digit - 1) / 3 * 2) / 6};
}

bool RunningGame::cell_shows(int digit, std::uint32_t colour) {
    const int width = middle_of(2).x - middle_of(1).x;
    return eventually([&] {
        const Point middle = middle_of(digit);
        return std::ranges::count(desktop_.row({middle.x - width / 2, middle.y - width / 6}, width),
                                  colour) > width / 12;
    });
}

void RunningGame::pad(const std::string& command) {
    pad_ << command << '\n' << std::flush;
}

void RunningGame::tap(const std::string& button, int which) {
    for (const char* state : {" 1", " 0"}) {
        pad("button " + std::to_string(which) + " " + button + state);
    }
}

} // namespace ttt::test
