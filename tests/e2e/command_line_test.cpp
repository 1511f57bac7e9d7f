#include "database/sqlite.hpp"
#include "support/catch.hpp"
#include "support/running_game.hpp"

using namespace ttt::test;

TEST_CASE("a wrong option or illegal move exits 2 and is named", "[command]") {
    using Case = std::pair<Words, const char*>;
    const auto [options, named] = GENERATE(
        Case{{"--colour"}, "--colour"}, Case{{"--rules", "chess"}, "chess"},
        Case{{"--opponent", "cat"}, "cat"}, Case{{"--letter", "z"}, "--letter"},
        Case{{"--first"}, "--first"}, Case{{"--seed", "-1"}, "--seed"},
        Case{{"--size", "10x10"}, "10x10"}, Case{{"--theme", "pink"}, "high-contrast"},
        Case{{"dance"}, "dance"}, Case{{"--events", "/no/such/folder/log"}, "/no/such/folder/log"},
        Case{{"--moves", "5,1,5"}, "move 3 (5) is illegal. That cell is taken."},
        Case{{"analyze", "--rules", "ultimate", "55", "11"}, "move 2 (11) is illegal"},
        Case{{"analyze", "--first", "random"}, "--first"},
        Case{{"review", "--player", "me", "5"}, "--player"},
        Case{{"review", "5", "5"}, "move 2 (5) is illegal"},
        Case{{"analyze", "--movetime", "soon"}, "soon"});
    const Finished finished = Home().run(options);
    CAPTURE(finished.errors);
    CHECK(finished.status == 2);
    CHECK(contains(finished.errors, named));
}

TEST_CASE("help, version, analyze and engine need no display and leave no files", "[command]") {
    const Home home;
    CHECK(contains(home.run({"--help"}).out, "--opponent"));
    CHECK(home.run({"--version"}).out == "tictactoe " TTT_VERSION "\n");
    CHECK(home.run({"analyze", "1,9", "7", "4"}).out.starts_with("3 win 3 It makes two threats"));
    CHECK(home.run({"review", "1 9 7 4 3 2 5"}).out.ends_with("\nturning-point 2\n"));
    CHECK(home.run({"analyze", "--first", "O", "1 4 2 5 3"}).out == "result O\n");
    CHECK(contains(home.run({"engine"}, "go movetime 5\n").out, "bestmove "));
    CHECK_FALSE(exists(home.path));
}

TEST_CASE("the terminal exits 0 when its input ends, wherever that is", "[command]") {
    const Finished finished =
        Home().run({"--terminal", "--first", "x"},
                   GENERATE("", "x", "x\n5\n", "o\n1\n2\n3\n4\n5\n6\n7\n8\n9\n"));
    CHECK(finished.status == 0);
    CHECK(finished.errors.empty());
}

TEST_CASE("the offscreen driver runs the game when it is asked for by name", "[command]") {
    const Home home;
    Environment environment = home.environment();
    environment["SDL_VIDEODRIVER"] = "offscreen";
    Process game(
        {TTT_EXECUTABLE, "--events", "-", "--opponent", "easy", "--letter", "o", "--first", "x"},
        environment);
    CHECK(game.await("move ").starts_with("move X "));
}

TEST_CASE("an endless line is refused without being held in memory", "[command]") {
    const Home home;
    const auto [mode, after] =
        GENERATE(std::pair("engine", "readyok"), std::pair("--terminal", "X or O?"));
    Process game({TTT_EXECUTABLE, mode}, home.environment());
    const std::string mebibyte(1 << 20, 'a');
    for (int sent = 0; sent < 100; ++sent) {
        game.send(mebibyte);
    }
    game.send("\nisready\n");
    CHECK(eventually([&] { return contains(game.read_line().value_or(""), "64 KiB"); }));
    CHECK(contains(game.read_line().value_or(""), after));
    CHECK(game.peak_mebibytes() < 60);
}

TEST_CASE("export and import carry games between homes, and name what they cannot do",
          "[command]") {
    const Home from;
    const Home to;
    const std::string file = from.folder / "mine.db";
    from.run({"--terminal", "--moves", "5 1"});
    CHECK(from.run({"export", file}).out == "1 game is exported to " + file + ".\n");
    CHECK(contains(from.run({"export", file}).out, "mine-2.db"));
    CHECK(contains(from.run({"export", from.folder.path()}).out, "/tictactoe-games.db."));
    CHECK(contains(to.run({"import", file}).out, "1 game is imported"));
    CHECK(contains(to.run({"import", from.games()}).out, "here already"));
    CHECK(contains(to.run({"--terminal", "--continue"}).out, "move X 5\nmove O 1\n"));

    write_file(from.folder / "notes.txt", "5 1 9");
    write_file(from.folder / "huge", "");
    resize_file(from.folder / "huge", 257 << 20);
    const auto [command, name, cause] = GENERATE(table<const char*, const char*, const char*>(
        {{"import", "notes.txt", "holds no games"},
         {"import", "absent", "No such file"},
         {"import", "huge", "over 256 MiB"},
         {"export", "absent/mine.db", "No such file"}}));
    const Finished failed = to.run({command, from.folder / name});
    CHECK((failed.status == 1 && contains(failed.errors, cause)));
}

TEST_CASE("games that can be neither read nor saved are neither exported nor imported",
          "[command]") {
    const Home home;
    const std::string file = home.folder / "mine.db";
    home.run({"--terminal", "--moves", "5 1"});
    ttt::sql::Connection(home.games()).run("PRAGMA user_version = 99");
    const Finished exported = home.run({"export", file});
    CHECK((exported.status == 1 && contains(exported.errors, "Nothing is exported")));
    CHECK_FALSE(std::filesystem::exists(file));

    const Home other;
    other.run({"--terminal", "--moves", "5 1"});
    const Finished imported = home.run({"import", other.games()});
    CHECK((imported.status == 1 && contains(imported.errors, "Nothing is imported")));
}
