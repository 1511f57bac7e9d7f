// The real executable against all that can happen to its files. Every home folder here has spaces
// and non-ASCII letters in its path.
#include "base/random.hpp"
#include "database/sqlite.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/running_game.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* won_game = "1\n4\n2\n5\n3\n";

Finished play(const Home& home, const std::string& input) {
    return home.run({"--terminal", "--opponent", "human"}, input);
}

Words moves_in(Words lines) {
    std::erase_if(lines, [](const std::string& line) { return !line.starts_with("move "); });
    return lines;
}

Words continued_moves(const Home& home) {
    return moves_in(lines_of(home.run({"--terminal", "--continue"}).out));
}

std::int64_t finished_games(const Home& home) {
    sql::Connection database(home.games());
    sql::Statement count = database.prepare("SELECT count(*) FROM games WHERE state = 'finished'");
    count.step();
    return count.number(0).value_or(0);
}

bool comes_to_hold(const Home& home, const Game& game) {
    return eventually([&] {
        try {
            return sql::Connection(home.games())
                .prepare("SELECT 1 FROM games WHERE moves = ?")
                .with(to_digits(game.moves()))
                .step();
        } catch (const sql::Error&) {
            return false;
        }
    });
}

void check_plays_and_says_once(const Finished& finished, const char* message) {
    CAPTURE(finished.errors);
    CHECK(finished.status == 0);
    CHECK(contains(finished.out, "result X"));
    CHECK(std::ranges::count_if(lines_of(finished.errors), [&](const std::string& line) {
              return contains(line, message);
          }) == 1);
}

void limit_files(pid_t process, rlim_t size) {
    const rlimit limit{size, RLIM_INFINITY};
    ::prlimit(process, RLIMIT_FSIZE, &limit, nullptr);
}

/// Makes standard output a pipe whose reader has gone.
void close_reader() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) == 0) {
        ::dup2(ends[1], STDOUT_FILENO);
        ::close(ends[0]);
    }
}

constexpr uid_t nobody = 65534;

/// Root may write anywhere, so root plays as nobody, from a copy that nobody can reach.
Finished play_unprivileged(const Home& home, const Environment& environment,
                           const char* input = "o\n3\n") {
    const fs::path copy = home.folder / "tictactoe";
    fs::copy_file(TTT_EXECUTABLE, copy, fs::copy_options::skip_existing);
    fs::permissions(home.folder.path(), static_cast<fs::perms>(0755));
    return run({copy, "--terminal", "--events", "-", "--continue", "--moves", "1 4 2 5",
                "--opponent", "easy"},
               input, environment, [] {
                   if (::geteuid() == 0 && ::setuid(nobody) != 0) {
                       ::_exit(126);
                   }
               });
}

} // namespace

TEST_CASE("killed at a random moment, the window loses only the move that it was saving",
          "[files]") {
    Desktop desktop;
    const Home home;
    Random random(Seed{10});
    for (int round = 0; round < repeats(8, 100); ++round) {
        const Game script = random_game(RuleSet::ultimate, random);
        RunningGame game(desktop, home,
                         {"--rules", "ultimate", "--opponent", "human", "--size", "480x360"});
        const std::size_t length = 3 + random.below(12);
        for (std::size_t index = 0; index < length; ++index) {
            if (!script.truncated(index).position().forced_board()) {
                desktop.press(numpad(script.moves()[index].board().digit()));
            }
            desktop.press(numpad(script.moves()[index].cell().digit()));
            if (index + 1 < length) {
                game.await("move ");
            }
            // A person is slower than the disk.
            if (index + 2 == length) {
                REQUIRE(comes_to_hold(home, script.truncated(index + 1)));
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(
            random.below(2) == 0 ? random.below(800) : random.below(20'000)));
        game.process().signal(SIGKILL);
        game.process().finish();

        const Words shown = moves_in(game.process().lines());
        const Words kept = continued_moves(home);
        CAPTURE(round, shown, kept);
        REQUIRE(kept.size() + 1 >= shown.size());
        const auto both = static_cast<std::ptrdiff_t>(std::min(shown.size(), kept.size()));
        CHECK(std::equal(kept.begin(), kept.begin() + both, shown.begin()));
    }
}

TEST_CASE("after a kill, the menu offers the terminal's game first", "[files]") {
    Desktop desktop;
    const Home home;
    Process terminal({TTT_EXECUTABLE, "--terminal", "--events", "-", "--opponent", "human"},
                     home.environment());
    terminal.send(std::string(won_game) + "y\n7\n");
    terminal.await("move O 7");
    terminal.signal(SIGKILL);

    RunningGame game(desktop, home, {});
    game.logged("");
    desktop.press(XKey::enter);
    CHECK(game.await("game ") == "game classic O");
    CHECK(game.await("move ") == "move O 7");
    CHECK(game.cell_shows(7, o_colour));
    CHECK(contains(home.run({"--terminal", "--continue"}, won_game).out, "Score: X 2, O 0"));
}

TEST_CASE("two copies started at once keep all their games", "[files]") {
    const Home home;
    std::string input;
    for (int game = 0; game < 50; ++game) {
        input += std::string(won_game) + "y\n";
    }
    const Words command{TTT_EXECUTABLE, "--terminal", "--opponent", "human"};
    std::array copies{Process(command, home.environment()), Process(command, home.environment())};
    for (const Process& copy : copies) {
        copy.send(input);
    }
    for (Process& copy : copies) {
        CHECK(copy.finish() == 0);
        CHECK(copy.errors().empty());
    }
    CHECK(finished_games(home) == 100);
}

TEST_CASE("on a full disk it plays on, says so once and harms nothing", "[files]") {
    const Home home;
    play(home, std::string(won_game) + "y\n5\n");
    // Too little even for a journal's header; then enough for that, but not for the game.
    const rlim_t room = GENERATE(500U, 9000U);
    const Finished finished =
        run({TTT_EXECUTABLE, "--terminal", "--events", "-", "--continue"}, "1\n4\n2\n9\n3\n",
            home.environment(), [room] { limit_files(0, room); });
    check_plays_and_says_once(finished, "(File too large)");
    CHECK(contains(finished.errors, "were not saved"));
    CHECK(finished_games(home) == 1);
    CHECK(continued_moves(home).at(0) == "move O 5");
}

TEST_CASE("a disk that was full at launch is used once it has room, with no further move",
          "[files]") {
    const Home home;
    Process game({TTT_EXECUTABLE, "--terminal", "--moves", "5 1"}, home.environment(),
                 [] { limit_files(0, 1000); });
    game.await("Your move");
    limit_files(game.id(), RLIM_INFINITY);
    CHECK(comes_to_hold(home, game_of(RuleSet::classic, "5 1")));
}

TEST_CASE("a few kilobytes of room are enough for many games", "[files]") {
    const Home home;
    std::string input;
    for (int game = 0; game < 40; ++game) {
        input += std::string(won_game) + "y\n";
    }
    const Finished finished = run({TTT_EXECUTABLE, "--terminal", "--opponent", "human"}, input,
                                  home.environment(), [] { limit_files(0, 64'000); });
    CHECK(finished.errors.empty());
    CHECK(finished_games(home) == 40);
}

TEST_CASE("a read-only games.db is read, and saved to once it can be, whatever release 1 left",
          "[files]") {
    const Home home;
    const fs::path folder = home.games().parent_path();
    fs::create_directories(folder);
    fs::copy(TTT_SOURCE_DIR "/tests/fixtures/release-1/killed", folder);
    for (const fs::path& part :
         {folder / "games.db", folder / "games.db-wal", folder / "games.db-shm", folder}) {
        CHECK((::geteuid() != 0 || ::chown(part.c_str(), nobody, nobody) == 0));
        fs::permissions(part, static_cast<fs::perms>(part == folder ? 0700 : 0444));
    }
    const Finished read_only = play_unprivileged(home, home.environment(), "9\n");
    CHECK(contains(read_only.out, "move O 51\n"));
    CHECK(contains(read_only.errors, "Permission denied"));

    fs::permissions(home.games(), fs::perms::owner_write, fs::perm_options::add);
    CHECK(play_unprivileged(home, home.environment(), "9\n").errors.empty());
    CHECK(continued_moves(home).back() == "move X 19");
    CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
}

TEST_CASE("after Ctrl+C or a hangup, a copy of games.db alone has every move", "[files]") {
    const int signal = GENERATE(SIGINT, SIGHUP, SIGTERM);
    const bool in_terminal = GENERATE(false, true);
    const Home home;
    Environment environment = home.environment();
    environment["SDL_VIDEODRIVER"] = "offscreen";
    Process game(
        {TTT_EXECUTABLE, "--events", "-", "--moves", "5 1", in_terminal ? "--terminal" : "--mute"},
        environment, [] { std::signal(SIGHUP, SIG_DFL); });
    game.await("scene playing");
    game.signal(signal);
    CHECK(game.finish() == (in_terminal ? 128 + signal : 0));

    const Home other;
    write_file(other.games(), read_file(home.games()));
    CHECK(continued_moves(other) == Words{"move X 5", "move O 1"});
}

TEST_CASE("with the database locked, the window shows each move and saves when the lock goes",
          "[files]") {
    Desktop desktop;
    const Home home;
    RunningGame game(desktop, home, {"--opponent", "human"});
    sql::Connection other(home.games());
    other.run("BEGIN EXCLUSIVE");
    desktop.press(numpad(5));
    desktop.press(numpad(1));
    CHECK((game.cell_shows(5, x_colour) && game.cell_shows(1, o_colour)));
    CHECK(eventually([&] { return contains(game.process().errors(), "locked"); }));
    other.run("COMMIT");
    CHECK(comes_to_hold(home, game_of(RuleSet::classic, "5 1")));

    other.run("BEGIN EXCLUSIVE");
    desktop.press(numpad(9));
    game.await("move X 9");
    desktop.close(game.window());
    CHECK(game.process().finish() == 0);
    CHECK(contains(game.process().errors(), "games.db were not saved"));
}

TEST_CASE("the window plays on and saves when nobody reads its event log", "[files]") {
    const Home home;
    Environment environment = home.environment();
    environment["SDL_VIDEODRIVER"] = "offscreen";
    Process game({TTT_EXECUTABLE, "--events", "-", "--moves", "1 4 2", "--opponent", "medium",
                  "--letter", "x"},
                 environment, close_reader);
    CHECK(comes_to_hold(home, game_of(RuleSet::classic, "1 4 2 3")));
    game.signal(SIGTERM);
    CHECK(game.finish() == 0);
    CHECK(contains(game.errors(), "event log could not be written"));
}

TEST_CASE("a command whose output cannot be written says so, and exits 1", "[files]") {
    const Home home;
    const std::string command = GENERATE("analyze", "engine", "--help", "--version", "--terminal");
    const auto fill_disk = [] { ::dup2(::open("/dev/full", O_WRONLY), STDOUT_FILENO); };
    const Finished finished = run({TTT_EXECUTABLE, command}, "ugi\n", home.environment(),
                                  GENERATE(false, true) ? +fill_disk : close_reader);
    CHECK(finished.status == 1);
    CHECK(contains(finished.errors, "cannot write to standard output"));
}

TEST_CASE("with a read-only, missing or unset home it plays, and says once that it cannot save",
          "[files]") {
    const Home home;
    Environment environment = home.environment();
    fs::create_directories(home.path);
    fs::permissions(home.path, static_cast<fs::perms>(0555));
    const std::string where = GENERATE(".", "gone", "");
    environment["HOME"] = where.empty() ? "" : home.path / where;
    check_plays_and_says_once(play_unprivileged(home, environment),
                              where.empty() ? "Cannot save" : "games.db (Permission denied)");
}

TEST_CASE("a damaged database is set aside, never deleted, and the player is told", "[files]") {
    const Home home;
    play(home, "5\n");
    std::string damaged = read_file(home.games());
    const std::size_t from = GENERATE(0U, 4096U);
    damaged.replace(from, damaged.size() - from, damaged.size() - from, 'z');
    write_file(home.games(), damaged);

    check_plays_and_says_once(play(home, won_game), "games.db.damaged-1");
    CHECK((read_file(home.games().string() + ".damaged-1") == damaged));
    CHECK(finished_games(home) == 1);
}

TEST_CASE("an illegal stored game is skipped, and the rest are kept", "[files]") {
    const Home home;
    home.run({"--terminal", "--rules", "misere", "--moves", "7"});
    play(home, "5\n");
    sql::Connection(home.games()).run("UPDATE games SET moves = '5 5' WHERE rules = 'classic'");
    const Finished finished = home.run({"--terminal", "--continue"});
    CHECK(contains(finished.errors, "skipped"));
    CHECK(contains(finished.out, "game misere X\nmove X 7\n"));
}

TEST_CASE("files from a newer version are left untouched", "[files]") {
    const Home home;
    play(home, "5\n");
    sql::Connection(home.games()).run("PRAGMA user_version = 99");
    write_file(home.settings(), "version = 2\n");
    const std::string games = read_file(home.games());

    const Finished finished =
        home.run({"--terminal", "--moves", "1 4 2 5", "--opponent", "easy"}, "o\n");
    CHECK(contains(finished.out, "result X"));
    CHECK(contains(finished.errors, "games.db is from a newer version"));
    CHECK(contains(finished.errors, "settings.toml is from a newer version"));
    CHECK((read_file(home.games()) == games));
    CHECK(read_file(home.settings()) == "version = 2\n");
}

TEST_CASE("the terminal saves its letter where XDG says, unless that is a relative path",
          "[files]") {
    const Home home;
    home.run({"--terminal", "--first", "x"}, "o\n",
             {{"XDG_CONFIG_HOME", home.folder / "c"}, {"XDG_DATA_HOME", "relative"}});
    CHECK(contains(read_file(home.folder / "c/tictactoe/settings.toml"), "letter = \"o\""));
    home.run({"--terminal"}, "x\n", {{"XDG_CONFIG_HOME", home.folder / "c"}});
    CHECK(contains(read_file(home.folder / "c/tictactoe/settings.toml"), "letter = \"x\""));
    CHECK(exists(home.games()));
}

TEST_CASE("settings and the window's size are remembered, but options are not", "[files]") {
    Desktop desktop;
    const Home home;
    write_file(home.settings(), "window_width = 5000\nwindow_height = 600\n");
    {
        RunningGame game(desktop, home, {"--theme", "light", "--rules", "misere"});
        CHECK(game.window().size.x <= 1920);
        CHECK(game.window().size.y == 600);
        desktop.press(XKey::m);
        desktop.tool({"xdotool", "windowsize", std::to_string(game.window().id), "700", "500"});
        game.await("window 700 500 windowed");
    }
    const std::string saved = read_file(home.settings());
    for (const char* line :
         {"mute = true", "theme = \"dark\"", "rules = \"classic\"", "window_width = 700"}) {
        CHECK(contains(saved, line));
    }
    CHECK(RunningGame(desktop, home, {}).window().size == Point{700, 500});
}
