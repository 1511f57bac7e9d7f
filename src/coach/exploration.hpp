// The coach's running view of a position that someone is trying moves on.
#pragma once

#include "coach/line.hpp"
#include "rules/game.hpp"

namespace ttt {

class Exploration {
public:
    Exploration(Coach coach, const Game& game) : coach_(coach), game_(game) {}

    const Game& game() const { return game_; }
    void show(const Game& game);

    /// Null while it is being worked out, and once the game is over.
    const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
    /// On the move that has led here, in agreement with that analysis.
    const std::optional<Advice>& last_move() const { return last_move_; }
    /// As much of it as is known yet.
    MoveList best_line() const { return line_ ? line_->moves() : MoveList(); }

    bool is_busy() const;
    /// Takes the answers that have come and asks the next question. It never waits.
    void advance();
    /// Drops the question that is under way, until the next `advance`.
    void pause();

private:
    bool lacks_analysis() const { return !analysis_ && !game_.position().outcome(); }
    bool lacks_last_move() const { return !last_move_ && game_.length() > 0; }
    /// False while that is still to come.
    bool fetch(std::optional<Analysis>& analysis, const Position& position);

    Coach coach_;
    Game game_;
    std::optional<Analysis> analysis_;
    /// Of the position a move ago.
    std::optional<Analysis> earlier_;
    std::optional<Advice> last_move_;
    std::optional<Line> line_;
    Pending<Analysis> asked_;
};

} // namespace ttt
