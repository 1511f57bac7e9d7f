// The history of a stored game, what follows it, and which games are whose.
#include "referee/game_record.hpp"

#include "rules/notation.hpp"

#include <functional>

namespace ttt {
namespace {

std::string digits_of(std::span<const Move> moves) {
    std::string digits = to_digits(moves);
    std::erase(digits, ' ');
    return digits;
}

/// `undone`, and then the moves that have been played since.
std::string keystrokes_of(const GameRecord& record) {
    const auto dashes = static_cast<std::size_t>(std::ranges::count(record.undone, '-'));
    const std::string digits = digits_of(record.game.moves());
    return record.undone +
           digits.substr(std::min(record.undone.size() - 2 * dashes, digits.size()));
}

bool is_seen_by(PlayerId player, const GameRecord& game) {
    return game.setup().is_between_two() || game.setup().player.id == player;
}

} // namespace

std::optional<Result> Result::of(const Position& position) {
    const std::optional<Outcome> outcome = position.outcome();
    if (!outcome) {
        return std::nullopt;
    }
    return Result{*outcome, outcome == Outcome::draw ? Ending::draw : Ending::line};
}

bool Result::fits(const Position& position) const {
    if (position.outcome()) {
        return of(position) == *this;
    }
    return outcome == Outcome::draw ? ending == Ending::agreement
                                    : ending == Ending::resignation || ending == Ending::time;
}

Series GameRecord::series_after() const {
    Series after = series;
    if (result) {
        after.score.add(result->outcome, setup().letter);
    }
    return after;
}

std::string GameRecord::history() const {
    if (setup().is_in_room) {
        return "";
    }
    const std::string opener(name_of(game.first()));
    if (setup().is_by_link()) {
        const bool ends_with_ours = game.length() > 0 && game.position().turn() != setup().letter;
        return opener + digits_of(game.moves().first(game.length() - (ends_with_ours ? 1 : 0)));
    }
    // Until the first move, a coin may yet choose another opener.
    const std::string keystrokes = keystrokes_of(*this);
    return keystrokes.empty() ? "" : opener + keystrokes;
}

void GameRecord::take_back_to(std::size_t length) {
    if (!setup().is_by_link()) {
        undone = keystrokes_of(*this).append(digits_of(game.moves().subspan(length)).size(), '-');
    }
    game.undo_to(length);
}

GameRecord GameRecord::next_game() const {
    Series next = series_after();
    next.score = next.match_outcome() ? Score{} : next.score;
    const Mark first = next.first_mover(next.next_opener(game.first()), Seed{});
    return {.series = next, .game = Game(setup().rules, first), .id = next_id()};
}

/// With the moves in it, since two friends' answers to one link are two games with one id.
GameId GameRecord::next_id() const {
    if (setup().is_in_room) {
        return GameId{static_cast<std::int64_t>(id) + 1};
    }
    auto mixed = static_cast<Seed>(id);
    for (const Move move : game.moves()) {
        mixed = derive(mixed, static_cast<std::uint64_t>(move.index()));
    }
    return id_derived_from<GameId>(static_cast<GameId>(mixed), Offspring::next_game);
}

GameRecord GameRecord::discarded() const {
    GameRecord record = *this;
    record.result.reset();
    record.status = GameStatus::discarded;
    return record;
}

bool gives_way_to(const GameRecord& earlier, const GameRecord& later) {
    const Setup& setup = earlier.setup();
    // Both sides of a game by link may be on one device.
    if (earlier.id != later.id || setup.is_by_link() != later.setup().is_by_link() ||
        setup.is_in_room != later.setup().is_in_room ||
        (setup.is_by_link() && setup.letter != later.setup().letter)) {
        return false;
    }
    const std::string before = earlier.history();
    const std::string after = later.history();
    if (before != after) {
        return !earlier.result && after.starts_with(before);
    }
    return (!earlier.result || earlier.game == later.game) &&
           earlier.precedence() <= later.precedence();
}

Games games_of(PlayerId player, Games games) {
    std::erase_if(games, [&](const GameRecord& game) {
        return !game.is_listed() || !is_seen_by(player, game);
    });
    return games;
}

Games unfinished_games_of(PlayerId player, Games games) {
    games = games_of(player, std::move(games));
    std::erase_if(games, [](const GameRecord& game) {
        return game.result || game.status != GameStatus::open;
    });
    std::stable_partition(games.begin(), games.end(), std::not_fn(&GameRecord::awaits_friend));
    return games;
}

std::optional<GameRecord> running_score_of(PlayerId player, const Games& games) {
    const auto last = std::ranges::find_if(games, std::bind_front(is_seen_by, player));
    return last != games.end() && last->holds_score() ? std::optional(*last) : std::nullopt;
}

} // namespace ttt
