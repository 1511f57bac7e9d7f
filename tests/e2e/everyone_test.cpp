// Languages and speech through the real executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <algorithm>
#include <thread>

#include <csignal>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

using namespace ttt::test;

namespace {

const Environment austrian{
    {"LANG", "fr_FR.UTF-8"}, {"LC_MESSAGES", "de_AT.UTF-8"}, {"LC_ALL", ""}, {"LANGUAGE", ""}};

/// Stands in for Speech Dispatcher, and writes down all that it is sent.
void serve_speech(int listener, const std::filesystem::path& transcript) {
    const int client = ::accept(listener, nullptr, nullptr);
    std::FILE* const in = ::fdopen(client, "r");
    std::string heard;
    bool is_text = false;
    for (std::array<char, 1024> buffer{};
         in != nullptr && std::fgets(buffer.data(), buffer.size(), in) != nullptr;) {
        const std::string line = buffer.data();
        write_file(transcript, heard += line);
        std::string_view answer = is_text ? "" : "200 OK\r\n";
        if (line == (is_text ? ".\r\n" : "speak\r\n")) {
            is_text = !is_text;
            answer = is_text ? "230 OK RECEIVING DATA\r\n" : "225-1\r\n225 OK MESSAGE QUEUED\r\n";
        }
        ::send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
    }
    if (in != nullptr) {
        std::fclose(in);
    }
}

} // namespace

TEST_CASE("a script reads English, unless it asks for a language", "[command-line]") {
    const Home home;
    CHECK(contains(home.run({"--terminal"}, "", austrian).out, "Do you want to be X or O?"));
    const std::string english = home.run({"analyze", "1", "9", "7", "4"}, "", austrian).out;
    const std::string polish = home.run({"analyze", "--language", "pl", "1", "9", "7", "4"}).out;
    CHECK((english.starts_with("3 win 3 It makes") && polish.starts_with("3 win 3 ") &&
           !contains(polish, "It makes")));
    const Finished wrong = home.run({"--language", "klingon"});
    CHECK((wrong.status == 2 && contains(wrong.errors, "klingon")));
}

TEST_CASE("a person at a terminal reads the system's language", "[command-line]") {
    const Home home;
    Environment environment = austrian;
    environment.merge(home.environment());
    const std::string command = TTT_EXECUTABLE " --terminal";
    const std::string out =
        run({"script", "--quiet", "--command", command, "/dev/null"}, "quit\n", environment).out;
    CHECK(contains(out, "X oder O"));
}

TEST_CASE("the terminal takes yes in its language and in English", "[command-line]") {
    const auto [language, answer, games] =
        GENERATE(table<const char*, std::string, int>({{"de", "Ja", 2},
                                                       {"de", "yes", 2},
                                                       {"de", "nein", 1},
                                                       {"ru", "Да", 2},
                                                       {"tr", "EVET", 2},
                                                       {"tr", "HAYIR", 1},
                                                       {"ja", "はい", 2},
                                                       {"es", "sí", 2}}));
    const Words lines =
        lines_of(Home()
                     .run({"--terminal", "--opponent", "human", "--language", language},
                          "1\n4\n2\n5\n3\n" + answer + "\n")
                     .out);
    CAPTURE(answer);
    CHECK(std::ranges::count_if(lines, [](const std::string& line) {
              return line.starts_with("game classic");
          }) == games);
}

TEST_CASE("the terminal gives the board in words, always or when asked", "[command-line]") {
    const char* words = "It is O’s turn.\nTop row: X, empty, empty.\n";
    const std::string always = Home().run({"--terminal", "--moves", "7", "--board", "words"}).out;
    CHECK((contains(always, words) && !contains(always, "7 8 9")));
    const std::string help =
        Home().run({"--terminal", "--rules", "ultimate", "--board", "words"}, "help\n").out;
    CHECK((contains(help, "as in 57") && !contains(help, "brackets")));
    CHECK(contains(Home().run({"--terminal", "--moves", "7"}, "board\n").out, words));
}

TEST_CASE("speech goes to the system's service in the game's language, or its absence is told",
          "[desktop]") {
    Desktop desktop;
    const Home home;
    const std::string socket = home.folder / "speech";
    const Environment service{{"SPEECHD_ADDRESS", "unix_socket:" + socket},
                              {"SPEECHD_CMD", "/bin/false"}};
    RunningGame game(desktop, home, {"--speak", "--opponent", "human", "--language", "en"}, false,
                     service);
    CHECK(eventually(
        [&] { return contains(game.process().errors(), "Speech Dispatcher is missing"); }));

    const int listener = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_un address{AF_UNIX, {}};
    socket.copy(address.sun_path, sizeof address.sun_path - 1);
    REQUIRE(::bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    ::listen(listener, 1);
    std::thread server(serve_speech, listener, home.folder / "transcript");
    desktop.press(numpad(5));
    game.await("say X plays 5.");
    CHECK(eventually([&] {
        const std::string heard = read_file(home.folder / "transcript");
        return contains(heard, "LANGUAGE en") && contains(heard, "CANCEL SELF") &&
               contains(heard, "PRIORITY MESSAGE") && contains(heard, "X plays 5. O to play\r\n");
    }));
    game.process().signal(SIGTERM);
    CHECK(game.process().finish() == 0);
    ::shutdown(listener, SHUT_RDWR);
    server.join();
    ::close(listener);
}

TEST_CASE("a key that is changed in the real window works in the next run", "[desktop]") {
    Desktop desktop;
    const Home home;
    {
        RunningGame game(desktop, home, {"--moves", "5"});
        desktop.tool({"xdotool", "key", "--delay", "40", "Escape", "Down", "Down", "Right",
                      "Return", "u", "Return", "Return", "i"});
        CHECK(eventually(
            [&] { return contains(read_file(home.settings()), "keys = \"key-82>i\""); }));
    }
    RunningGame game(desktop, home, {"--opponent", "human"});
    desktop.tool({"xdotool", "key", "--delay", "40", "Up", "i", "Return", "q"});
    CHECK(game.logged("move") == Words{"move X 8", "move O 7"});
}
