#include "room/json.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

const std::string least_state =
    R"({"room": "k7f2q9xw4m", "revision": 7, "rules": "classic", "game": 1, "first": "x",
        "moves": [5, 1, 9], "result": null, "x": {"name": "Ann", "present": true, "wins": 0},
        "o": {"name": "", "present": false, "wins": 0}})";

std::string least_state_with(const std::string& part, const std::string& instead) {
    return std::string(least_state).replace(least_state.find(part), part.size(), instead);
}

} // namespace

TEST_CASE("a state needs only its first fields, and survives being written", "[room]") {
    const RoomState state = answer_in(least_state).state;
    CHECK((state.game.length() == 3 && state.guest(Mark::x).name == "Ann" && !state.result));
    CHECK(answer_in(json_of(state)).state == state);
    CHECK(answer_in(least_state_with("\"game\"", "\"later\": [1], \"game\"")).state == state);
}

TEST_CASE("a state that no room can be in is refused", "[room]") {
    const auto [part, instead] = GENERATE(table<std::string, std::string>({
        {"[5, 1, 9]", "[5, 5]"},
        {"[5, 1, 9]", "[55]"},
        {"[5, 1, 9]", "[1, 4, 2, 5, 3]"},
        {"[5, 1, 9]", "[1, 4, 2, 5, 3, 6]"},
        {"[5, 1, 9]", "\"519\""},
        {"null", "\"x\""},
        {"null", "\"x\", \"ending\": \"line\""},
        {"null", "\"nobody\""},
        {"\"classic\"", "\"chess\""},
        {"\"k7f2q9xw4m\"", "\"../../etc/passwd\""},
        {"\"game\": 1", "\"game\": 0"},
        {"\"game\": 1", "\"game\": 1e99"},
        {"\"wins\": 0}}", "\"wins\": -1}}"},
        {"\"o\":", "\"p\":"},
        {"\"Ann\"", "\"\xFF\""},
        {"{", "["},
    }));
    CAPTURE(instead);
    CHECK_THROWS_AS(answer_in(least_state_with(part, instead)), BadJson);
}

TEST_CASE("a name from a server is cleaned like any other", "[room]") {
    const std::string json =
        least_state_with("Ann", "\\u001b[2J\\nAnn\\u202e" + std::string(500, 'n'));
    const std::string name = answer_in(json).state.guest(Mark::x).name;
    CHECK(name.find_first_of("\x1b\n\xE2") == std::string::npos);
    CHECK(name.size() <= 16);
}

TEST_CASE("brackets to any depth are refused, and overflow nothing", "[room]") {
    const std::size_t depth = 100'000;
    const std::string deep = std::string(depth, '[') + std::string(depth, ']');
    CHECK_THROWS_AS(answer_in(least_state_with("[5, 1, 9]", deep)), BadJson);
}

TEST_CASE("each request survives being written", "[room]") {
    const Ply at{2, 5, 1};
    for (const RoomRequest& request : {
             RoomRequest{.verb = Verb::create,
            .name = "Žofia \"Z\"",
            .terms = {RuleSet::ultimate, 3, std::chrono::seconds(10)},
            .letter = Mark::o},
             RoomRequest{.verb = Verb::join, .name = "<b>"},
             RoomRequest{Verb::move, at, parse_digits("57")},
             RoomRequest{.verb = Verb::decline, .at = at, .offer = Offer::takeback},
             RoomRequest{.verb = Verb::react, .emote = Emote::good_game, .emote_number = 4},
             RoomRequest{Verb::rematch, {2}},
         }) {
        CHECK(request_in(request.verb, json_of(request)) == request);
    }
}
