// The coach's view of a whole game.
#pragma once

#include "coach/analysis.hpp"
#include "coach/plan.hpp"
#include "rules/game.hpp"

#include <optional>
#include <vector>

namespace ttt {

struct Mistake {
    enum class Kind : std::uint8_t {
        /// Something better was there, and this move is proven to lose.
        lost_game,
        /// A win was there, and this move draws.
        missed_win,
        /// Ultimate: by an estimate, and not a proof.
        likely,
    };

    Kind kind;
    /// What it allows that the better move does not, if the board shows that.
    std::optional<Reason> fault;
    /// And what speaks for the better move.
    std::optional<Reason> merit;
    /// Only in Ultimate: what the move leads to, and the win that a better one would have forced.
    std::optional<Plan> plan{};
    std::optional<Plan> better_plan{};
};

/// Each move is worth what the best reply leaves of it, so neighbouring verdicts always agree, and
/// what is proven later in the game is known earlier. `index` counts the game's moves from zero.
class Review {
public:
    explicit Review(const Game& game) : game_(game), turns_(game.length()) {}

    const Game& game() const { return game_; }

    /// The analysis is of the position before that move. Add them from the last backwards; one that
    /// is added again replaces the first.
    void add(std::size_t index, const Analysis& analysis);
    /// Once all analyses are in: that of the position after the move which seemed better.
    void add_replies(std::size_t index, Move better, const Analysis& replies);
    /// Likewise: a mistake, or the better move, played out to the end.
    void add_line(std::size_t index, const MoveList& line);
    std::size_t analysed() const;
    bool is_complete() const { return analysed() == game_.length(); }
    /// The positions where a longer search would matter most, in that order.
    std::vector<std::size_t> doubts() const;

    /// Null until that position is analysed, and for a move that is no mistake.
    const Analysis* analysis(std::size_t index) const;
    const Advice* played(std::size_t index) const;
    const Mistake* mistake(std::size_t index) const;
    /// The move and the best answer to it, which is the one that its fault speaks of.
    MoveList move_and_reply(std::size_t index) const;
    /// In percent; docs/playing.md has the method. Nothing for a side that never had a choice.
    std::optional<int> accuracy(Mark player) const;

    /// Who lost or, in a game that stopped early, was well behind by then.
    std::optional<Mark> loser() const;
    /// This player's mistake that cost most.
    std::optional<std::size_t> turning_point(Mark player) const;
    /// The first after `index`, or else the first of all.
    std::optional<std::size_t> next_mistake(std::size_t index) const;

private:
    struct Turn {
        /// What a search of this position alone found.
        Analysis searched;
        /// The same, with what the rest of the game shows about the move played.
        Analysis settled;
        /// The fall in expected score.
        float cost = 0;
        std::optional<Mistake> mistake;
    };

    void settle(std::size_t index);
    void mark_mistakes();
    Mistake describe(std::size_t index) const;
    std::optional<std::size_t> costliest(Mark player) const;

    Game game_;
    std::vector<Turn> turns_;
};

} // namespace ttt
