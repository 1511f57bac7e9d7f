// Each is a fact of the topic "seat". docs/files.md has their form.
#include "live/tickets.hpp"

#include "rules/notation.hpp"

#include <fmt/core.h>

#include <random>

namespace ttt {
namespace {

constexpr int bits_of_number = 16;
static_assert(RoomState::most_games + 1 < 1 << bits_of_number);

std::string move_item(const std::string& room) {
    return room + "-move";
}

std::string moment_in(const RoomState& state) {
    return fmt::format("{} {} {} ", state.number, state.takebacks, state.game.length());
}

} // namespace

std::string new_secret() {
    std::random_device source;
    std::uniform_int_distribution<std::uint64_t> bits;
    return fmt::format("{:016x}{:016x}", bits(source), bits(source));
}

GameId id_of_game(std::string_view room, int number) {
    Seed mixed{};
    for (const char letter : room) {
        mixed = derive(mixed, static_cast<unsigned char>(letter));
    }
    const std::int64_t high = id_from_bits(static_cast<std::uint64_t>(mixed)) >> bits_of_number;
    return GameId{(high << bits_of_number) + number};
}

bool is_game_of(std::string_view room, GameId game) {
    return static_cast<std::int64_t>(game) >> bits_of_number ==
           static_cast<std::int64_t>(id_of_game(room, 0)) >> bits_of_number;
}

Fact fact_of(PlayerId player, const Ticket& ticket) {
    return {player, Topic::seat, ticket.link.room, ticket.secret + ' ' + ticket.link.server};
}

std::optional<Ticket> ticket_for(const Profile& profile, const std::string& room) {
    const std::string value = profile.value(Topic::seat, room);
    const std::size_t space = value.find(' ');
    const std::optional<std::string> server =
        space == value.npos ? std::nullopt : server_address(value.substr(space + 1));
    return server && is_room_id(room)
               ? std::optional(Ticket{{*server, room}, value.substr(0, space)})
               : std::nullopt;
}

std::optional<Ticket> ticket_for(const Profile& profile, GameId game) {
    for (const Fact& fact : profile.progress.facts()) {
        if (fact.topic == Topic::seat && is_game_of(fact.item, game)) {
            return ticket_for(profile, fact.item);
        }
    }
    return std::nullopt;
}

/// It starts with the revision, since of two values the greater is kept.
Fact fact_of(PlayerId player, const RoomState& state, Move move) {
    return {player, Topic::seat, move_item(state.id),
            fmt::format("{:015} {}{}", state.revision, moment_in(state), to_digits(move))};
}

std::optional<Move> unsent_move(const Profile& profile, const RoomState& state) {
    const std::string value = profile.value(Topic::seat, move_item(state.id));
    const std::string_view rest = std::string_view(value).substr(value.find(' ') + 1);
    const std::string moment = moment_in(state);
    return rest.starts_with(moment) ? parse_digits(rest.substr(moment.size())) : std::nullopt;
}

} // namespace ttt
