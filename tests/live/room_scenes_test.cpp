#include "support/catch.hpp"
#include "support/two_stages.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

TEST_CASE_METHOD(TwoStages, "two friends go from the menu to a match, and into the records",
                 "[live]") {
    open_host({});
    click(*host, {"two-players", "where/1", "own-name"});
    host->act({Text{Text::Kind::typed, "<b>Ann</b>"}, Device::keyboard});
    click(*host, {"done", "length", "length"});
    CHECK(host_line.requests().empty());
    click(*host, {"start"});
    CHECK((host->scene() == "invite" && host->shows("rooms.test/#room-")));

    open_guest({});
    CHECK((guest->shows("Connect to rooms.test?") && guest_line.requests().empty()));
    click(*guest, {"connect"});
    CHECK((guest->shows("<b>Ann</b> invites you") && guest->shows("Best of 3")));
    CHECK(host->scene() == "invite");
    click(*guest, {"join"});
    CHECK((host->shows("Here") && host->logged("friend ") == "here"));

    guest->type("9");
    play(*host, "14253");
    CHECK(guest->logged("move ") == "X 1,O 4,X 2,O 5,X 3");
    click(*host, {"again"});
    CHECK((host->shows("Waiting…") && guest->shows("is ready for the next game")));
    click(*guest, {"again"});
    play(*guest, "142596");
    for (Stage* const stage : {&*host, &*guest}) {
        CHECK(stage->logged("match ") == "X");
        CHECK((stage->games().size() == 2 && stage->unfinished().empty()));
    }
    click(*guest, {"review"});
    CHECK(guest->scene() == "review");
}

TEST_CASE_METHOD(TwoStages, "an own move shows at once, and the coach stays out", "[live]") {
    begin({"--invite"});
    host_line.set_cut(true);
    host->type("5");
    CHECK((host->logged("move ") == "X 5" && guest->logged("move ").empty()));
    pass(9s);
    CHECK((host->shows("rooms.test does not answer. Reconnecting…") && guest->shows("Away")));
    host_line.set_cut(false);
    pass(10s);
    CHECK(host->logged("connection ") == "lost,back");
    CHECK((host->logged("move ") == "X 5" && guest->logged("move ") == "X 5"));
    guest->press(Command::hint);
    CHECK((guest->scene() == "react" && guest->logged("hint").empty()));
    click(*guest, {"emote/2"});
    CHECK(host->shows("Wow!"));
    pass(5s);
    CHECK_FALSE(host->shows("Wow!"));
}

TEST_CASE_METHOD(TwoStages, "offers are made, answered and declined", "[live]") {
    begin({"--invite"});
    play(*host, "51");
    host->press(Command::undo);
    pass();
    CHECK(guest->shows("X asks to take a move back."));
    guest->press(Command::redo);
    pass();
    CHECK((!host->logged("undo").empty() && !guest->logged("undo").empty()));
    play(*host, "7");
    click(*guest, {"back"});
    CHECK((!guest->shows("Share") && !guest->shows("Discard") && !guest->shows("Restart")));
    click(*guest, {"draw"});
    CHECK(host->shows("O offers a draw."));
    host->press(Command::undo);
    pass();
    CHECK(guest->shows("X says no."));
    click(*host, {"back", "draw"});
    guest->press(Command::redo);
    pass(3s);
    CHECK((host->shows("A draw was agreed.") && guest->logged("result ") == "draw"));
    click(*host, {"again"});
    click(*guest, {"again", "back", "resign", "resign"});
    CHECK(host->logged("result ") == "draw,X");
}

TEST_CASE_METHOD(TwoStages, "only the server ends a game on time, under a menu too", "[live]") {
    begin({"--invite", "--clock", "5"});
    play(*host, "519");
    click(*guest, {"back"});
    server.stop();
    pass(20s);
    CHECK(host->logged("result ").empty());
    server.start();
    pass(7s);
    CHECK(host->logged("result ").empty());
    pass(4s);
    CHECK((host->logged("result ") == "X" && guest->scene() == "result"));
}

TEST_CASE_METHOD(TwoStages, "no screen hides a game that begins or ends, or an offer", "[live]") {
    begin({"--invite"});
    play(*host, "14253");
    click(*host, {"again", "review"});
    click(*guest, {"again"});
    CHECK(host->scene() == "playing");
    click(*host, {"hint"});
    click(*guest, {"back", "draw"});
    CHECK(host->shows("O offers a draw."));
    click(*host, {"back", "settings"});
    click(*guest, {"back", "resign", "resign"});
    CHECK(host->scene() == "result");
}

TEST_CASE_METHOD(TwoStages, "Continue returns to a room, and nothing connects before", "[live]") {
    const TempFolder folder;
    open_host({.options = {"--invite"}, .folder = folder.path()});
    open_guest({});
    click(*guest, {"connect", "join"});
    play(*host, "5");
    host.reset();
    guest->type("1");
    const std::size_t before = host_line.requests().size();
    open_host({.folder = folder.path()});
    click(*host, {"records", "all-games"});
    CHECK(host_line.requests().size() == before);
    CHECK_FALSE(host->shows("your turn"));
    click(*host, {"check"});
    CHECK(host->shows("your turn"));
    click(*host, {"back", "back", "continue"});
    play(*host, "9");
    CHECK(guest->logged("move ") == "X 5,O 1,X 9");
}

TEST_CASE("with no server, Invite says what it needs", "[live]") {
    Stage stage({});
    click(stage, {"two-players", "where/1"});
    CHECK((stage.shows("Live play needs a server") && stage.find("start") == nullptr));
    CHECK(Stage(Stage::with({"--invite"})).shows("Live play needs a server"));
}

TEST_CASE("a host that is no server of ours is named as the cause", "[live]") {
    struct Canned final : Courier {
        Cancel start(const WebRequest& /*request*/, std::shared_ptr<Inbox> inbox) override {
            inbox->add(answer);
            return [] {};
        }
        Delivery answer;
    };
    const auto [answer, cause] = GENERATE(table<Delivery, std::string>({
        {{404, "<h1>Not found</h1>", true}, "a.test does not run it"},
        {{200, "<!doctype html>\n", true}, "a.test does not run it"},
        {{200, std::string(Inbox::most_bytes + 1, 'x')}, "a.test does not run it"},
        {{200, "data: {\"revision\": 1, \"moves\": [5, 5]}\n"}, "against the rules"},
        {{404, R"({"error": "no_room", "message": "Call 555"})", true}, "no such room"},
        {{502, "Bad gateway", true}, "a.test cannot be reached. Reconnecting…"},
        {{0, "", true, Outage::bad_certificate}, "certificate of a.test"},
    }));
    Canned courier;
    courier.answer = answer;
    Stage stage({.options = {"--open", "https://a.test/#room-k7f2q9xw4m"}, .courier = &courier});
    stage.click("connect");
    stage.wait(1s);
    CAPTURE(stage.text());
    CHECK((stage.shows(cause) && !stage.shows("555")));
}
