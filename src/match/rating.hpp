// How strong a player is in Ultimate, on the scale of the rivals. docs/playing.md has the method.
#pragma once

#include "referee/game_record.hpp"

namespace ttt {

/// From each one's measured score against the one below.
inline constexpr Per<Level, int> rival_ratings{{400, 640, 970, 1300, 1660, 2010, 2270}};

/// What a player who is so many points ahead can expect to score, up to 1.
double expected_score(double lead);

class Rating {
public:
    /// The others are too often drawn to tell a player's strength.
    static constexpr RuleSet rules = RuleSet::ultimate;

    Rating();
    /// Of the finished games against a rival, without help. The latest comes first.
    static Rating after(const Games& games);

    /// The score is 1, a half or 0.
    void add(Level rival, double score);

    /// After each game. Empty before the first.
    const std::vector<int>& history() const { return history_; }
    /// Whether there have been too few telling games to go by it.
    bool is_provisional() const;
    Level even_match() const;

private:
    /// From 100 to 2,800.
    static constexpr std::size_t steps = 109;
    using Row = std::array<double, steps>;

    double points_ = 1000;
    /// How likely each rating is.
    Row belief_{};
    std::vector<int> history_;
};

} // namespace ttt
