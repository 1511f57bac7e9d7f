// A referee with the computer in its seat, and someone who hears of every change.
#pragma once

#include "coach/thinker.hpp"
#include "referee/referee.hpp"

#include <functional>

namespace ttt {

/// How the moves of a puzzle or a lesson are judged. Each is given the game after such a move.
struct Goal {
    std::function<Judgement(const Game&, const Proof&)> judge{};
    std::function<std::optional<int>(const Game&)> moves_left = [](const Game&) {
        return std::nullopt;
    };
};

/// The window and the terminal pass on what people do. The table makes the commands of the
/// computer and of an exercise's judge, and has their searches done by the `Thinker`.
class Table {
public:
    using Listener = std::function<void(const GameEvent&, const Referee&)>;
    struct Services {
        Thinker& thinker;
        Seed seed;
        Listener listener{};
        Goal goal{};
    };

    Table(const Services& services, const Series& series, Scenario scenario = {})
        : Table(Referee(services.seed, series, std::move(scenario)), services) {}
    Table(const Services& services, const GameRecord& stored, const Games& others = {})
        : Table(Referee(services.seed, stored, others), services) {}
    Table(const Services& services, const Arrival& arrival, const Games& others)
        : Table(Referee(services.seed, arrival, others), services) {}

    const Referee& referee() const { return referee_; }
    /// Returns what came of it, which the listener has heard too.
    GameEvents send(const GameCommand& command);

    /// Starts the search that the next step needs, unless it is under way.
    void prompt();
    /// Takes that step if it is ready, and never waits.
    GameEvents advance();
    void stop_thinking();

private:
    Table(Referee referee, Services services);
    GameEvents pass_on_events();

    Services services_;
    Referee referee_;
    Pending<Move> reply_;
    Pending<Proof> proof_;
};

} // namespace ttt
