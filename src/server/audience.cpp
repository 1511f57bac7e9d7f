// A room is here while it has a stream, or while the store still says that it has.
#include "server/audience.hpp"

namespace ttt::server {
namespace {

std::string event_of(const Snapshot& room) {
    return "data: " + room.json + "\n\n";
}

Per<Mark, bool> seats_with(const Per<Mark, std::size_t>& streams) {
    return {{streams[Mark::x] > 0, streams[Mark::o] > 0}};
}

} // namespace

void Audience::expect(const Errand& errand) {
    ++rooms_.try_emplace(errand.room, Watched{.beaten_at = errand.received_at})
          .first->second.awaited;
    streams_.add(errand.address);
}

void Audience::take(const Errand& errand, const Receipt& receipt, Date now) {
    now_ = now;
    const auto room = rooms_.find(errand.room);
    if (room == rooms_.end()) {
        return;
    }
    Watched& watched = room->second;
    if (const std::optional<Snapshot>& state = receipt.room) {
        if (state->revision != watched.last.revision || state->deadline != watched.last.deadline) {
            const std::string event = event_of(*state);
            for (const Watcher& watcher : watched.watchers) {
                watcher.stream->send(event);
            }
        }
        watched.last = {state->revision, "", state->deadline, state->look_at, state->seats_here};
    } else if (receipt.denied && receipt.denied->denial == Denial::no_room) {
        // They find out why when they come back.
        for (const Watcher& watcher : watched.watchers) {
            streams_.remove(watcher.address);
        }
        watched = {.awaited = watched.awaited};
    }
    const bool is_for_stream = errand.request.verb == Verb::events;
    watched.awaited -= is_for_stream || !errand.caller ? 1 : 0;
    if (!errand.caller) {
        const bool is_overdue = watched.last.look_at && now >= *watched.last.look_at;
        watched.rests_until = receipt.denied || is_overdue ? now + Room::lag : Date();
    } else if (is_for_stream && receipt.denied) {
        streams_.remove(errand.address);
    } else if (is_for_stream) {
        add(watched, errand, receipt);
    }
    tend(room);
}

void Audience::add(Watched& watched, const Errand& errand, const Receipt& receipt) {
    const auto watcher =
        watched.watchers.insert(watched.watchers.end(), {nullptr, receipt.seat, errand.address});
    if (receipt.seat) {
        ++watched.streams_of_seat[*receipt.seat];
    }
    watcher->stream = errand.caller->start_stream([this, watcher, id = errand.room] {
        const auto room = rooms_.find(id);
        if (watcher->seat) {
            --room->second.streams_of_seat[*watcher->seat];
        }
        streams_.remove(watcher->address);
        room->second.watchers.erase(watcher);
        tend(room);
    });
    watcher->stream->send(event_of(receipt.room.value()));
}

void Audience::look_again(const std::optional<std::string>& room, Date now) {
    now_ = now;
    const auto [first, end] =
        room ? rooms_.equal_range(*room) : std::pair(rooms_.begin(), rooms_.end());
    for (auto one = first; one != end; ++one) {
        send_errand(one, Errand::Kind::request);
    }
}

void Audience::tick(Date now) {
    now_ = now;
    for (auto room = rooms_.begin(); room != rooms_.end();) {
        // Each room at its own moment, so that they do not all hold up the same move.
        if (Watched& watched = room->second;
            std::chrono::abs(now - watched.beaten_at) >= heartbeat_interval) {
            watched.beaten_at = now;
            for (const Watcher& watcher : watched.watchers) {
                watcher.stream->send(":\n\n");
            }
        }
        tend(room++);
    }
}

void Audience::send_errand(Rooms::iterator room, Errand::Kind kind) {
    ++room->second.awaited;
    submit_({.kind = kind,
             .room = room->first,
             .received_at = now_,
             .seats_here = seats_with(room->second.streams_of_seat)});
}

void Audience::tend(Rooms::iterator room) {
    const Watched& watched = room->second;
    if (watched.awaited > 0 || now_ < watched.rests_until) {
        return;
    }
    if (seats_with(watched.streams_of_seat) != watched.last.seats_here) {
        send_errand(room, Errand::Kind::presence);
    } else if (watched.watchers.empty()) {
        rooms_.erase(room);
    } else if (watched.last.look_at && now_ >= *watched.last.look_at) {
        send_errand(room, Errand::Kind::request);
    }
}

} // namespace ttt::server
