// What can be asked of a room, and why it may be refused.
#pragma once

#include "room/state.hpp"

namespace ttt {

/// From `events` on, each is spelled as the last part of its path.
enum class Verb : std::uint8_t {
    create,
    look,
    events,
    join,
    move,
    resign,
    rematch,
    offer,
    accept,
    decline,
    react
};
template <>
inline constexpr auto enum_names<Verb> = spelled("create", "look", "events", "join", "move",
                                                 "resign", "rematch", "offer", "accept", "decline",
                                                 "react");

constexpr bool only_reads(Verb verb) {
    return verb == Verb::look || verb == Verb::events;
}

constexpr bool is_about_an_offer(Verb verb) {
    return verb == Verb::offer || verb == Verb::accept || verb == Verb::decline;
}

/// The moment that a request is meant for, so that one which comes late or twice does no harm.
struct Ply {
    int game = 1;
    /// How many have been made.
    std::size_t moves = 0;
    std::optional<int> takebacks{};

    static Ply of(const RoomState& state) {
        return {state.number, state.game.length(), state.takebacks};
    }
    bool is_in_line_of(const RoomState& state) const {
        return game == state.number && takebacks.value_or(state.takebacks) == state.takebacks;
    }
    bool is_now_in(const RoomState& state) const {
        return is_in_line_of(state) && moves == state.game.length() && !state.result;
    }
    bool operator==(const Ply&) const = default;
};

/// Each verb uses only some of these.
struct RoomRequest {
    Verb verb = Verb::look;
    Ply at{};
    /// Nothing for a number that is no place on any board.
    std::optional<Move> move{};
    Offer offer = Offer::draw;
    Emote emote = Emote::hello;
    /// What `Guest::emotes` is to become.
    std::optional<int> emote_number{};
    std::string name{};
    Terms terms{};
    Mark letter = Mark::x;

    bool operator==(const RoomRequest&) const = default;
};

enum class Denial : std::uint8_t {
    malformed,
    no_secret,
    no_seat,
    no_room,
    no_path,
    wrong_method,
    full,
    not_begun,
    illegal,
    out_of_turn,
    out_of_date,
    offered_already,
    too_large,
    too_many,
    cannot_store
};
template <>
inline constexpr auto enum_names<Denial> = spelled("malformed", "no_secret", "no_seat", "no_room",
                                                   "no_path", "wrong_method", "full", "not_begun",
                                                   "illegal", "out_of_turn", "out_of_date",
                                                   "offered_already", "too_large", "too_many",
                                                   "cannot_store");

/// What a request that succeeds is answered with.
struct RoomAnswer {
    RoomState state;
    /// The asker's, after `create` and `join`.
    std::optional<Mark> seat{};
    /// Where anyone reaches the server, and where others on its network do. Either may be empty.
    std::string site{};
    std::string household{};
};

/// A stream that has nothing to tell says so this often.
inline constexpr std::chrono::seconds heartbeat_interval{10};

} // namespace ttt
