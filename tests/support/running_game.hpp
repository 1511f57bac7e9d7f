#pragma once

#include "support/desktop.hpp"

#include <fstream>

namespace ttt::test {

/// A home folder for the real executable, so that no test touches the user's.
struct Home {
    /// With no display, and sound to nowhere.
    Environment environment() const;
    std::filesystem::path settings() const { return path / ".config/tictactoe/settings.toml"; }
    std::filesystem::path games() const { return path / ".local/share/tictactoe/games.db"; }

    /// Runs the game to its end.
    Finished run(Words options, const std::string& input = "", const Environment& extra = {}) const;

    TempFolder folder;
    std::filesystem::path path = folder / "my hömé 日本 %20?#";
};

/// The real executable in a real window, with its event log on standard output.
class RunningGame {
public:
    /// With `probed`, tests/support/probe.cpp is loaded into it. Returns once it has the focus.
    RunningGame(Desktop& desktop, const Home& home, Words options, bool probed = false,
                const Environment& extra = {});

    Process& process() { return process_; }
    std::string await(const std::string& prefix) { return process_.await(prefix); }
    /// The lines so far that start so, once none has come for a moment.
    Words logged(const std::string& prefix);

    Desktop::Frame window();
    /// On the screen, by the last `board` line.
    Point middle_of(int digit);
    /// Waits until the row through a cell has a good length of this colour.
    bool cell_shows(int digit, std::uint32_t colour);

    /// A line for the probe, such as "plug 0".
    void pad(const std::string& command);
    void tap(const std::string& button, int which = 0);

private:
    Environment environment_for(const Home& home, bool probed, const Environment& extra);

    Desktop& desktop_;
    TempFolder folder_;
    std::fstream pad_;
    Process process_;
};

inline constexpr std::uint32_t x_colour = 0xff9d72;
inline constexpr std::uint32_t o_colour = 0x55d6f0;

} // namespace ttt::test
