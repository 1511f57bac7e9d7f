// The coach's view of a whole game.
#pragma once

#include "coach/analysis.hpp"
#include "rules/game.hpp"

#include <optional>
#include <vector>

namespace ttt {

enum class Mistake : std::uint8_t {
    /// A draw or better was there, and this move loses.
    lost_game,
    /// A win was there, and this move draws.
    missed_win,
    /// Ultimate: the expected score fell sharply, but by an estimate and not a proof.
    likely,
};

/// The coach's view of a whole game, filled in one position at a time and in any order.
class Review {
public:
    explicit Review(const Game& game) : game_(game), analyses_(game.length()) {}

    const Game& game() const { return game_; }

    /// `index` counts the game's moves from zero; the analysis is of the position before it.
    void add(std::size_t index, Analysis analysis) { analyses_[index] = std::move(analysis); }
    std::size_t analysed() const;
    bool is_complete() const { return analysed() == game_.length(); }

    /// Null, or nothing, until that position is analysed.
    const Analysis* analysis(std::size_t index) const;
    const Advice* played(std::size_t index) const;
    std::optional<Mistake> mistake(std::size_t index) const;

    /// This player's last mistake; failing that, the opponent's.
    std::optional<std::size_t> turning_point(Mark player) const;

private:
    Game game_;
    std::vector<Analysis> analyses_;
};

} // namespace ttt
