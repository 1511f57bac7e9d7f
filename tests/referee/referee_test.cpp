// The referee alone: no thinker, no store and no real time.
#include "referee/referee.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

Referee on_the_clock() {
    Referee referee(Seed{1}, Series{{.clock = 5s}});
    referee.apply(command::Time{100s});
    return referee;
}

std::vector<GameEvent::Kind> kinds_of(const GameEvents& events) {
    std::vector<GameEvent::Kind> kinds;
    for (const GameEvent& event : events) {
        kinds.push_back(event.kind);
    }
    return kinds;
}

} // namespace

TEST_CASE("the clock starts after the first move, is whole for each, and ends the game",
          "[referee]") {
    Referee referee = on_the_clock();
    referee.apply(command::Time{200s});
    CHECK_FALSE(referee.time_left());
    referee.apply(command::Play{move_of(5)});
    referee.apply(command::Time{204s});
    CHECK(referee.time_left() == 1s);
    referee.apply(command::Play{move_of(1)});
    CHECK(referee.time_left() == 5s);
    CHECK_FALSE(referee.apply(command::Time{203s}));
    referee.apply(command::Time{209s});
    CHECK(referee.result() == Result{Outcome::o_wins, Ending::time});
    CHECK(referee.take_events().back() == GameEvent{GameEvent::Kind::ended, 2});
    CHECK_FALSE(referee.apply(command::Play{move_of(9)}));
}

TEST_CASE("a pause costs no time, and a clock allows no undo", "[referee]") {
    Referee referee = on_the_clock();
    referee.apply(command::Play{move_of(5)});
    for (const GameCommand& command : std::initializer_list<GameCommand>{
             command::Time{102s}, command::Pause{}, command::Time{900s}, command::Pause{false}}) {
        CHECK(referee.apply(command));
    }
    CHECK(referee.time_left() == 3s);
    CHECK_FALSE(referee.can(command::Undo{}));
}

TEST_CASE("a resignation is a loss for the player, or between two for the one to move",
          "[referee]") {
    const bool is_alone = GENERATE(false, true);
    Referee referee(Seed{1}, Series{{RuleSet::classic, is_alone ? Seat(Level::easy) : Person{}}});
    referee.apply(command::Play{move_of(5)});
    CHECK(referee.apply(command::Resign{}));
    CHECK(referee.result() ==
          Result{is_alone ? Outcome::o_wins : Outcome::x_wins, Ending::resignation});
    for (const GameCommand& command : std::initializer_list<GameCommand>{
             command::Resign{}, command::Undo{}, command::Discard{}, command::Reply{move_of(1)}}) {
        CHECK_FALSE(referee.can(command));
    }
    CHECK((referee.apply(command::Rematch{}) && referee.score().games() == 1));
}

TEST_CASE("by link there is no coach or restart, and a move stands once it is sent", "[referee]") {
    Referee referee(Seed{1}, series_by_link(RuleSet::classic, {}));
    CHECK_FALSE((referee.can(command::AskCoach{}) || referee.can(command::Restart{})));
    referee.apply(command::Play{move_of(5)});
    referee.apply(command::Share{.is_sent = false});
    CHECK(referee.can(command::Undo{}));
    referee.apply(command::Share{});
    CHECK_FALSE((referee.can(command::Undo{}) || referee.can(command::Play{move_of(1)})));
    CHECK((referee.apply(command::Reply{move_of(1)}) && referee.awaits_person()));
}

TEST_CASE("only a code with news in it is an arrival", "[referee]") {
    using enum GameEvent::Kind;
    const SentGame sent{game_of(RuleSet::classic, "5"), GameId{7}};
    Referee first(Seed{1}, match_code(sent, {}, {}).arrival, {});
    CHECK(kinds_of(first.take_events()) == std::vector{arrived});
    const Games stored{first.record()};
    Referee again(Seed{1}, match_code(sent, stored, {}).arrival, stored);
    CHECK(kinds_of(again.take_events()) == std::vector{continued});
}
