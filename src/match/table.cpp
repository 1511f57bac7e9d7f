// Asks the thinker for whatever the referee is waiting for.
#include "match/table.hpp"

namespace ttt {

Table::Table(Referee referee, Services services)
    : services_(std::move(services)), referee_(std::move(referee)) {
    pass_on_events();
}

GameEvents Table::send(const GameCommand& command) {
    referee_.apply(command);
    return pass_on_events();
}

void Table::prompt() {
    // Enough to answer a mistake, and over before the pause that shows it.
    constexpr std::chrono::milliseconds refuting_time{150};
    if (referee_.awaits_person() || referee_.is_over() || referee_.scripted_reply() ||
        referee_.can(command::Retry{}) || reply_.is_waiting() || proof_.is_waiting()) {
        return;
    }
    Thinker& thinker = services_.thinker;
    const Position& position = referee_.position();
    const Seed seed = referee_.seed_for_move();
    const std::chrono::milliseconds time = thinker.effort().master_time;
    if (referee_.awaits_judgement()) {
        proof_ = thinker.ask(ProofRequest{position, services_.goal.moves_left(referee_.game())});
    } else if (referee_.is_refuting()) {
        reply_ =
            thinker.ask(MoveRequest{position, Level::master, seed, std::min(time, refuting_time)});
    } else if (const std::optional<Level> level = referee_.setup().level()) {
        reply_ = thinker.ask(MoveRequest{position, *level, seed, time});
    }
}

GameEvents Table::advance() {
    prompt();
    if (const std::optional<Proof> proof = proof_.take()) {
        return send(command::Judge{services_.goal.judge(referee_.game(), *proof)});
    }
    if (referee_.can(command::Retry{})) {
        return send(command::Retry{});
    }
    const std::optional<Move> scripted = referee_.scripted_reply();
    const std::optional<Move> move = scripted ? scripted : reply_.take();
    return move ? send(command::Reply{*move}) : GameEvents();
}

void Table::stop_thinking() {
    reply_ = {};
    proof_ = {};
}

GameEvents Table::pass_on_events() {
    GameEvents events = referee_.take_events();
    for (const GameEvent& event : events) {
        if (event.kind != GameEvent::Kind::noted) {
            stop_thinking();
        }
        if (services_.listener) {
            services_.listener(event, referee_);
        }
    }
    return events;
}

} // namespace ttt
