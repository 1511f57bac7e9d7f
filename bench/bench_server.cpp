// The real server on SQLite, with its clients on the same machine.
#include "bench.hpp"
#include "support/running_server.hpp"

#include <deque>
#include <thread>

#include <poll.h>
#include <sys/resource.h>

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// A room in which each side has a stream, and one request at a time is under way.
struct BusyRoom {
    explicit BusyRoom(std::uint16_t port) : wire(port), duel(wire, RuleSet::ultimate) {
        for (const Mark seat : every<Mark>()) {
            streams.emplace_back(port).request(duel.path("/events"), duel.secret(seat));
            streams.back().event();
        }
        streams.front().event();
    }

    Wire wire;
    Duel duel;
    std::deque<Wire> streams;
    Clock::time_point sent_at;
};

struct Load {
    std::size_t moves = 0;
    std::vector<double> delays_ms;
};

/// Requests go out on time, however late the answers are, and are timed from when they were due.
Load play(std::deque<BusyRoom>& rooms, int a_second, std::chrono::seconds time) {
    Load load;
    std::deque<BusyRoom*> under_way;
    const Clock::time_point start = Clock::now();
    const auto count = static_cast<std::size_t>(a_second * time.count());
    for (std::size_t sent = 0; sent < count || !under_way.empty();) {
        const Clock::time_point due = start + Clock::duration(1s) * sent / a_second;
        const bool can_send = sent < count && under_way.size() < rooms.size();
        if (can_send && Clock::now() >= due) {
            BusyRoom& room = rooms[sent++ % rooms.size()];
            room.sent_at = due;
            room.duel.send_next(room.wire);
            under_way.push_back(&room);
            continue;
        }
        if (under_way.empty()) {
            std::this_thread::sleep_until(due);
            continue;
        }
        BusyRoom& room = *under_way.front();
        const RoomState& before = room.duel.state();
        const Mark mover = before.game.position().turn();
        Wire& theirs = room.streams[index_of(other(mover))];
        pollfd readable{theirs.socket(), POLLIN, 0};
        const timespec wait{0, std::max<long>(0, (due - Clock::now()) / 1ns)};
        if (can_send && !theirs.has_unread() && ::ppoll(&readable, 1, &wait, nullptr) == 0) {
            continue;
        }
        theirs.event();
        if (!before.result) {
            ++load.moves;
            load.delays_ms.push_back(
                std::chrono::duration<double, std::milli>(Clock::now() - room.sent_at).count());
        }
        room.streams[index_of(mover)].event();
        if (room.duel.take_answer(room.wire) != 200) {
            throw std::runtime_error("the server has refused a move");
        }
        under_way.pop_front();
    }
    std::ranges::sort(load.delays_ms);
    return load;
}

std::deque<BusyRoom> busy_rooms(std::uint16_t port, std::size_t count) {
    std::deque<BusyRoom> rooms;
    while (rooms.size() < count) {
        rooms.emplace_back(port);
    }
    return rooms;
}

} // namespace

void bench_server(Desktop& /*desktop*/) {
    constexpr std::size_t stream_count = 10'000;
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);

    RunningServer server({"--max-requests", "1000000"});
    const Process& process = server.process();
    Wire wire(server.port());
    wire.ask("api/health");
    const double memory_before = process.peak_mebibytes();
    std::deque<Wire> idle;
    while (idle.size() < stream_count) {
        const Duel duel(wire, RuleSet::ultimate);
        for (const Mark seat : every<Mark>()) {
            idle.emplace_back(server.port()).request(duel.path("/events"), duel.secret(seat));
            if (idle.back().event().empty()) {
                throw std::runtime_error("a stream was refused: raise the limit on open files");
            }
        }
    }
    fmt::print("server: {} open streams, {:.1f} kB each\n", stream_count,
               (process.peak_mebibytes() - memory_before) * 1024 * 1.024 / stream_count);

    std::deque<BusyRoom> rooms = busy_rooms(server.port(), 500);
    double processor_before = process.processor_seconds();
    const auto moves_a_processor_second = [&](const Load& load) {
        const double now = process.processor_seconds();
        return static_cast<double>(load.moves) / (now - std::exchange(processor_before, now));
    };
    const Load steady = play(rooms, 1000, 20s);
    fmt::print("server: at 1000 a second, a move reaches the other stream in {:.1f} ms, and in "
               "{:.1f} ms at the 99th percentile; {:.0f} moves for each second of processor time\n",
               median(steady.delays_ms), steady.delays_ms[steady.delays_ms.size() * 99 / 100],
               moves_a_processor_second(steady));
    const Stopwatch stopwatch;
    const Load flat_out = play(rooms, 100'000, 1s);
    fmt::print(
        "server: flat out, {:.0f} moves a second; {:.0f} for each second of processor time\n",
        static_cast<double>(flat_out.moves) / stopwatch.milliseconds() * 1000,
        moves_a_processor_second(flat_out));
}

} // namespace ttt::test
