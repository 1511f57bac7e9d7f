#include "support/api_room.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* on_the_clock = R"({"rules": "classic", "clock": 10})";

} // namespace

TEST_CASE("the server's clock starts with the first move, and allows for lag", "[server]") {
    ApiRoom room(on_the_clock);
    const ApiRoom::Watch watch = room.watch();
    room.server.pass(30s);
    CHECK_FALSE(room.state().time_left);
    room.play({5});
    room.server.pass(4s);
    CHECK(room.state().time_left == 6s);
    room.server.pass(6900ms);
    room.play({1});
    room.server.pass(11300ms);
    CHECK(watch.last().result == Result{win_for(Mark::o), Ending::time});
    CHECK(room.move(ann, 1, 2, 9) == "409 out_of_date");
}

TEST_CASE("time runs out with nobody watching too", "[server]") {
    ApiRoom room(on_the_clock);
    room.play({5});
    room.server.pass(12s);
    CHECK(room.state().result == Result{win_for(Mark::x), Ending::time});
}

TEST_CASE("the clock waits for a player who left before their first move", "[server]") {
    ApiRoom room(on_the_clock);
    room.watch(bo).ear->hang_up();
    room.server.work();
    room.play({5});
    room.server.pass(60s);
    CHECK((!room.state().result && !room.state().time_left));
    const ApiRoom::Watch back = room.watch(bo);
    CHECK(back.last().time_left == 10s);
    room.play({1, 9});
    back.ear->hang_up();
    room.server.pass(12s);
    CHECK(room.state().result == Result{win_for(Mark::x), Ending::time});
}

TEST_CASE("nobody is charged for the server's downtime", "[server]") {
    ApiRoom room(on_the_clock);
    room.play({5});
    room.server.pass(5s);
    SECTION("when it has stopped") {
        room.server.stop();
        room.server.pass(1h);
        room.server.start();
    }
    SECTION("when it cannot store") {
        room.server.set_disk_full(true);
        CHECK(room.move(bo, 1, 1, 1) == "503 cannot_store");
        CHECK(room.move(ann, 1, 0, 5) == "200");
        CHECK(gist_of(room.server.ask("GET", "api/health")) == "503 cannot_store");
        room.server.pass(60s);
        room.server.set_disk_full(false);
        room.server.pass(1s);
        CHECK(room.server.log() == "tictactoe-server: cannot store: the disk is full\n"
                                   "tictactoe-server: storing again\n");
    }
    room.server.pass(10s);
    room.play({1});
}

TEST_CASE("a room lasts thirty days from its last move, and is then deleted", "[server]") {
    ApiRoom room;
    const auto after = [&](std::chrono::hours time) {
        room.server.stop();
        room.server.pass(time);
        room.server.start();
        return gist_of(room.server.ask("GET", "api/rooms/" + room.id));
    };
    CHECK(after(29 * 24h) == "200");
    room.play({5});
    CHECK(after(30 * 24h - 1h) == "200");
    CHECK(room.post(bo, "react", R"({"reaction": "hello"})") == "200");
    CHECK(after(2h) == "404 no_room");
    room.server.pass(2s);
    std::array stored{server::StoredRoom{room.id}};
    room.server.store().read(stored);
    CHECK(stored[0].text.empty());
}
