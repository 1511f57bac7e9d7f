// Ids and results of stored games.
#include "match/game_record.hpp"

#include <random>

namespace ttt {

GameId new_game_id() {
    std::random_device source;
    return GameId{std::uniform_int_distribution<std::int64_t>()(source)};
}

std::optional<Result> Result::of(const Position& position) {
    const std::optional<Outcome> outcome = position.outcome();
    if (!outcome) {
        return std::nullopt;
    }
    return Result{*outcome, outcome == Outcome::draw ? Ending::draw : Ending::line};
}

Series GameRecord::series_after() const {
    Series after = series;
    if (result) {
        after.score.add(result->outcome, setup().letter);
    }
    return after;
}

std::optional<GameRecord> GameRecord::next_in_match() const {
    if (!result || !series_after().is_in_mid_match()) {
        return std::nullopt;
    }
    GameRecord next{series_after(), Game(setup().rules, other(game.first()))};
    // The same whenever it is asked for, so that it is stored once.
    next.id = GameId{static_cast<std::int64_t>(derive(static_cast<Seed>(id), 1)) & INT64_MAX};
    return next;
}

GameRecord GameRecord::resigned() const {
    GameRecord record = *this;
    record.result = {win_for(other(resigner())), Ending::resignation};
    return record;
}

Games games_of(const std::string& player, Games games) {
    std::erase_if(games, [&](const GameRecord& game) {
        return !game.setup().is_between_two() && game.setup().player.name != player;
    });
    return games;
}

} // namespace ttt
