#pragma once

#include "base/random.hpp"
#include "match/setup.hpp"

#include <functional>
#include <optional>

namespace ttt {

enum class MatchEvent : std::uint8_t {
    /// A new game, which may come with moves already made.
    began,
    /// The same game from the start again.
    restarted,
    moved,
    undone,
    assisted,
};

/// A run of games between the same two sides. It is the only way to play a move, in the window and
/// the terminal alike, and tells its listener of every change.
class Match {
public:
    using Listener = std::function<void(MatchEvent, const Match&)>;

    /// `launch` may give moves for the first game.
    Match(const Setup& setup, Seed seed, Listener listener = {}, const Launch& launch = {});
    /// Takes up a stored or practice game.
    Match(const MatchState& state, Seed seed, Listener listener = {});

    const MatchState& state() const { return state_; }
    const Setup& setup() const { return state_.setup; }
    const Game& game() const { return state_.game; }
    const Position& position() const { return state_.game.position(); }
    bool is_practice() const { return state_.practice_from.has_value(); }
    /// Whether a coin chose the opener of this game, which has only just begun.
    bool was_tossed() const { return tossed_; }

    /// With this game if it is over, so that undoing its end takes it off the score.
    Score score() const;

    /// The one person's letter; nothing when there are two.
    std::optional<Mark> player() const {
        return setup().computer ? std::optional(setup().letter) : std::nullopt;
    }
    std::optional<Mark> computer() const {
        return setup().computer ? std::optional(other(setup().letter)) : std::nullopt;
    }
    std::optional<Mark> winner() const { return position().winner(); }
    bool a_person_won() const { return winner() && winner() != computer(); }
    bool is_computers_turn() const {
        return !position().outcome() && position().turn() == computer();
    }
    /// Depends on the game so far, not on how often or when the computer was asked.
    Seed move_seed() const { return derive(game_seed_, game().length()); }

    /// A person's move. A refused one changes nothing.
    std::optional<Refusal> play(Move move);
    void play_for_computer(Move move);

    /// Against the computer, both go on to the player's own turn.
    bool can_undo() const { return undo_target().has_value(); }
    bool can_redo() const { return game().can_redo(); }
    void undo();
    void redo();

    void note_assistance();
    void restart();
    /// The player may change letter between games; the score stays with the person.
    void next_game(Mark letter);

private:
    void begin(Opener opener, const MoveList& moves);
    std::optional<std::size_t> undo_target() const;
    void tell(MatchEvent event) const;

    MatchState state_;
    Seed game_seed_;
    Listener listener_;
    bool tossed_ = false;
};

/// The same seats, starting after the first `length` moves of this game and scoring nothing.
MatchState practice_from(const MatchState& original, std::size_t length);

} // namespace ttt
