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

GameRecord GameRecord::resigned() const {
    GameRecord record = *this;
    record.result = {win_for(other(resigner())), Ending::resignation};
    return record;
}

Games games_of(const std::string& player, Games games) {
    std::erase_if(games, [&](const GameRecord& game) {
        return game.setup().is_between_two() || game.setup().player.name != player;
    });
    return games;
}

} // namespace ttt
