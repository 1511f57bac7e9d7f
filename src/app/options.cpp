// Declares the options to CLI11, and words their faults.
#include "app/options.hpp"

#include "base/number.hpp"
#include "learn/puzzle.hpp"
#include "text/catalogue.hpp"
#include "text/code_words.hpp"
#include "text/position_words.hpp"

#include <CLI/CLI.hpp>

namespace ttt {
namespace {

/// Adds an option whose `read` stores the value, and returns false if it is no good.
template <class Read>
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& form,
                       Sentence purpose, Read read) {
    const auto store = [=](const std::string& value) {
        if (!read(value)) {
            throw CLI::ValidationError(to_text(tr("{option} takes {expected}, not \"{value}\".")
                                                   .with("option", name)
                                                   .with("value", excerpt(value))
                                                   .with("expected", form)));
        }
    };
    return app.add_option_function<std::string>(name, store, to_text(purpose))
        ->type_name(form)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <class Enum>
void add_name(CLI::App& app, const std::string& name, Sentence purpose,
              std::optional<Enum>& target) {
    add_value(app, name, listed_names<Enum>("|"), purpose, [&target](const std::string& value) {
        target = parse_name<Enum>(value);
        return target.has_value();
    });
}

void add_first(CLI::App& app, bool allow_random, std::optional<Opener>& first) {
    add_value(app, "--first", allow_random ? "x|o|random" : "x|o", tr("Who opens"),
              [&first, allow_random](const std::string& value) {
                  const std::optional<Mark> mark = parse_name<Mark>(value);
                  first = parse_name<Opener>(mark ? name_of(*mark) : "toss");
                  return mark || (allow_random && fold_case(value) == "random");
              });
}

std::optional<Options::Size> parse_size(std::string_view text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const int width = parse_number<int>(text.substr(0, cross)).value_or(0);
    const int height = parse_number<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0);
    if (!Settings::width_range.contains(width) || !Settings::height_range.contains(height)) {
        return std::nullopt;
    }
    return Options::Size{width, height};
}

void add_game_options(CLI::App& app, Options& options) {
    add_name(app, "--rules", tr("Rule set"), options.rules);
    add_value(app, "--opponent", "human|" + listed_names<Level>("|"),
              tr("Skip the menu and play this opponent"), [&](const std::string& value) {
                  options.level = parse_name<Level>(value);
                  options.opponent = options.level ? Opponent::computer : Opponent::human;
                  return options.level || fold_case(value) == "human";
              });
    add_name(app, "--letter", tr("Your letter against the computer, or in a room"), options.letter);
    add_first(app, true, options.first);
    add_value(app, "--moves", "MOVES",
              tr("Start after these moves, such as \"5 1 9\" (7 8 9 is the top row)"),
              [&](const std::string& value) {
                  options.moves = value;
                  return true;
              });
    app.add_flag("--continue", options.resume, to_text(tr("Go straight to the unfinished game")));
    add_value(app, "--seed", to_text(tr("N (0 or more)")),
              tr("Make the computer and the coin repeatable"), [&](const std::string& value) {
                  const std::optional<std::uint64_t> number = parse_number<std::uint64_t>(value);
                  options.seed = Seed{number.value_or(0)};
                  return number.has_value();
              });
    app.add_flag_callback(
        "--terminal", [&] { options.task = Options::Task::terminal; },
        to_text(tr("Play in the terminal; needs no display")));
    add_value(app, "--events", "FILE",
              tr("Write the event log to this file (- is standard output)"),
              [&](const std::string& value) {
                  options.events = value;
                  return true;
              });
}

void add_practice_options(CLI::App& app, Options& options) {
    using enum Launch::Practice;
    const auto store_puzzle = [&](const std::string& value) {
        const std::string word = fold_case(value);
        options.puzzle_id = word;
        if (word == "today" || word == "mistakes") {
            options.practice = word == "today" ? todays_puzzle : own_mistakes;
        } else if (find_puzzle(word) != nullptr) {
            options.practice = puzzle;
        } else {
            throw CLI::ValidationError(to_text(
                tr("--puzzle: no puzzle is called \"{value}\". \"tictactoe puzzles\" lists them.")
                    .with("value", excerpt(value))));
        }
        return true;
    };
    CLI::Option* const given = add_value(app, "--puzzle", "ID|today|mistakes",
                                         tr("Go straight to this puzzle"), store_puzzle);
    app.add_flag_callback(
           "--learn", [&] { options.practice = lessons; },
           to_text(tr("Go straight to the rule set’s next lesson")))
        ->excludes(given);
}

void add_people_options(CLI::App& app, Options& options) {
    add_value(app, "--best-of", "1|3|5|7|9", tr("Play a match between two people"),
              [&](const std::string& value) {
                  options.best_of = parse_number<int>(value);
                  return std::ranges::count(match_lengths, options.best_of.value_or(0)) == 1;
              });
    add_value(app, "--clock", "0..3600", tr("Seconds for each move; 0 for no clock"),
              [&](const std::string& value) {
                  options.clock = std::chrono::seconds(parse_number<int>(value).value_or(-1));
                  return options.clock.count() >= 0 && options.clock <= Setup::longest_clock;
              });
    add_value(app, "--open", "TEXT", tr("Open a friend’s link or game code, or an Ultimate FEN"),
              [&](const std::string& value) {
                  const Opened found = open_text(value);
                  if (const auto* fault = std::get_if<CodeFault>(&found)) {
                      throw CLI::ValidationError("--open", to_text(code_fault_text(*fault)));
                  }
                  options.opened = found;
                  return true;
              })
        ->excludes("--moves", "--puzzle", "--learn", "--best-of", "--clock");
    app.add_flag("--invite", options.invites, to_text(tr("Open a room, to play a friend live")))
        ->excludes("--open", "--moves", "--puzzle", "--learn", "--continue");
    add_value(app, "--server", "URL", tr("The server for --invite"), [&](const std::string& value) {
        options.server = server_address(value);
        return options.server.has_value();
    });
}

void add_language(CLI::App& app, std::optional<Language>& language) {
    add_value(app, "--language", listed_names<Language>("|"), tr("The language, for this run"),
              [&](const std::string& value) {
                  language = nearest_language(value);
                  return language.has_value();
              });
}

void add_window_options(CLI::App& app, Options& options) {
    app.add_flag_callback(
           "--fullscreen", [&] { options.fullscreen = true; },
           to_text(tr("Fill the screen, for this run")))
        ->excludes(app.add_flag_callback(
            "--windowed", [&] { options.fullscreen = false; },
            to_text(tr("Use a window, for this run"))));
    add_value(app, "--size", to_text(tr("WxH (480x360 to 16384x16384)")),
              tr("The window's size, for this run"), [&](const std::string& value) {
                  options.size = parse_size(value);
                  return options.size.has_value();
              });
    app.add_flag("--mute", options.mute, to_text(tr("No sound, for this run")));
    app.add_flag("--speak", options.speak, to_text(tr("Speak what happens, for this run")));
    add_name(app, "--board", tr("How the terminal shows the position"), options.board_style);
    add_language(app, options.language);
    add_name(app, "--theme", tr("The colours, for this run"), options.theme);
}

/// A subcommand that takes a game's rules, opener and moves.
CLI::App& add_game_command(CLI::App& app, const std::string& name, Sentence purpose,
                           Options::Task task, Options& options) {
    CLI::App& command = *app.add_subcommand(name, to_text(purpose));
    command.callback([&options, task] { options.task = task; });
    add_name(command, "--rules", tr("Rule set"), options.rules);
    add_first(command, false, options.first);
    const auto store_moves = [&](const std::vector<std::string>& moves) {
        options.moves.emplace();
        for (const std::string& move : moves) {
            *options.moves += move + " ";
        }
    };
    command
        .add_option_function<std::vector<std::string>>("MOVE", store_moves,
                                                       to_text(tr("The moves so far")))
        ->type_name("");
    return command;
}

void add_commands(CLI::App& app, Options& options) {
    app.require_subcommand(0, 1);
    CLI::App& analyze = add_game_command(app, "analyze", tr("Judge every move of a position"),
                                         Options::Task::analyze, options);
    add_value(analyze, "--movetime", to_text(tr("N (0 or more)")),
              tr("Milliseconds to search an Ultimate position"), [&](const std::string& value) {
                  const std::optional<std::uint32_t> number = parse_number<std::uint32_t>(value);
                  options.movetime = std::chrono::milliseconds(number.value_or(0));
                  return number.has_value();
              });
    CLI::App& review = add_game_command(app, "review", tr("Find the mistakes of a game"),
                                        Options::Task::review, options);
    add_name(review, "--player", tr("Whose turning point to give; by default the loser’s"),
             options.player);
    CLI::App& puzzles = *app.add_subcommand("puzzles", to_text(tr("List the built-in puzzles")));
    puzzles.callback([&] { options.task = Options::Task::puzzles; });
    add_name(puzzles, "--rules", tr("Rule set"), options.rules);
    for (const auto& [name, purpose, task] :
         {std::tuple("export", tr("Write every saved game to a file"), Options::Task::export_games),
          std::tuple("import", tr("Add the games of an exported file"),
                     Options::Task::import_games)}) {
        app.add_subcommand(name, to_text(purpose))
            ->callback([&options, chosen = task] { options.task = chosen; })
            ->add_option("FILE", options.file)
            ->required()
            ->type_name("");
    }
    app.add_subcommand("players", to_text(tr("List the players, and their number of games")))
        ->callback([&] { options.task = Options::Task::players; });
    app.add_subcommand("engine",
                       to_text(tr("Run the Ultimate engine over the Universal Game Interface")))
        ->callback([&] { options.task = Options::Task::engine; });
}

} // namespace

Options Options::parse(std::span<const char* const> arguments) {
    Options options;
    CLI::App app(to_text(tr("Tic-tac-toe, with four rule sets and a coach that says why.")),
                 "tictactoe");
    app.set_version_flag("--version", "tictactoe " TTT_VERSION);
    add_game_options(app, options);
    add_practice_options(app, options);
    add_people_options(app, options);
    add_window_options(app, options);
    add_commands(app, options);
    for (CLI::App* const command : app.get_subcommands({})) {
        add_language(*command, options.language);
    }
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        options.task = Task::print;
        options.text = text.str();
    } catch (const CLI::ParseError& error) {
        throw UsageError(to_text(tr("{problem}\nRun \"tictactoe --help\" to see the options.")
                                     .with("problem", error.what())));
    }
    if ((options.best_of || options.invites) && options.level) {
        throw UsageError(
            to_text(tr("{option} is for two people, and cannot go with the computer as --opponent.")
                        .with("option", options.invites ? "--invite" : "--best-of")));
    }
    if (options.invites && options.first.value_or(Opener::x) != Opener::x) {
        throw UsageError(
            to_text(tr("In a room X opens the first game, so --first cannot choose another.")));
    }
    return options;
}

std::optional<Language> Options::language_in(std::span<const char* const> arguments) {
    std::optional<Language> language;
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    add_language(app, language);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::ParseError&) {
        // The full parse names it.
    }
    return language;
}

Settings Options::applied_to(Settings saved) const {
    if (task == Task::terminal || seed) {
        // So that a script plays the same game whatever was played last.
        const Settings defaults;
        saved.rules = defaults.rules;
        saved.level = defaults.level;
        saved.letter = defaults.letter;
        saved.first_move = defaults.first_move;
    }
    saved.rules = rules.value_or(saved.rules);
    saved.level = level.value_or(saved.level);
    saved.letter = letter.value_or(saved.letter);
    saved.fullscreen = fullscreen.value_or(saved.fullscreen && !size);
    saved.maximised = saved.maximised && !size;
    saved.mute = saved.mute || mute;
    saved.speech = saved.speech || speak;
    saved.language = language.value_or(saved.language);
    saved.server = server.value_or(saved.server);
    saved.theme = theme ? theme : saved.theme;
    if (size) {
        saved.window_width = size->width;
        saved.window_height = size->height;
    }
    return saved;
}

Game Options::given_game(RuleSet under) const {
    Game game(under, first == Opener::o ? Mark::o : Mark::x);
    if (const std::optional<IllegalMove> illegal = play_moves(game, moves.value_or(""))) {
        throw UsageError(to_text(illegal_move_text(*illegal, game)));
    }
    return game;
}

Launch Options::launch(RuleSet under) const {
    Launch launch;
    launch.is_repeatable = seed.has_value();
    launch.best_of = best_of;
    if (opened) {
        launch.open(*opened);
    }
    if (invites) {
        launch.invitation = {{under, best_of, clock}, letter.value_or(Mark::x)};
    }
    launch.opponent = moves || best_of ? opponent.value_or(Opponent::human) : opponent;
    launch.letter_given = letter.has_value();
    launch.game_options = {.against_computer = first, .clock = clock};
    launch.resume = resume;
    launch.practice = practice;
    launch.puzzle_id = puzzle_id;
    launch.moves = MoveList(given_game(under).moves());
    return launch;
}

} // namespace ttt
