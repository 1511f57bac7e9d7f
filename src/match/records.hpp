// What the finished games add up to.
#pragma once

#include "match/progress.hpp"
#include "referee/game_record.hpp"

namespace ttt {

inline constexpr int most_stars = 3;

/// A win without help or, against a rival that cannot be beaten, a draw.
bool earns_star(const GameRecord& record);

struct Tally {
    Score score;
    /// Wins in a row, now and at best.
    int streak = 0;
    int best_streak = 0;
    int losses_in_a_row = 0;
    /// It goes on past `most_stars`, so that a game that added one can be told from a later one.
    int games_worth_a_star = 0;

    bool has_trophy() const { return games_worth_a_star >= most_stars; }
    int stars() const { return std::min(games_worth_a_star, most_stars); }
};

struct RuleSetRecords {
    static constexpr std::size_t recent_kept = 5;

    Per<Level, Tally> against;
    Tally two_players;
    /// The player's own.
    Tally by_link;
    Games recent;
};

using Records = Per<RuleSet, RuleSetRecords>;

/// Whether it earned one that was still to be had. `tally` includes the game.
bool adds_star(const GameRecord& finished, const Tally& tally);

/// Picks out the few finished games against one rival that settle their stars and the next offer.
class LadderQuota {
public:
    /// Give it each game in turn, the latest first.
    bool takes(const GameRecord& finished);

private:
    int games_ = 0;
    int stars_ = 0;
};

Records records_of(const Games& games);

/// The games between two people, in all rule sets together.
struct Rivalry {
    /// The one who leads comes first, and the scores are theirs. Only someone who has played a
    /// friend by link can be nameless.
    std::array<std::string, 2> names;
    Score games{};
    Score matches{};
};

/// The one played last comes first.
std::vector<Rivalry> rivalries_of(const Games& games);

/// Finished games against the computer or at a distance.
std::size_t games_played_alone(PlayerId player, const Games& games);

/// The next level after a win, and an easier one after a run of losses. `tally` includes the game.
std::optional<Level> level_to_offer(const GameRecord& finished, const Tally& tally);

/// Once for each player: a deeper rule set, after a few draws in one that good play always draws.
struct Suggestion {
    RuleSet rules;
    /// To keep, once it has been made.
    Fact made;
};
std::optional<Suggestion> rules_to_suggest(const GameRecord& finished,
                                           const RuleSetRecords& records, const Profile& profile);

} // namespace ttt
