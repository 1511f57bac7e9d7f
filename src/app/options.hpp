// The command line as a value.
#pragma once

#include "base/random.hpp"
#include "console/board_text.hpp"
#include "match/launch.hpp"

#include <chrono>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace ttt {

/// A wrong option or an illegal move; the message names it.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The command line.
struct Options {
    enum class Task : std::uint8_t {
        window,
        terminal,
        analyze,
        review,
        puzzles,
        players,
        engine,
        export_games,
        import_games,
        print
    };

    struct Size {
        int width;
        int height;
    };

    /// `arguments` start with the program's name. Throws UsageError.
    static Options parse(std::span<const char* const> arguments);

    /// Only that one, so that the help and any fault in the others can be told in it.
    static std::optional<Language> language_in(std::span<const char* const> arguments);

    /// The saved settings with this run's options laid over them.
    Settings applied_to(Settings saved) const;
    /// Both throw UsageError if the moves are not legal under these rules.
    Game given_game(RuleSet under) const;
    Launch launch(RuleSet under) const;

    Task task = Task::window;
    /// For `print`: the help or the version.
    std::string text;
    /// For exporting and importing.
    std::string file;

    std::optional<RuleSet> rules;
    std::optional<Opponent> opponent;
    std::optional<Level> level;
    std::optional<Mark> letter;
    /// Whose turning point a review gives.
    std::optional<Mark> player;
    std::optional<Opener> first;
    std::optional<std::string> moves;
    bool resume = false;
    Launch::Practice practice = Launch::Practice::none;
    std::string puzzle_id;
    std::optional<int> best_of;
    std::chrono::seconds clock{0};
    std::optional<Opened> opened;
    bool invites = false;
    std::optional<std::string> server;
    std::optional<Seed> seed;
    std::optional<bool> fullscreen;
    std::optional<Size> size;
    bool mute = false;
    std::optional<Theme> theme;
    bool speak = false;
    std::optional<Language> language;
    std::optional<BoardStyle> board_style;
    std::optional<std::string> events;
    std::chrono::milliseconds movetime{1000};
};

} // namespace ttt
