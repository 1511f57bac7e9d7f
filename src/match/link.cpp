// Compares a code's moves with those of the stored games.
#include "match/link.hpp"

#include <tuple>

namespace ttt {
namespace {

using enum Arrival::Handling;

/// What a code is to one stored game, from the weakest tie to the strongest.
enum class Tie : std::uint8_t { none, skips_moves, answered, sent_from_here, same_end, goes_on };

/// The first move alone begins too many games to recall one that is over.
constexpr std::size_t fewest_moves_to_recall = 2;

bool is_ours_to_answer(const GameRecord& stored, const Game& sent) {
    return stored.setup().is_by_link() && stored.setup().letter == sent.position().turn();
}

Tie tie_to_ended(const GameRecord& stored, const Game& sent) {
    if (sent == stored.game) {
        return Tie::same_end;
    }
    const bool was_answered = sent.leads_to(stored.game) && is_ours_to_answer(stored, sent);
    return was_answered && sent.length() >= fewest_moves_to_recall ? Tie::answered : Tie::none;
}

Tie tie_to_shared(const GameRecord& stored, const Game& sent) {
    if (sent == stored.game) {
        return Tie::sent_from_here;
    }
    // As a game by link it would lose its match or its score.
    if (!stored.game.leads_to(sent) || stored.series.best_of || stored.series.score.games() > 0) {
        return Tie::none;
    }
    return sent.length() == stored.game.length() + 1 ? Tie::goes_on : Tie::skips_moves;
}

Tie tie_to_linked(const GameRecord& stored, const Game& sent) {
    if (!stored.game.leads_to(sent)) {
        if (!sent.leads_to(stored.game)) {
            return Tie::none;
        }
        return is_ours_to_answer(stored, sent) ? Tie::answered : Tie::sent_from_here;
    }
    const std::size_t new_moves = sent.length() - stored.game.length();
    if (!stored.awaits_friend()) {
        // The player may have gone on with another device, but no result is taken on trust.
        return sent.position().outcome() ? Tie::skips_moves : Tie::goes_on;
    }
    if (new_moves == 0) {
        return Tie::sent_from_here;
    }
    const bool is_our_turn = is_ours_to_answer(stored, sent) && !sent.position().outcome();
    return new_moves == 1 || is_our_turn ? Tie::goes_on : Tie::skips_moves;
}

Tie tie_to(const GameRecord& stored, const Game& sent) {
    if (stored.result) {
        return tie_to_ended(stored, sent);
    }
    if (stored.setup().is_by_link()) {
        return tie_to_linked(stored, sent);
    }
    return stored.was_shared ? tie_to_shared(stored, sent) : Tie::none;
}

/// The side to move is the player's.
GameRecord game_by_link(const Game& sent, const Person& player) {
    GameRecord record{series_by_link(sent.rules(), player), sent};
    record.series.setup.letter = sent.position().turn();
    return record;
}

Arrival as_new_game(const Game& sent, const Person& player) {
    if (sent.position().outcome()) {
        // Neither side is the player's.
        return {{{{sent.rules()}}, sent}, only_show};
    }
    return {game_by_link(sent, player), store};
}

Arrival carried_on(const GameRecord& stored, const Game& sent, const Person& player) {
    const bool was_alone = !stored.setup().is_between_two();
    GameRecord record = game_by_link(sent, was_alone ? stored.setup().player : player);
    if (was_alone && record.result) {
        record.series.setup.letter = stored.setup().letter;
    }
    record.id = stored.id;
    record.started_at = stored.started_at;
    record.assisted = stored.assisted;
    return {record, store};
}

} // namespace

CodeMatch match_code(const Game& sent, const Games& stored, const Person& player) {
    const auto likelihood = [&](const GameRecord& game) {
        return std::tuple(tie_to(game, sent), !game.result, is_ours_to_answer(game, sent),
                          game.game.length(), game.setup().player.name == player.name);
    };
    const auto likeliest = std::ranges::max_element(stored, {}, likelihood);
    const Arrival new_game = as_new_game(sent, player);
    switch (likeliest == stored.end() ? Tie::none : tie_to(*likeliest, sent)) {
    case Tie::none: break;
    case Tie::skips_moves:
        return {new_game, Doubt{Doubt::Kind::skips_moves, carried_on(*likeliest, sent, player)}};
    case Tie::answered: return {new_game, Doubt{Doubt::Kind::answered, {*likeliest, only_show}}};
    case Tie::sent_from_here: return {{new_game.record, own_code}};
    case Tie::same_end: return {{*likeliest, only_show}};
    case Tie::goes_on: return {carried_on(*likeliest, sent, player)};
    }
    return {new_game};
}

} // namespace ttt
