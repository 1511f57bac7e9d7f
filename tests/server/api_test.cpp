#include "room/link.hpp"
#include "support/api_room.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

TEST_CASE("a room has two seats, and looking takes none", "[server]") {
    RoomServer server;
    const std::string terms =
        R"({"rules": "ultimate", "name": "Ann", "letter": "o", "best_of": 3})";
    const Delivery made = server.ask("POST", "api/rooms", ann, terms);
    const RoomAnswer room = answer_in(made.bytes);
    CHECK((made.status == 201 && room.seat == Mark::o && is_room_id(room.state.id)));
    CHECK(contains(made.bytes, R"("x":null)"));
    CHECK(server.ask("POST", "api/rooms", ann, terms).bytes == made.bytes);

    const std::string path = "api/rooms/" + room.state.id;
    CHECK(gist_of(server.ask("GET", path, bo)) == "200");
    CHECK(answer_in(server.ask("POST", path + "/join", ann).bytes).state == room.state);
    for (int time = 0; time < 2; ++time) {
        CHECK(answer_in(server.ask("POST", path + "/join", bo).bytes).seat == Mark::x);
    }
    CHECK(gist_of(server.ask("POST", path + "/join", stranger)) == "409 full");
    std::string shouted = room.state.id;
    std::ranges::transform(shouted, shouted.begin(), ::toupper);
    CHECK(server.state_of(shouted).is_full());
}

TEST_CASE("a move is refused with its cause, and a repeat changes nothing", "[server]") {
    ApiRoom room;
    CHECK(room.move("", 1, 0, 5) == "401 no_secret");
    CHECK(room.move("abc", 1, 0, 5) == "401 no_secret");
    CHECK(room.move(stranger, 1, 0, 5) == "403 no_seat");
    CHECK(room.move(bo, 1, 0, 5) == "409 out_of_turn");
    CHECK(room.move(ann, 2, 0, 5) == "409 out_of_date");
    CHECK(room.move(ann, 1, 1, 5) == "409 out_of_date");
    for (const int nowhere : {0, -5, 10, 55}) {
        CHECK(room.move(ann, 1, 0, nowhere) == "409 illegal");
    }
    room.play({5, 1});
    const RoomState before = room.state();
    CHECK(room.move(ann, 1, 0, 5) == "200");
    CHECK(room.state() == before);
    CHECK(room.move(ann, 1, 0, 6) == "409 out_of_date");
    CHECK(room.move(bo, 1, 0, 5) == "409 out_of_date");
    CHECK(room.move(ann, 1, 2, 1) == "409 illegal");
    CHECK(ApiRoom(R"({"rules": "classic"})", false).move(ann, 1, 0, 5) == "409 not_begun");
}

TEST_CASE("a malformed request is told which field is wrong", "[server]") {
    ApiRoom room;
    const auto [body, cause] = GENERATE(table<std::string, std::string>({
        {"", "rules"},
        {"rules=classic", "JSON"},
        {"[]", "JSON"},
        {R"({"rules": "chess"})", "classic, "},
        {R"({"rules": "classic", "best_of": 4})", "best_of"},
        {R"({"rules": "classic", "clock": -1})", "clock"},
        {R"({"rules": "classic", "clock": 1.5})", "clock"},
        {R"({"rules": "classic", "letter": "z"})", "letter"},
        {R"({"rules": "classic", "name": 7})", "name"},
    }));
    const Delivery answer = room.server.ask("POST", "api/rooms", bo, body);
    CHECK((gist_of(answer) == "400 malformed" && contains(answer.bytes, cause)));
}

TEST_CASE("paths and methods that are not the API's are refused", "[server]") {
    ApiRoom room;
    RoomServer& server = room.server;
    CHECK(gist_of(server.ask("GET", "api/rooms/nosuchroom12")) == "404 no_room");
    CHECK(gist_of(server.ask("GET", "api/rooms/x")) == "404 no_room");
    CHECK(gist_of(server.ask("POST", "api/rooms/" + room.id + "/create", ann)) == "404 no_path");
    CHECK(gist_of(server.ask("GET", "api/rooms/" + room.id + "/join", ann)) == "405 wrong_method");
    CHECK(gist_of(server.ask("GET", "api/rooms")) == "405 wrong_method");
    CHECK(gist_of(server.ask("GET", "api/health")) == "200");
}

TEST_CASE("a rematch takes both, and keeps the score", "[server]") {
    ApiRoom room;
    CHECK(room.post(ann, "rematch", R"({"game": 1})") == "409 illegal");
    room.play({1, 4, 2, 5, 3});
    CHECK(room.move(bo, 1, 5, 6) == "409 out_of_date");
    CHECK(room.move(ann, 1, 4, 3) == "200");
    CHECK(room.post(bo, "resign", R"({"game": 1})") == "409 out_of_date");
    for (const std::string& secret : {ann, ann}) {
        CHECK(room.post(secret, "rematch", R"({"game": 1})") == "200");
    }
    CHECK((room.state().number == 1 && room.state().guest(Mark::x).wants_rematch));
    for (const std::string& secret : {bo, bo, ann}) {
        CHECK(room.post(secret, "rematch", R"({"game": 1})") == "200");
    }
    const RoomState second = room.state();
    CHECK((second.number == 2 && second.game.first() == Mark::o && !second.result));
    CHECK_FALSE(second.guest(Mark::x).wants_rematch);
    for (int time = 0; time < 2; ++time) {
        CHECK(room.post(ann, "resign", R"({"game": 2})") == "200");
    }
    CHECK(room.state().result == Result{win_for(Mark::o), Ending::resignation});
    CHECK((room.state().guest(Mark::x).wins == 1 && room.state().guest(Mark::o).wins == 1));
}

TEST_CASE("a draw takes both, and is offered once between two moves", "[server]") {
    ApiRoom room;
    room.play({5});
    CHECK(room.about(bo, Verb::accept, Offer::draw) == "409 out_of_date");
    CHECK(room.about(ann, Verb::offer, Offer::draw) == "200");
    CHECK(room.about(ann, Verb::accept, Offer::draw) == "409 out_of_date");
    CHECK(room.about(bo, Verb::decline, Offer::draw) == "200");
    CHECK(room.about(ann, Verb::offer, Offer::draw) == "409 offered_already");
    CHECK(room.about(bo, Verb::offer, Offer::draw) == "200");
    room.play({1});
    CHECK_FALSE(room.state().guest(Mark::o).offer);
    CHECK(room.about(ann, Verb::offer, Offer::draw) == "200");
    CHECK(room.about(bo, Verb::accept, Offer::draw) == "200");
    CHECK(room.state().result == Result{Outcome::draw, Ending::agreement});
    CHECK(room.state().draws == 1);
}

TEST_CASE("a move that was taken back does not return with a late repeat", "[server]") {
    ApiRoom room;
    CHECK(room.about(ann, Verb::offer, Offer::takeback) == "409 illegal");
    const std::string first = R"({"game": 1, "ply": 0, "takebacks": 0, "move": 5})";
    CHECK(room.post(ann, "move", first) == "200");
    room.play({1});
    CHECK(room.about(ann, Verb::offer, Offer::takeback) == "200");
    CHECK(room.about(bo, Verb::accept, Offer::takeback) == "200");
    CHECK(room.state().game.length() == 0);
    CHECK(room.post(ann, "move", first) == "409 out_of_date");
}

TEST_CASE("a reaction is one of the few, and counts once", "[server]") {
    ApiRoom room;
    CHECK(room.post(ann, "react", R"({"reaction": "meet me"})") == "400 malformed");
    for (int time = 0; time < 2; ++time) {
        CHECK(room.post(ann, "react", R"({"reaction": "wow", "number": 1})") == "200");
    }
    CHECK((room.state().guest(Mark::x).emote == Emote::wow &&
           room.state().guest(Mark::x).emotes == 1));
}

TEST_CASE("a stream has each change, and its seat is present while any is open", "[server]") {
    ApiRoom room;
    const ApiRoom::Watch onlooker = room.watch();
    const auto is_ann_there = [&] { return onlooker.last().guest(Mark::x).is_present; };
    CHECK_FALSE(is_ann_there());
    const std::array tabs{room.watch(ann), room.watch(ann)};
    room.play({5});
    CHECK((onlooker.last() == room.state() && tabs[1].last() == room.state()));
    for (const ApiRoom::Watch& tab : tabs) {
        CHECK(is_ann_there());
        tab.ear->hang_up();
        room.server.work();
    }
    CHECK_FALSE(is_ann_there());
    CHECK_FALSE(contains(*onlooker.text, ann));
    room.server.pass(heartbeat_interval + 1s);
    CHECK(onlooker.text->ends_with("\n\n:\n\n"));

    room.watch(bo);
    room.server.stop();
    room.server.start();
    CHECK_FALSE(room.state().guest(Mark::o).is_present);
}

TEST_CASE("each limit refuses only past its number", "[server]") {
    RoomServer server({.requests_a_second = 2, .rooms_a_day = 2, .streams = 1, .rooms = 3});
    const auto create = [&](char letter) {
        return server.ask("POST", "api/rooms", std::string(32, letter), R"({"rules": "misere"})");
    };
    const std::string events = "api/rooms/" + answer_in(create('1').bytes).state.id + "/events";
    CHECK(gist_of(create('2')) == "201");
    CHECK(contains(create('3').bytes, "too many rooms today"));
    server.stop();
    server.pass(24h);
    server.start();
    CHECK(gist_of(create('3')) == "201");
    CHECK(contains(create('4').bytes, "all the rooms that it can hold"));

    const ApiRoom::Watch first;
    server.take({"GET", events}, first.ear);
    CHECK(contains(*first.text, "data:"));
    CHECK(contains(server.ask("GET", events).bytes, "too many streams"));

    server.pass(10s);
    int answered = 0;
    while (answered < 100 && server.ask("GET", "api/health").status == 200) {
        ++answered;
    }
    CHECK(answered == 20);
}
