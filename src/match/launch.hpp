// How the command line asks for play to start.
#pragma once

#include "referee/game_record.hpp"
#include "referee/scenario.hpp"
#include "room/link.hpp"
#include "room/state.hpp"
#include "settings/settings.hpp"

namespace ttt {

enum class Opponent : std::uint8_t { human, computer };

constexpr Opener opener_of(FirstMove choice) {
    constexpr Per<FirstMove, Opener> openers{{Opener::toss, Opener::player, Opener::computer}};
    return openers[choice];
}

/// Who opens and how long a move may take, for the rest of this run.
struct GameOptions {
    /// From the command line or, since then, the choose-letter scene.
    std::optional<Opener> against_computer{};
    /// From the command line.
    std::optional<Opener> between_two = against_computer;
    std::chrono::seconds clock{0};

    Setup setup_for(Opponent opponent, const Settings& settings, const Person& player) const {
        if (opponent == Opponent::human) {
            return {settings.rules, Person{}, Mark::x, between_two.value_or(Opener::x), {}, clock};
        }
        return {settings.rules,  settings.level,
                settings.letter, against_computer.value_or(opener_of(settings.first_move)),
                player,          clock};
    }

    /// Given moves are X's first unless the opener is given too.
    Scenario game_after(const MoveList& moves) const {
        const bool opener_is_known = moves.empty() || against_computer;
        return {.opener = opener_is_known ? std::nullopt : std::optional(Opener::x),
                .moves = moves};
    }
};

struct Invitation {
    Terms terms{};
    /// The inviter's.
    Mark letter = Mark::x;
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
    GameOptions game_options;
    /// For the first game; checked to be legal.
    MoveList moves;
    bool resume = false;
    /// A seed was given, so each run is to go as the last did.
    bool is_repeatable = false;
    std::optional<int> best_of;
    /// From a friend's code.
    std::optional<SentGame> sent;
    std::optional<RoomLink> room;
    /// For the analysis board.
    std::optional<Position> position;
    std::optional<Invitation> invitation;
    /// The page was reloaded during this game, which so takes the place of a new one.
    std::optional<GameId> in_hand;

    /// A fault changes nothing.
    void open(const Opened& opened) {
        if (const auto* const game = std::get_if<SentGame>(&opened)) {
            sent = *game;
        } else if (const auto* const link = std::get_if<RoomLink>(&opened)) {
            room = *link;
        } else if (const auto* const fen = std::get_if<Position>(&opened)) {
            position = *fen;
        }
    }

    /// The stored game that this launch goes on with, if any.
    std::optional<GameRecord> game_to_continue(PlayerId player, const Games& games) const {
        const auto held = std::ranges::find_if(games, [this](const GameRecord& game) {
            return game.id == in_hand && (game.can_continue() || game.holds_score());
        });
        if (held != games.end() && (resume || opponent || practice != Practice::none)) {
            return *held;
        }
        const Games unfinished = resume ? unfinished_games_of(player, games) : Games();
        if (!unfinished.empty()) {
            return unfinished.front();
        }
        return resume && !opponent ? running_score_of(player, games) : std::nullopt;
    }
};

} // namespace ttt
