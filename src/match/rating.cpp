// Bayes' rule over a row of ratings, a game at a time.
#include "match/rating.hpp"

#include <cmath>

namespace ttt {
namespace {

double points_at(std::size_t step) {
    return 100 + 25 * static_cast<double>(step);
}

} // namespace

double expected_score(double lead) {
    return 1 / (1 + std::pow(10.0, -lead / 400));
}

Rating::Rating() {
    constexpr double spread = 600;
    for (std::size_t step = 0; step < steps; ++step) {
        belief_[step] = std::exp(-std::pow((points_at(step) - points_) / spread, 2) / 2);
    }
}

Rating Rating::after(const Games& games) {
    Rating rating;
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        const Setup& setup = game->setup();
        if (const std::optional<Level> rival = setup.level();
            rival && setup.rules == rules && game->result && !game->assisted) {
            Score score;
            score.add(game->result->outcome, setup.letter);
            rating.add(*rival, score.wins + 0.5 * score.draws);
        }
    }
    return rating;
}

void Rating::add(Level rival, double score) {
    static const Per<Level, Row> chances = [] {
        Per<Level, Row> all;
        for (const Level level : every<Level>()) {
            for (std::size_t step = 0; step < steps; ++step) {
                all[level][step] = expected_score(points_at(step) - rival_ratings[level]);
            }
        }
        return all;
    }();
    // A player may have changed since their last game, by some 15 points.
    constexpr double drift = 0.18;
    const Row before = belief_;
    const Row& chance = chances[rival];
    double total = 0;
    double weighted = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        const double beside =
            before[step == 0 ? 0 : step - 1] + before[step + 1 == steps ? step : step + 1];
        const double loss = 1 - chance[step];
        const double likelihood =
            score == 0.5 ? std::sqrt(chance[step] * loss) : loss + score * (chance[step] - loss);
        belief_[step] = ((1 - 2 * drift) * before[step] + drift * beside) * likelihood;
        total += belief_[step];
        weighted += belief_[step] * points_at(step);
    }
    points_ = weighted / total;
    for (const double share = 1 / total; double& one : belief_) {
        one *= share;
    }
    history_.push_back(static_cast<int>(std::lround(points_)));
}

bool Rating::is_provisional() const {
    constexpr double settled_deviation = 150;
    double variance = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        variance += belief_[step] * std::pow(points_at(step) - points_, 2);
    }
    return std::sqrt(variance) > settled_deviation;
}

Level Rating::even_match() const {
    return std::ranges::min(every<Level>(), {}, [this](Level level) {
        return std::abs(rival_ratings[level] - points_);
    });
}

} // namespace ttt
