// Whatever happens to the real server, no move that it has acknowledged is lost.
#include "support/catch.hpp"
#include "support/running_server.hpp"

#include <csignal>
#include <list>
#include <random>
#include <thread>

#include <sys/resource.h>

using namespace ttt;
using namespace ttt::test;

namespace {

RoomState stored_state(const RunningServer& server, const Duel& duel) {
    return answer_in(Wire(server.port()).ask(duel.path("")).body).state;
}

/// Every room sends its next request at once, again and again, until none is answered.
int play_until_gone(std::uint16_t port, std::vector<Duel>& duels) {
    std::list<Wire> wires;
    while (wires.size() < duels.size()) {
        wires.emplace_back(port);
    }
    int acknowledged = 0;
    for (int before = -1; std::exchange(before, acknowledged) != acknowledged;) {
        for (auto wire = wires.begin(); const Duel& duel : duels) {
            duel.send_next(*wire++);
        }
        for (auto wire = wires.begin(); Duel & duel : duels) {
            const int status = duel.take_answer(*wire++);
            EXPECT(status == 200 || status == 0);
            acknowledged += status == 200 ? 1 : 0;
        }
    }
    return acknowledged;
}

bool comes_to_go_on(const RunningServer& server, Duel& duel) {
    return eventually([&] {
        Wire wire(server.port());
        return duel.go_on(wire) == 200;
    });
}

bool comes_to_show(Wire& stream, const std::function<bool(const RoomState&)>& is_wanted) {
    for (std::string event; !(event = stream.event()).empty();) {
        if (is_wanted(answer_in(event).state)) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("a server that is shot under load loses no acknowledged move", "[durability]") {
    RunningServer server({"--max-requests", "1000000"});
    std::vector<Duel> duels;
    for (Wire wire(server.port()); duels.size() < 32;) {
        duels.emplace_back(wire, static_cast<RuleSet>(duels.size() % 4));
    }
    std::mt19937 chance(1); // NOLINT(bugprone-random-generator-seed): it is to be repeatable.
    int acknowledged = 0;
    for (int shot = 0; shot < repeats(4, 100); ++shot) {
        {
            const std::jthread shooter([&, pause = 50 + chance() % 250] {
                std::this_thread::sleep_for(std::chrono::milliseconds(pause));
                server.process().signal(SIGKILL);
            });
            acknowledged += play_until_gone(server.port(), duels);
        }
        REQUIRE(server.process().finish() == 128 + SIGKILL);
        server.start();
        for (const Duel& duel : duels) {
            REQUIRE(duel.is_kept_in(stored_state(server, duel)));
        }
    }
    CHECK(acknowledged > 0);
}

TEST_CASE("with a full disk the server refuses, says so, and goes on afterwards", "[durability]") {
    RunningServer server;
    Wire wire(server.port());
    Duel duel(wire, RuleSet::ultimate);
    const auto allow = [&](rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        REQUIRE(::prlimit(server.process().id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
    };
    for (int time = 0; time < repeats(1, 20); ++time) {
        REQUIRE(duel.go_on(wire) == 200);
        allow(4000);
        CHECK(duel.go_on(wire) == 503);
        CHECK(wire.ask("api/health").status == 503);
        CHECK(stored_state(server, duel) == duel.state());
        allow(RLIM_INFINITY);
        CHECK(wire.ask("api/health").status == 200);
    }
    CHECK(duel.go_on(wire) == 200);
    CHECK(contains(server.process().errors(), "cannot store"));
    server.stop(SIGKILL);
    server.start();
    CHECK(stored_state(server, duel) == duel.state());
}

TEST_CASE("two servers share a Redis, and outlive each other and it", "[durability]") {
    RunningRedis redis;
    RunningServer first({"--store", redis.url()});
    RunningServer second({"--store", redis.url()});
    CHECK(first.process().errors().empty());
    for (int time = 0; time < repeats(1, 10); ++time) {
        Wire to_first(first.port());
        Wire to_second(second.port());
        Duel duel(to_first, RuleSet::ultimate);
        const auto is_latest = [&](const RoomState& state) {
            return state.game == duel.state().game;
        };
        const auto is_x_here = [](const RoomState& state) {
            return state.guest(Mark::x).is_present;
        };
        Wire stream_of_x(first.port());
        Wire stream_of_o(second.port());
        stream_of_x.request(duel.path("/events"), duel.secret(Mark::x));
        stream_of_o.request(duel.path("/events"), duel.secret(Mark::o));
        CHECK(comes_to_show(stream_of_o, is_x_here));
        for (int move = 0; move < 6; ++move) {
            // The same move through both at once is stored once.
            duel.send_next(to_first);
            duel.send_next(to_second);
            REQUIRE((duel.take_answer(to_first) == 200 && duel.take_answer(to_second) == 200));
            CHECK((comes_to_show(stream_of_x, is_latest) && comes_to_show(stream_of_o, is_latest)));
        }

        first.stop(SIGKILL);
        CHECK(comes_to_show(stream_of_o, std::not_fn(is_x_here)));
        CHECK(duel.go_on(to_second) == 200);
        first.start();

        redis.kill();
        CHECK(duel.go_on(to_second) == 503);
        redis.start();
        CHECK(comes_to_go_on(first, duel));
        CHECK((duel.state().game.length() == 8 && comes_to_show(stream_of_o, is_latest)));
    }
    CHECK(second.stop(SIGTERM) == 0);
}

TEST_CASE("a Redis that can lose moves is pointed out", "[durability]") {
    const RunningRedis redis(false);
    RunningServer server({"--store", redis.url()});
    CHECK(contains(server.process().errors(), "appendfsync always"));
}
