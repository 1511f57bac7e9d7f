// The turning points of a player's lost games, as puzzles.
#pragma once

#include "coach/study.hpp"
#include "learn/exercise.hpp"

namespace ttt {

/// Each lost game is reviewed once, and what that finds is kept as a fact.
class OwnMistakes {
public:
    /// Reviewing stops while so many wait, since an Ultimate game takes seconds.
    static constexpr std::size_t most_waiting = 10;

    /// `progress` must come to know each fact that is given to `keep`.
    OwnMistakes(const Games& games, RuleSet rules, Profile profile, Coach coach,
                std::function<void(const Fact&)> keep);

    bool is_looking() const { return study_.has_value(); }
    /// Takes the coach's answers, and never waits.
    void advance();
    /// Waits until there is one, or no game is left.
    void find_one();

    /// Those found so far, the latest game's first.
    const Course& waiting() const { return waiting_; }

private:
    struct Loss {
        GameId id;
        Game game;
        Mark loser;
    };

    void take_next_game();
    void keep_review(const Review& review);
    /// False if it is none, or one that waits already.
    bool add_waiting(const Loss& loss, std::string_view finding);

    Profile profile_;
    Coach coach_;
    std::function<void(const Fact&)> keep_;
    /// Not yet reviewed; the latest comes last.
    std::vector<Loss> losses_;
    std::optional<Study> study_;
    Course waiting_{tr("Your mistake {number} of {total}"), {}};
};

} // namespace ttt
