// Compares a code's moves with those of the unfinished games.
#include "match/link.hpp"

namespace ttt {
namespace {

bool is_carried_on_by(const GameRecord& stored, const Game& sent) {
    const bool is_longer = sent.length() > stored.game.length();
    if (!stored.game.leads_to(sent)) {
        return false;
    }
    return stored.setup().is_by_link() ? is_longer || !stored.awaits_friend()
                                       : is_longer && stored.was_shared;
}

} // namespace

Arrival arrival_of(const Game& sent, const Games& unfinished, const Person& player) {
    const Mark mover = sent.position().turn();
    const auto is_ours_to_answer = [&](const GameRecord& stored) {
        return stored.setup().is_by_link() && stored.setup().letter == mover;
    };
    const auto likelihood = [&](const GameRecord& stored) {
        return std::pair(is_ours_to_answer(stored), stored.game.length());
    };

    Arrival arrival{{series_by_link(sent.rules(), player), sent}, !sent.position().outcome()};
    const GameRecord* carried = nullptr;
    for (const GameRecord& stored : unfinished) {
        if (is_carried_on_by(stored, sent)) {
            carried =
                carried == nullptr || likelihood(stored) > likelihood(*carried) ? &stored : carried;
        } else if (is_ours_to_answer(stored) && sent.leads_to(stored.game)) {
            arrival.answered = stored;
        } else if (stored.game.leads_to(sent) && (stored.awaits_friend() || stored.was_shared)) {
            arrival.is_to_be_stored = false;
        }
    }

    GameRecord& record = arrival.record;
    record.series.setup.letter = mover;
    if (carried != nullptr) {
        record.id = carried->id;
        record.started_at = carried->started_at;
        record.assisted = carried->assisted;
        if (!carried->setup().is_between_two()) {
            record.series.setup.player = carried->setup().player;
            record.series.setup.letter = record.result ? carried->setup().letter : mover;
        }
        arrival.is_to_be_stored = true;
        arrival.answered.reset();
    } else if (record.result) {
        // Neither side is the player's.
        record.series = {{sent.rules()}};
    }
    return arrival;
}

} // namespace ttt
