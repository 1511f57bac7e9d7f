#include "coach/thinker.hpp"
#include "match/rating.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

/// Each game is against the rival that it suggests.
Rating rating_over(int games, const std::function<double(Level)>& score_against) {
    Rating rating;
    while (std::ssize(rating.history()) < games) {
        rating.add(rating.even_match(), score_against(rating.even_match()));
    }
    return rating;
}

} // namespace

TEST_CASE("a simulated player of known strength gets that rating", "[match]") {
    constexpr int players = 100;
    Random random(Seed{3});
    for (const int strength : {400, 800, 1300, 1850, 2300}) {
        double error = 0;
        double squares = 0;
        for (int player = 0; player < players; ++player) {
            const Rating rating = rating_over(40, [&](Level rival) {
                const double chance = expected_score(strength - rival_ratings[rival]);
                return static_cast<double>(random.below(1000)) < 1000 * chance ? 1 : 0;
            });
            EXPECT(!rating.is_provisional());
            error += rating.history().back() - strength;
            squares += std::pow(rating.history().back() - strength, 2);
        }
        CAPTURE(strength, error / players, std::sqrt(squares / players));
        CHECK((std::abs(error / players) < 35 && std::sqrt(squares / players) < 85));
    }
}

TEST_CASE("a rival who plays the ladder is matched with itself", "[match][slow]") {
    const Level player = GENERATE(Level::easy, Level::medium, Level::hard);
    Thinker thinker(Worker::Mode::at_once);
    Random random(Seed{4});
    const Rating rating = rating_over(60, [&](Level rival) {
        Position position(RuleSet::ultimate, random.below(2) == 0 ? Mark::x : Mark::o);
        while (!position.outcome()) {
            const Level level = position.turn() == Mark::x ? player : rival;
            position.play(
                thinker.ask(MoveRequest{position, level, Seed{random.next()}, {}}).wait());
        }
        return position.winner() ? static_cast<double>(position.winner() == Mark::x) : 0.5;
    });
    CAPTURE(rating.history().back());
    CHECK(rating.even_match() == player);
}

TEST_CASE("only finished games of Ultimate against a rival, without help, are rated", "[match]") {
    const auto won = [](RuleSet rules, const Seat& opponent, const std::string& moves) {
        GameRecord record{{{rules, opponent}}, game_of(rules, moves)};
        record.result = Result::of(record.game.position());
        return record;
    };
    const std::string moves = std::string(ultimate_nearly_won) + " 77";
    Games games{won(RuleSet::ultimate, Level::hard, moves), won(RuleSet::ultimate, Person{}, moves),
                won(RuleSet::ultimate, Level::hard, ultimate_nearly_won),
                won(RuleSet::classic, Level::hard, "1 4 2 5 3")};
    const Rating rated = Rating::after(games);
    CHECK((rated.history().size() == 1 && rated.history()[0] > 1200 && rated.is_provisional()));
    games[0].assisted = true;
    CHECK(Rating::after(games).history().empty());
}
