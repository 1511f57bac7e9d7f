// Who is playing what: the values that describe a match.
#pragma once

#include "rules/game.hpp"
#include "settings/settings.hpp"

#include <cstdint>
#include <optional>

namespace ttt {

/// Who opens each game. Between two people, a letter opens the first game and then they alternate.
enum class Opener : std::uint8_t { toss, player, computer, x, o };
template <>
inline constexpr auto enum_names<Opener> = spelled("toss", "player", "computer", "x", "o");

struct Setup {
    RuleSet rules = RuleSet::classic;
    /// Nothing for two people.
    std::optional<Level> computer{};
    /// The player's letter; between two people, player 1's.
    Mark letter = Mark::x;
    Opener opener = Opener::x;

    bool operator==(const Setup&) const = default;
};

/// Counted for the player, or for player 1.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Outcome outcome, Mark letter) {
        ++(outcome == Outcome::draw ? draws : outcome == win_for(letter) ? wins : losses);
    }
    int games() const { return wins + draws + losses; }
    bool operator==(const Score&) const = default;
};

/// Names one state of one stored game, so that a save can tell if another copy got there first.
struct SaveId {
    std::int64_t row;
    std::int64_t revision;

    bool operator==(const SaveId&) const = default;
};

/// All that is needed to take a match up again.
struct MatchState {
    Setup setup;
    Game game;
    /// Without this game.
    Score earlier_score{};
    /// A hint, move values, undo or given moves had a part in this game.
    bool assisted = false;
    /// For practice, the number of moves that were taken over from the reviewed game.
    std::optional<std::size_t> practice_from{};
    std::optional<SaveId> loaded_from{};

    bool operator==(const MatchState&) const = default;
};

enum class Opponent : std::uint8_t { human, computer };

/// How matches are to start, mostly from the command line.
struct Launch {
    /// Nothing to leave the choice to the menu.
    std::optional<Opponent> opponent;
    /// The letter in the settings was given, and need not be asked for.
    bool letter_given = false;
    std::optional<Opener> opener;
    /// The choose-letter scene's choice, which lasts for the run.
    std::optional<Opener> opener_against_computer;
    /// Checked to be legal.
    MoveList moves;
    bool resume = false;

    Setup setup_for(Opponent who, const Settings& settings) const {
        if (who == Opponent::human) {
            return {settings.rules, std::nullopt, Mark::x, opener.value_or(Opener::x)};
        }
        return {settings.rules, settings.level, settings.letter,
                opener_against_computer.value_or(opener.value_or(Opener::toss))};
    }

    /// Given moves are X's first unless the opener is given too.
    Opener first_opener(const Setup& setup) const {
        return moves.empty() || opener || opener_against_computer ? setup.opener : Opener::x;
    }
};

} // namespace ttt
