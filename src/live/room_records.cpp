// Only what the server has confirmed is saved, and only if it differs from what is there.
#include "live/room_records.hpp"

#include "live/tickets.hpp"

namespace ttt {
namespace {

void save_if_new(Store& store, GameRecord record) {
    const Setup& setup = record.setup();
    for (const GameRecord& stored : store.games_in_use()) {
        if (stored.id != record.id || !stored.setup().is_in_room ||
            stored.setup().letter != setup.letter) {
            continue;
        }
        if (stored.game == record.game && stored.result == record.result &&
            stored.status == record.status && stored.awaits_friend() == record.awaits_friend() &&
            (stored.setup().opponent_id() != PlayerId::nobody ||
             setup.opponent_id() == PlayerId::nobody)) {
            return;
        }
        record.started_at = stored.started_at;
    }
    store.save(std::move(record));
}

} // namespace

GameRecord record_of(const RoomState& state, std::optional<Mark> seat, const Person& player) {
    const Mark letter = seat.value_or(Mark::x);
    const std::string& their_name = state.guest(other(letter)).name;
    Setup setup{state.terms.rules, Friend{}, letter, Opener::x, player, state.terms.clock, true};
    if (!seat) {
        setup.player = {.name = state.guest(letter).name};
        setup.opponent = Person{.name = their_name};
    } else if (state.is_full()) {
        setup.opponent = Friend{friend_in(id_of_game(state.id, 0), other(letter)).id, their_name};
    }
    return {{setup, state.score_before(letter), state.terms.best_of},
            state.game,
            state.result,
            state.takebacks > 0,
            id_of_game(state.id, state.number)};
}

void keep_room(Store& store, const Person& player, const RoomState& state, Mark seat) {
    const GameRecord record = record_of(state, seat, player);
    const Friend& theirs = std::get<Friend>(record.setup().opponent);
    if (const Player known = store.players()[theirs.id];
        known.name.empty() && !theirs.name.empty()) {
        store.keep(known.renamed(theirs.name));
    }
    save_if_new(store, record);
    const bool has_asked = state.guest(seat).wants_rematch;
    const bool is_asked = state.guest(other(seat)).wants_rematch;
    if (record.result && (has_asked || is_asked || record.series_after().is_in_mid_match())) {
        // It stands in for the next game, and its turn says who has yet to ask for that.
        GameRecord next = record.next_game();
        next.game = Game(state.terms.rules, has_asked ? other(seat) : seat);
        save_if_new(store, next);
    }
}

void give_up_room(Store& store, const Person& player, const std::string& room) {
    for (GameRecord game : unfinished_games_of(player.id, store.games_in_use())) {
        if (game.setup().is_in_room && is_game_of(room, game.id)) {
            game.status = game.game.length() > 0 ? GameStatus::abandoned : GameStatus::discarded;
            store.save(game);
        }
    }
}

} // namespace ttt
