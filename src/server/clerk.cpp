// Reads the rooms, changes them in memory, and writes those that changed, all together.
#include "server/clerk.hpp"

#include "room/json.hpp"
#include "server/room_text.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace ttt::server {

struct Clerk::OpenRoom {
    std::int64_t stored_revision;
    std::optional<Room> room;
    /// It is left as it is, for the release that can read it.
    bool is_unreadable;
    Places errands;
};

Batch Clerk::work(std::vector<Errand> errands, Date now) {
    // Each round at least one server gets its change in.
    constexpr int most_rounds = 20;
    Batch batch{std::move(errands)};
    batch.receipts.resize(batch.errands.size());
    Places wanted(batch.errands.size());
    std::iota(wanted.begin(), wanted.end(), 0);
    try {
        if (!beaten_at_ || std::chrono::abs(now - *beaten_at_) >= Pulse::interval) {
            beat(now);
            // Nobody may be trying to write, and so nothing else would show that it can again.
            if (is_in_trouble_ && wanted.empty()) {
                store_.write({});
                note_trouble("");
            }
        }
        for (int round = 0; round < most_rounds && !wanted.empty(); ++round) {
            wanted = attempt(batch, wanted, now);
        }
    } catch (const std::runtime_error& error) {
        beaten_at_.reset();
        note_trouble(error.what());
    }
    answer_unstored(batch, wanted, now);
    batch.touches_all = std::exchange(touches_all_, false);
    return batch;
}

void Clerk::beat(Date now) {
    const Pulse before = std::exchange(pulse_, store_.beat(now));
    beaten_at_ = now;
    skew_ = pulse_.now - now;
    // While nothing can be stored, looking at every room would only fail once more.
    touches_all_ = touches_all_ ||
                   (!is_in_trouble_ && (pulse_.up_since != before.up_since ||
                                        !std::ranges::includes(pulse_.servers, before.servers)));
}

std::vector<Clerk::OpenRoom> Clerk::open_rooms(const Batch& batch, const Places& wanted, Date now) {
    std::map<std::string_view, Places> by_room;
    for (const std::size_t place : wanted) {
        if (const Errand& errand = batch.errands[place]; errand.kind != Errand::Kind::health) {
            by_room[errand.room].push_back(place);
        }
    }
    std::vector<StoredRoom> stored;
    stored.reserve(by_room.size());
    for (const auto& [id, places] : by_room) {
        stored.push_back({std::string(id)});
    }
    store_.read(stored);
    std::vector<OpenRoom> rooms;
    for (const StoredRoom& one : stored) {
        std::optional<Room> room = one.revision == 0 ? std::nullopt : room_in(one.text);
        const bool is_unreadable = one.revision != 0 && !room;
        if (room && room->expires_at() < now + skew_) {
            room.reset();
        }
        rooms.push_back({one.revision, std::move(room), is_unreadable, std::move(by_room[one.id])});
    }
    return rooms;
}

Clerk::Places Clerk::attempt(Batch& batch, const Places& wanted, Date now) {
    std::vector<OpenRoom> rooms = open_rooms(batch, wanted, now);
    const auto names_a_stranger = [this](const OpenRoom& open) {
        return open.room &&
               std::ranges::any_of(open.room->places.values, [this](const auto& place) {
                   return !std::ranges::includes(pulse_.servers, place.servers);
               });
    };
    // It may have started since the last beat.
    if (beaten_at_ != now && std::ranges::any_of(rooms, names_a_stranger)) {
        beat(now);
    }
    std::vector<RoomUpdate> updates;
    std::vector<const Places*> behind_updates;
    for (OpenRoom& open : rooms) {
        const auto& [stored_revision, room, is_unreadable, errands] = open;
        for (const std::size_t place : errands) {
            batch.receipts[place] =
                is_unreadable ? Receipt{Denied{Denial::cannot_store, "This room cannot be read."}}
                              : run(batch.errands[place], open, now);
        }
        if (room && room->state.revision != stored_revision) {
            const std::string& json = batch.receipts[errands.back()].room.value().json;
            updates.push_back({{room->state.id, room->state.revision, text_of(*room, json)},
                               stored_revision,
                               room->expires_at()});
            behind_updates.push_back(&errands);
        }
    }
    const bool checks_health = std::ranges::any_of(wanted, [&](std::size_t place) {
        return batch.errands[place].kind == Errand::Kind::health;
    });
    Places again;
    if (checks_health || !updates.empty()) {
        const std::vector<bool> are_written = store_.write(updates);
        note_trouble("");
        for (std::size_t i = 0; i < updates.size(); ++i) {
            if (!are_written[i]) {
                again.insert(again.end(), behind_updates[i]->begin(), behind_updates[i]->end());
            }
        }
    }
    return again;
}

/// A room can still be looked at, and a repeat is still one.
void Clerk::answer_unstored(Batch& batch, const Places& wanted, Date now) try {
    for (const std::size_t place : wanted) {
        batch.receipts[place] = {Denied{Denial::cannot_store}};
    }
    for (const OpenRoom& open :
         wanted.empty() ? std::vector<OpenRoom>() : open_rooms(batch, wanted, now)) {
        for (const std::size_t place : open.errands) {
            const Errand& errand = batch.errands[place];
            if (!open.room || errand.kind == Errand::Kind::presence) {
                continue;
            }
            Room trial = *open.room;
            std::optional<Denied> denied = errand.request.verb == Verb::create
                                               ? std::nullopt
                                               : trial.obey(errand.request, errand.key, now);
            if (trial == open.room) {
                batch.receipts[place] = {std::move(denied), trial.seat_of(errand.key),
                                         snapshot_of(trial, now)};
            }
        }
    }
} catch (const std::runtime_error& error) {
    note_trouble(error.what());
}

Receipt Clerk::run(const Errand& errand, OpenRoom& open, Date now) {
    std::optional<Room>& room = open.room;
    const std::optional<Room> before = room;
    if (!room && errand.request.verb != Verb::create) {
        return {Denied{Denial::no_room}};
    }
    if (!room && pulse_.rooms >= most_rooms_) {
        return {Denied{Denial::too_many, "This server has all the rooms that it can hold."}};
    }
    if (!room) {
        room = Room::opened(errand.room, errand.request, errand.key, now + skew_);
        room->state.revision = open.stored_revision;
        ++pulse_.rooms;
    }
    std::optional<Denied> denied = change(errand, *room, now + skew_);
    room->state.revision += room == before ? 0 : 1;
    return {std::move(denied), room->seat_of(errand.key), snapshot_of(*room, now)};
}

std::optional<Denied> Clerk::change(const Errand& errand, Room& room, Date now) const {
    room.forget_all_but(pulse_.servers);
    room.keep_time(errand.received_at + skew_, pulse_.up_since);
    const std::optional<Mark> seat = room.seat_of(errand.key);
    if (errand.kind == Errand::Kind::presence) {
        for (const Mark mark : every<Mark>()) {
            room.set_present(mark, store_.self(), errand.seats_here[mark]);
        }
    } else if (errand.request.verb == Verb::events && seat) {
        room.set_present(*seat, store_.self(), true);
        room.welcome_back(*seat, now);
    } else if (errand.request.verb != Verb::create) {
        return room.obey(errand.request, errand.key, now);
    }
    return std::nullopt;
}

Snapshot Clerk::snapshot_of(const Room& room, Date now) const {
    using std::chrono::milliseconds;
    Snapshot snapshot{.revision = room.state.revision, .deadline = room.deadline(pulse_.up_since)};
    RoomState state = room.state;
    if (snapshot.deadline) {
        const Date due = *snapshot.deadline - skew_;
        state.time_left = std::clamp<milliseconds>(due - now, milliseconds(0), state.terms.clock);
        snapshot.look_at = due + Room::lag;
    }
    snapshot.json = json_of(state);
    for (const Mark mark : every<Mark>()) {
        snapshot.seats_here[mark] = room.places[mark].servers.contains(store_.self());
    }
    return snapshot;
}

void Clerk::note_trouble(std::string_view cause) {
    if (std::exchange(is_in_trouble_, !cause.empty()) != !cause.empty()) {
        log_ << "tictactoe-server: " << (is_in_trouble_ ? "cannot store: " : "storing again")
             << cause << '\n';
        touches_all_ = touches_all_ || !is_in_trouble_;
    }
}

} // namespace ttt::server
