// A code's id names its game. Without one its moves can only suggest, and the player is asked.
#include "referee/link.hpp"

#include <tuple>

namespace ttt {
namespace {

/// The first move alone begins too many games to recall one that is over.
constexpr std::size_t fewest_moves_to_recall = 2;

bool is_ours_to_answer(const GameRecord& stored, const Game& sent) {
    return stored.setup().is_by_link() && stored.setup().letter == sent.position().turn();
}

GameRecord game_by_link(const Game& game, GameId id, Mark letter, const Person& player) {
    GameRecord record{.series = series_by_link(game.rules(), player), .game = game, .id = id};
    record.series.setup.letter = letter;
    record.series.setup.opponent = friend_in(id, other(letter));
    return record;
}

/// The side to move is the player's. A rematch is with the friend of the game before it.
GameRecord new_game(const Game& sent, GameId id, const Games& stored, const Person& player) {
    GameRecord record = game_by_link(sent, id, sent.position().turn(), player);
    Setup& setup = record.series.setup;
    for (const GameRecord& earlier : stored) {
        if (earlier.setup().is_by_code() && earlier.setup().player.id == player.id &&
            earlier.result && earlier.next_id() == id) {
            setup.opponent = earlier.setup().opponent;
        }
    }
    // A second answer to one link is from someone else.
    if (std::ranges::any_of(stored, [&](const GameRecord& other_line) {
            return other_line.id == id && other_line.game.first() == sent.first();
        })) {
        setup.opponent = Friend{new_player_id()};
    }
    return record;
}

Arrival as_new_game(const Game& sent, GameId id, const Games& stored, const Person& player) {
    if (sent.position().outcome()) {
        // Neither side is the player's.
        return {{.series = {{sent.rules()}}, .game = sent, .id = id}, Arrival::Kind::nothing_new};
    }
    return {new_game(sent, id, stored, player), Arrival::Kind::news};
}

Arrival carried_on(const GameRecord& stored, const SentGame& sent, const Person& player) {
    GameRecord record = stored;
    if (!stored.setup().is_by_link()) {
        // Whoever opened its code took the side that was to move.
        const bool was_alone = !stored.setup().is_between_two();
        record = game_by_link(stored.game, stored.id, other(stored.game.position().turn()),
                              was_alone ? stored.setup().player : player);
        record.started_at = stored.started_at;
        record.assisted = stored.assisted;
    }
    record.game = sent.game;
    record.result = Result::of(sent.game.position());
    record.status = GameStatus::open;
    record.id = sent.id.value_or(stored.id);
    record.has_private_id = !sent.id && stored.has_private_id;
    const bool is_replaced = record.id != stored.id || !stored.setup().is_by_link();
    return {record, Arrival::Kind::news, is_replaced ? std::optional(stored) : std::nullopt};
}

bool can_go_on(const GameRecord& stored, const Game& sent) {
    // As a game by link it would lose its match or its score.
    const bool stands_alone = !stored.series.best_of && stored.series.score.games() == 0;
    return !stored.result && stored.game.leads_to(sent) && sent.length() > stored.game.length() &&
           (stored.setup().is_by_link() || (stored.was_shared && stands_alone));
}

bool adds_one_answer(const GameRecord& stored, const Game& sent) {
    return sent.length() == stored.game.length() + 1 &&
           (stored.awaits_friend() || !stored.setup().is_by_link());
}

/// For a code that has no move that the stored game lacks.
Arrival shown_again(const GameRecord& stored, const Game& sent) {
    if (stored.status == GameStatus::discarded) {
        GameRecord reopened = stored;
        reopened.status = GameStatus::open;
        return {reopened, Arrival::Kind::news};
    }
    if (sent.length() != stored.game.length()) {
        return {stored, Arrival::Kind::old_code};
    }
    const bool is_theirs = stored.result || is_ours_to_answer(stored, sent);
    return {stored, is_theirs ? Arrival::Kind::nothing_new : Arrival::Kind::own_code};
}

/// Nothing if the code parts from this game, as a second friend's answer to one link does.
std::optional<CodeMatch> match_by_id(const GameRecord& stored, const SentGame& sent,
                                     const Person& player) {
    const Game& game = sent.game;
    // Two players on one device can each have a side.
    const bool is_for_other_side = stored.setup().is_by_link() &&
                                   stored.setup().player.id != player.id &&
                                   !is_ours_to_answer(stored, game) && !game.position().outcome();
    if (is_for_other_side ||
        (stored.status == GameStatus::discarded && !stored.setup().is_by_link())) {
        return std::nullopt;
    }
    if (game.leads_to(stored.game)) {
        return CodeMatch{shown_again(stored, game)};
    }
    if (stored.result && stored.setup().is_by_link() && stored.game.leads_to(game)) {
        // It was resigned.
        return CodeMatch{{stored, Arrival::Kind::old_code}};
    }
    const Arrival same_game = carried_on(stored, sent, player);
    if (!can_go_on(stored, game) && (stored.result || !gives_way_to(stored, same_game.record))) {
        return std::nullopt;
    }
    // The player may have gone on with another device, but no result is taken on trust.
    if (!same_game.record.result || (can_go_on(stored, game) && adds_one_answer(stored, game))) {
        return CodeMatch{same_game};
    }
    return CodeMatch{as_new_game(game, stored.id, {}, player),
                     {{PossibleMatch::Kind::skips_moves, stored, same_game}}};
}

std::optional<PossibleMatch> match_by_moves(const GameRecord& stored, const SentGame& sent,
                                            const Person& player) {
    const Game& game = sent.game;
    if (!stored.is_listed() || stored.id == sent.id || (sent.id && !stored.has_private_id)) {
        return std::nullopt;
    }
    if (can_go_on(stored, game)) {
        return PossibleMatch{adds_one_answer(stored, game) ? PossibleMatch::Kind::only_fits
                                                           : PossibleMatch::Kind::skips_moves,
                             stored, carried_on(stored, sent, player)};
    }
    const bool was_sent = stored.setup().is_by_link() || stored.was_shared;
    if (!was_sent || !game.leads_to(stored.game) ||
        (stored.result && game.length() < fewest_moves_to_recall)) {
        return std::nullopt;
    }
    const bool was_answered = is_ours_to_answer(stored, game) && game != stored.game;
    return PossibleMatch{was_answered ? PossibleMatch::Kind::answered
                                      : PossibleMatch::Kind::only_fits,
                         stored, shown_again(stored, game)};
}

} // namespace

void CodeMatch::answer(bool is_same_game) {
    if (is_same_game) {
        arrival = possible.front().if_same_game;
    }
    possible.erase(possible.begin(), is_same_game ? possible.end() : possible.begin() + 1);
}

CodeMatch match_code(const SentGame& sent, const Games& stored, const Person& player) {
    Games likeliest = stored;
    // No code carries on a room's game, though one may show how it went.
    std::erase_if(likeliest, [](const GameRecord& game) { return game.setup().is_in_room; });
    std::ranges::stable_sort(likeliest, std::greater{}, [&](const GameRecord& game) {
        return std::tuple(sent.game.leads_to(game.game), is_ours_to_answer(game, sent.game),
                          game.game.length());
    });
    for (const GameRecord& game : likeliest) {
        if (auto match = game.id == sent.id ? match_by_id(game, sent, player) : std::nullopt) {
            return *match;
        }
    }
    CodeMatch match{as_new_game(sent.game, sent.id.value_or(new_game_id()), stored, player)};
    match.arrival.record.has_private_id = !sent.id;
    for (const GameRecord& game : likeliest) {
        if (std::optional<PossibleMatch> possible = match_by_moves(game, sent, player)) {
            // The very code that this game stands at changes nothing, and needs no question.
            if (possible->if_same_game.kind == Arrival::Kind::nothing_new) {
                return {possible->if_same_game};
            }
            match.possible.push_back(std::move(*possible));
        }
    }
    return match;
}

Score score_with_friend(const GameRecord& record, const Games& stored) {
    Score score;
    for (const GameRecord& game : stored) {
        if (game.result && game.id != record.id && game.setup().is_by_link() &&
            game.setup().opponent_id() == record.setup().opponent_id() &&
            game.setup().player.id == record.setup().player.id) {
            score.add(game.result->outcome, game.setup().letter);
        }
    }
    return score;
}

} // namespace ttt
