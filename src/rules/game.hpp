// A game's history.
#pragma once

#include "rules/position.hpp"

#include <optional>
#include <span>

namespace ttt {

/// A game's history: where it began and the moves, with undo and redo.
class Game {
public:
    Game(RuleSet rules, Mark first) : Game(Position(rules, first)) {}
    explicit Game(const Position& start) : start_(start), position_(start) {}

    RuleSet rules() const { return position_.rules(); }
    Mark first() const { return start_.turn(); }
    const Position& start() const { return start_; }
    /// It did not begin on an empty board, so it has no code and cannot be stored.
    bool is_composed() const { return start_ != Position(rules(), first()); }
    const Position& position() const { return position_; }
    std::span<const Move> moves() const { return {line_.begin(), length_}; }
    std::size_t length() const { return length_; }
    std::optional<Move> last_move() const;

    /// Who makes the move at this index of `moves()`.
    Mark mover_of(std::size_t index) const { return index % 2 == 0 ? first() : other(first()); }
    /// How many moves came before that side's last. Nothing if it has made none.
    std::optional<std::size_t> length_before_last(Mark mover) const {
        const std::size_t back = position_.turn() == mover ? 2 : 1;
        return length_ >= back ? std::optional(length_ - back) : std::nullopt;
    }
    /// The game as it stood after `length` moves, with nothing to redo.
    Game truncated(std::size_t length) const;
    /// There must have been one.
    Game before_last_move() const { return truncated(length_ - 1); }

    /// Whether `later` is this game, or this game with more moves.
    bool leads_to(const Game& later) const;

    /// A refused move changes nothing; a played one forgets what was undone.
    std::optional<Refusal> play(Move move);

    /// Takes moves back until `length` remain.
    void undo_to(std::size_t length);
    bool can_redo() const { return length_ < line_.size(); }
    void redo();

    bool operator==(const Game&) const = default;

private:
    Position start_;
    Position position_;
    /// The moves played, then those undone.
    MoveList line_;
    std::size_t length_ = 0;
};

} // namespace ttt
