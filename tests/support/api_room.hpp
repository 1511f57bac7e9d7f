// A room on a RoomServer, played as curl would play it.
#pragma once

#include "room/json.hpp"
#include "support/catch.hpp"
#include "support/room_server.hpp"

#include <fmt/core.h>

namespace ttt::test {

inline const std::string ann(32, 'a');
inline const std::string bo(32, 'b');
inline const std::string stranger(32, 'c');

/// "200", or "409 out_of_turn".
inline std::string gist_of(const Delivery& answer) {
    const std::optional<Denial> denial = denial_in(answer.bytes);
    return std::to_string(answer.status) + (denial ? ' ' + std::string(name_of(*denial)) : "");
}

/// Ann is X. Bo has joined, unless `is_joined` says otherwise.
struct ApiRoom {
    explicit ApiRoom(const std::string& terms = R"({"rules": "classic", "name": "Ann"})",
                     bool is_joined = true)
        : id(answer_in(server.ask("POST", "api/rooms", ann, terms).bytes).state.id) {
        if (is_joined) {
            REQUIRE(post(bo, "join", R"({"name": "Bo"})") == "200");
        }
    }

    RoomState state() { return server.state_of(id); }

    /// Checks that a refusal changes nothing.
    std::string post(const std::string& secret, const std::string& verb, const std::string& body) {
        const std::int64_t before = state().revision;
        const Delivery answer = server.ask("POST", "api/rooms/" + id + '/' + verb, secret, body);
        CHECK((answer.status == 200 || state().revision == before));
        return gist_of(answer);
    }
    std::string move(const std::string& secret, int game, std::size_t ply, int place) {
        return post(secret, "move",
                    fmt::format(R"({{"game": {}, "ply": {}, "move": {}}})", game, ply, place));
    }
    void play(std::initializer_list<int> places) {
        for (const int place : places) {
            const RoomState now = state();
            const std::string& secret = now.game.position().turn() == Mark::x ? ann : bo;
            REQUIRE(move(secret, now.number, now.game.length(), place) == "200");
        }
    }
    /// Makes or answers an offer, as the game stands.
    std::string about(const std::string& secret, Verb verb, Offer offer) {
        return post(secret, std::string(name_of(verb)),
                    json_of(RoomRequest{.verb = verb, .at = Ply::of(state()), .offer = offer}));
    }

    struct Watch {
        RoomState last() const { return answer_in(text->substr(text->rfind("data:") + 5)).state; }

        std::shared_ptr<std::string> text = std::make_shared<std::string>();
        std::shared_ptr<Ear> ear =
            std::make_shared<Ear>([all = text](const Delivery& more) { *all += more.bytes; });
    };
    Watch watch(const std::string& secret = "") {
        Watch made;
        server.take({"GET", "api/rooms/" + id + "/events", "Bearer " + secret}, made.ear);
        return made;
    }

    RoomServer server;
    std::string id;
};

} // namespace ttt::test
