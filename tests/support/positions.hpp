#pragma once

#include "base/random.hpp"
#include "coach/analysis.hpp"
#include "referee/referee.hpp"
#include "rules/notation.hpp"
#include "support/naive_game.hpp"

#include <set>
#include <vector>

namespace ttt::test {

inline constexpr std::array small_rule_sets{RuleSet::classic, RuleSet::misere, RuleSet::vanishing};

inline int number_of(Move move) {
    return std::stoi(to_digits(move));
}

inline Move move_of(int number) {
    const Cell cell = Cell::from_digit(number % 10);
    return number < 10 ? Move(cell) : Move(Cell::from_digit(number / 10), cell);
}

/// From start to answer.
inline Analysis analyse(const Position& position, Search& search, const Budget& budget) {
    Analyser analyser(position, search, budget);
    for (;;) {
        if (std::optional<Analysis> analysis = analyser.resume()) {
            return std::move(*analysis);
        }
    }
}

inline NaiveGame naive(const Game& game) {
    NaiveGame model{std::string(name_of(game.rules())), letter_of(game.first())[0]};
    for (const Move move : game.moves()) {
        model = model.after(number_of(move));
    }
    return model;
}

/// The shortest game that leads to each position of a small rule set, finished ones included.
inline std::vector<Game> every_position(RuleSet rules, Mark first = Mark::x) {
    std::vector<Game> games{Game(rules, first)};
    std::set<std::pair<std::uint32_t, Mark>> seen;
    for (std::size_t i = 0; i < games.size(); ++i) {
        for (const Move move : games[i].position().legal_moves()) {
            Game next = games[i];
            next.play(move);
            if (seen.emplace(next.position().small().key(), next.position().turn()).second) {
                games.push_back(next);
            }
        }
    }
    return games;
}

inline Game random_game(RuleSet rules, Random& random, Mark first = Mark::x) {
    Game game(rules, first);
    while (!game.position().outcome()) {
        game.play(random.pick(game.position().legal_moves()));
    }
    return game;
}

/// Vanishing moves that go round in a circle with no line.
inline Game endless_vanishing_game(std::size_t length) {
    constexpr std::array circle{1, 2, 3, 5, 8, 7, 4, 6};
    Game game(RuleSet::vanishing, Mark::x);
    for (std::size_t i = 0; i < length; ++i) {
        game.play(move_of(circle[i % circle.size()]));
    }
    return game;
}

inline GameRecord resigned(const GameRecord& unfinished) {
    Referee referee(Seed{}, unfinished);
    referee.apply(command::Resign{});
    return referee.record();
}

} // namespace ttt::test
