// A run of games between the same two seats: it owns the score, and who opens.
#pragma once

#include "base/random.hpp"
#include "referee/setup.hpp"

namespace ttt {

/// Counted for the player, or for player 1.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Outcome outcome, Mark letter) {
        draws += outcome == Outcome::draw ? 1 : 0;
        wins += outcome == win_for(letter) ? 1 : 0;
        losses += outcome == win_for(other(letter)) ? 1 : 0;
    }
    int games() const { return wins + draws + losses; }
    /// Of the points, with a draw counting half.
    double share() const { return (wins + draws / 2.0) / games(); }
    bool operator==(const Score&) const = default;
};

inline constexpr std::array match_lengths{1, 3, 5, 7, 9};

struct Series {
    Setup setup;
    /// Without the game in hand.
    Score score{};
    /// A match has at most so many games. Otherwise the series goes on until it is left.
    std::optional<int> best_of{};

    /// A match ends as soon as the games that are left cannot change who wins it.
    std::optional<Outcome> match_outcome() const {
        const int lead = score.wins - score.losses;
        const int left = best_of.value_or(0) - score.games();
        if (!best_of || (left > 0 && std::abs(lead) <= left)) {
            return std::nullopt;
        }
        return lead == 0 ? Outcome::draw : win_for(lead > 0 ? setup.letter : other(setup.letter));
    }
    bool is_in_mid_match() const { return best_of && score.games() > 0 && !match_outcome(); }

    /// Who opens after a game that `last_first` opened.
    Opener next_opener(Mark last_first) const {
        return setup.is_between_two() ? opener_of(other(last_first)) : setup.opener;
    }

    Mark first_mover(Opener opener, Seed seed) const {
        switch (opener) {
        case Opener::player: return setup.letter;
        case Opener::computer: return other(setup.letter);
        case Opener::x: return Mark::x;
        case Opener::o: return Mark::o;
        case Opener::toss: break;
        }
        return Random(seed).chance(0.5F) ? setup.letter : other(setup.letter);
    }

    bool operator==(const Series&) const = default;
};

} // namespace ttt
