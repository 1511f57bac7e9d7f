// Runs the task that the options ask for, and turns its failures into exit statuses.
#include "app/options.hpp"
#include "app/process.hpp"
#include "app/window_game.hpp"
#include "base/path.hpp"
#include "console/analyze.hpp"
#include "console/engine.hpp"
#include "console/review_text.hpp"
#include "console/terminal_game.hpp"
#include "learn/puzzle.hpp"
#include "match/records.hpp"
#include "platform/system/locales.hpp"
#include "text/catalogue.hpp"
#include "ui/language_in_use.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <random>

namespace ttt {
namespace {

enum ExitStatus : std::uint8_t { success, cannot_run, bad_usage };

EventLog open_log(const std::optional<std::string>& name, std::ofstream& file) {
    if (!name || name == "-") {
        return EventLog(name ? &std::cout : nullptr);
    }
    file.open(*name);
    if (!file) {
        throw UsageError(to_text(tr("--events: cannot write to {file} ({detail})")
                                     .with("file", *name)
                                     .with("detail", std::generic_category().message(errno))));
    }
    return EventLog(&file);
}

void speak_in(Language language) {
    use_language(language == Language::automatic ? nearest_language(preferred_locales())
                                                 : language);
}

void close_store(Store& store, std::string_view prefix) {
    store.close();
    for (const Notice& notice : store.take_notices()) {
        std::cerr << prefix << to_text(notice.with_path()) << '\n';
    }
}

/// Xlib reads a long table as it starts, which takes twice as long once there is a second thread.
/// If there is no display, the window tries again and says so, after any fault in the options.
std::unique_ptr<Window::Video> video_before_threads() {
    try {
        return std::make_unique<Window::Video>();
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

void play(const Options& options) {
    const bool in_terminal = options.task == Options::Task::terminal;
    if (in_terminal) {
        end_input_on_signals();
    } else {
        quit_on_hangup();
    }
    const std::unique_ptr<Window::Video> video = in_terminal ? nullptr : video_before_threads();
    Store store(user_paths(), Worker::Mode::background);
    const Settings settings = options.applied_to(store.load_settings());
    // A script that pipes its answers in goes on reading English.
    if (!in_terminal || input_is_terminal()) {
        speak_in(settings.language);
    }
    const Launch launch = options.launch(settings.rules);
    const Seed seed = options.seed.value_or(Seed{std::random_device{}()});
    std::ofstream log_file;
    EventLog log = open_log(options.events, log_file);
    if (in_terminal) {
        // The first of the window's seeds, so that both play the same games.
        play_in_terminal({.in = std::cin,
                          .out = std::cout,
                          .errors = std::cerr,
                          .board_style = options.board_style.value_or(BoardStyle::picture),
                          .await_input = await_input,
                          .is_typed = input_is_terminal(),
                          .is_interrupted = holds_signal},
                         settings, launch, Seed{Random(seed).next()}, store, log);
    } else {
        play_in_window({settings, options.size.has_value(), launch, seed}, store, log);
    }
    close_store(store, in_terminal ? "" : "tictactoe: ");
    if (log.has_failed()) {
        std::cerr << "tictactoe: " << to_text(tr("The event log could not be written to its end."))
                  << '\n';
    }
    die_of_held_signal();
}

void analyze(const Options& options) {
    Thinker thinker(Worker::Mode::at_once);
    print_analysis(std::cout,
                   options.given_game(options.rules.value_or(RuleSet::classic)).position(),
                   Coach(thinker), options.movetime);
}

void review(const Options& options) {
    const Game game = options.given_game(options.rules.value_or(RuleSet::classic));
    const Mark loser = other(game.position().winner().value_or(Mark::o));
    Thinker thinker(Worker::Mode::at_once);
    print_review(std::cout, game, options.player.value_or(loser), Coach(thinker));
}

void list_puzzles(const Options& options) {
    for (const Puzzle& puzzle : all_puzzles()) {
        if (puzzle.start.rules() == options.rules.value_or(RuleSet::classic)) {
            std::cout << puzzle.line() << '\n';
        }
    }
}

void list_players() {
    Store store(user_paths(), Worker::Mode::at_once);
    store.wait();
    const Games games = store.all_games().wait();
    for (const Player& player : store.players().listed()) {
        std::cout << games_played_alone(player.id, games) << ' ' << player.name << '\n';
    }
    close_store(store, "tictactoe: ");
}

/// With nobody to ask, players with equal names are taken to be one.
Exchanged import_unasked(Store& store, const std::filesystem::path& file) {
    store.wait();
    std::variant<Import, Notice> read = store.read_import(file).wait();
    Import* const import = std::get_if<Import>(&read);
    if (import == nullptr) {
        return {false, {std::get<Notice>(read)}};
    }
    for (const Namesakes& pair : import->namesakes) {
        import->join(pair);
    }
    return store.take_in(std::move(*import)).wait();
}

/// Throws if it fails.
void exchange_games(const Options& options) {
    Store store(user_paths(), Worker::Mode::at_once);
    const std::filesystem::path file = path_from_utf8(options.file);
    const Exchanged done = options.task == Options::Task::export_games
                               ? store.export_to(file).wait()
                               : import_unasked(store, file);
    close_store(store, "tictactoe: ");
    Passage report;
    for (const Notice& notice : done.notices) {
        report.add(notice.with_path());
    }
    if (!done.succeeded) {
        throw std::runtime_error(to_text(report));
    }
    std::cout << to_text(report) << '\n';
}

void run(const Options& options) {
    switch (options.task) {
    case Options::Task::print: std::cout << options.text; break;
    case Options::Task::engine: run_engine(std::cin, std::cout); break;
    case Options::Task::analyze: analyze(options); break;
    case Options::Task::review: review(options); break;
    case Options::Task::puzzles: list_puzzles(options); break;
    case Options::Task::players: list_players(); break;
    case Options::Task::export_games:
    case Options::Task::import_games: exchange_games(options); break;
    case Options::Task::terminal:
    case Options::Task::window: play(options); break;
    }
}

int fail(std::string_view message, ExitStatus status) {
    std::cerr << "tictactoe: " << message << '\n';
    show_if_unseen(message);
    return status;
}

} // namespace
} // namespace ttt

int main(int argc, char** argv) {
    using namespace ttt;
    Window::prepare_environment();
    try {
        connect_standard_streams();
        survive_failed_writes();
        const std::span arguments(argv, static_cast<std::size_t>(argc));
        speak_in(Options::language_in(arguments).value_or(Language::en));
        const Options options = Options::parse(arguments);
        run(options);
        // The window's only output is the event log, which no game is lost for.
        if (options.task != Options::Task::window && !std::cout.flush()) {
            return fail(to_text(tr("cannot write to standard output")), cannot_run);
        }
        return success;
    } catch (const UsageError& error) {
        return fail(error.what(), bad_usage);
    } catch (const NoWindow& error) {
        return fail(to_text(tr("cannot open a window: {cause}\nRun \"tictactoe --terminal\" to "
                               "play without one.")
                                .with("cause", error.what())),
                    cannot_run);
    } catch (const std::exception& error) {
        return fail(error.what(), cannot_run);
    }
}
