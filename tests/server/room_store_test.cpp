#include "database/sqlite.hpp"
#include "server/hashes.hpp"
#include "server/room_text.hpp"
#include "support/api_room.hpp"
#include "support/process.hpp"

using namespace ttt;
using namespace ttt::test;

TEST_CASE("the store has a hash of each secret, and not the secret", "[server]") {
    ApiRoom room;
    std::array stored{server::StoredRoom{room.id}};
    room.server.store().read(stored);
    CHECK_FALSE(contains(stored[0].text, ann));
    // As sha256sum gives it.
    CHECK(contains(stored[0].text,
                   "3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547"));
}

TEST_CASE("the first release's store opens whole", "[server]") {
    const TempFolder folder;
    sql::Connection(folder / "rooms.db")
        .run(read_file(TTT_SOURCE_DIR "/tests/fixtures/release-3/rooms.sql"));
    std::array stored{server::StoredRoom{"k7f2q9xw4m"}};
    server::open_sqlite_store(folder / "rooms.db")->read(stored);
    const server::Room room = server::room_in(stored[0].text).value();
    const RoomState& state = room.state;
    CHECK(state.terms == Terms{RuleSet::ultimate, 3, std::chrono::seconds(30)});
    CHECK((state.number == 2 && state.revision == 41 && state.game.length() == 2));
    CHECK(state.guest(Mark::x) == Guest{"Žofia", true, 1, false, Offer::draw, Emote::wow, 2});
    CHECK(room.seat_of(server::key_in("Bearer " + bo).value()) == Mark::o);
    CHECK(room.places[Mark::x].has_offered[Offer::draw]);
    CHECK(server::text_of(room, json_of(state)) == stored[0].text);
}

TEST_CASE("a room that a later release wrote is refused, and left as it is", "[server]") {
    ApiRoom room;
    const std::array update{server::RoomUpdate{{room.id, 9, "2\tmore\n{}"}, 1, Date::max()}};
    room.server.store().write(update);
    CHECK(gist_of(room.server.ask("POST", "api/rooms/" + room.id + "/join", ann)) ==
          "503 cannot_store");
    std::array stored{server::StoredRoom{room.id}};
    room.server.store().read(stored);
    CHECK(stored[0].text == update[0].room.text);
}

TEST_CASE("a file that is not this server's is left alone", "[server]") {
    const TempFolder folder;
    const auto complaint = [&](const char* name) -> std::string {
        try {
            server::open_sqlite_store(folder / name);
            return "";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    };
    sql::Connection(folder / "games.db").run("CREATE TABLE games (id)");
    CHECK(complaint("games.db") == "it is some other database");
    write_file(folder / "notes.txt", "milk");
    CHECK_FALSE(complaint("notes.txt").empty());
    CHECK(read_file(folder / "notes.txt") == "milk");
    CHECK(complaint("rooms.db").empty());
    sql::Connection(folder / "rooms.db").run("PRAGMA user_version = 2");
    CHECK(complaint("rooms.db") == "a later release has written it");
}
