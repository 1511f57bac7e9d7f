// How the command line asks for play to start.
#pragma once

#include "match/scenario.hpp"
#include "settings/settings.hpp"

namespace ttt {

enum class Opponent : std::uint8_t { human, computer };

/// Who opens, for the rest of this run. It is never saved.
struct Openers {
    /// From the command line.
    std::optional<Opener> given{};
    /// From the choose-letter scene.
    std::optional<Opener> against_computer{};

    /// `profile` is the key of whoever plays alone.
    Setup setup_for(Opponent opponent, const Settings& settings, const std::string& profile) const {
        if (opponent == Opponent::human) {
            return {settings.rules, Person{}, Mark::x, given.value_or(Opener::x)};
        }
        return {settings.rules,
                settings.level,
                settings.letter,
                against_computer.value_or(given.value_or(Opener::toss)),
                {profile}};
    }

    /// Given moves are X's first unless the opener is given too.
    Scenario game_after(const MoveList& moves) const {
        const bool opener_is_known = moves.empty() || given || against_computer;
        return {.opener = opener_is_known ? std::nullopt : std::optional(Opener::x),
                .moves = moves};
    }
};

struct Launch {
    enum class Practice : std::uint8_t { none, lessons, puzzle, todays_puzzle, own_mistakes };

    Practice practice = Practice::none;
    /// Checked to be a puzzle's.
    std::string puzzle_id;

    /// Nothing to leave the choice to the menu.
    std::optional<Opponent> opponent;
    /// The letter in the settings was given, and need not be asked for.
    bool letter_given = false;
    Openers openers;
    /// For the first game; checked to be legal.
    MoveList moves;
    bool resume = false;
    /// A seed was given, so each run is to go as the last did.
    bool is_repeatable = false;
    std::optional<int> best_of;
    /// From a friend's code.
    std::optional<Game> sent;
};

} // namespace ttt
