#include "app/options.hpp"

#include "base/number.hpp"
#include "text/console_words.hpp"
#include "text/position_words.hpp"

#include <CLI/CLI.hpp>

namespace ttt {
namespace {

namespace help = words::options;

/// Adds an option whose `read` stores the value, and returns false if it is no good.
template <class Read>
void add_value(CLI::App& app, const std::string& name, const std::string& form, Sentence purpose,
               Read read) {
    const auto store = [=](const std::string& value) {
        if (!read(value)) {
            throw CLI::ValidationError(say_in_full(help::bad_value, arg("option", name),
                                                   arg("value", excerpt(value)),
                                                   arg("expected", form)));
        }
    };
    app.add_option_function<std::string>(name, store, std::string(purpose))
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
    add_value(app, "--first", allow_random ? "x|o|random" : "x|o", help::first,
              [&first, allow_random](const std::string& value) {
                  const std::optional<Mark> mark = parse_name<Mark>(value);
                  first = !mark ? Opener::toss : mark == Mark::x ? Opener::x : Opener::o;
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
    add_name(app, "--rules", help::rules, options.rules);
    add_value(app, "--opponent", "human|" + listed_names<Level>("|"), help::opponent,
              [&](const std::string& value) {
                  options.level = parse_name<Level>(value);
                  options.opponent = options.level ? Opponent::computer : Opponent::human;
                  return options.level || fold_case(value) == "human";
              });
    add_name(app, "--letter", help::letter, options.letter);
    add_first(app, true, options.first);
    add_value(app, "--moves", "MOVES", help::moves, [&](const std::string& value) {
        options.moves = value;
        return true;
    });
    app.add_flag("--continue", options.resume, std::string(help::resume));
    add_value(app, "--seed", std::string(help::number_form), help::seed,
              [&](const std::string& value) {
                  const std::optional<std::uint64_t> number = parse_number<std::uint64_t>(value);
                  options.seed = Seed{number.value_or(0)};
                  return number.has_value();
              });
    app.add_flag_callback(
        "--terminal", [&] { options.task = Options::Task::terminal; }, std::string(help::terminal));
    add_value(app, "--events", "FILE", help::events, [&](const std::string& value) {
        options.events = value;
        return true;
    });
}

void add_window_options(CLI::App& app, Options& options) {
    app.add_flag_callback(
           "--fullscreen", [&] { options.fullscreen = true; }, std::string(help::fullscreen))
        ->excludes(app.add_flag_callback(
            "--windowed", [&] { options.fullscreen = false; }, std::string(help::windowed)));
    add_value(app, "--size", std::string(help::size_form), help::size,
              [&](const std::string& value) {
                  options.size = parse_size(value);
                  return options.size.has_value();
              });
    app.add_flag("--mute", options.mute, std::string(help::mute));
    add_name(app, "--theme", help::theme, options.theme);
}

void add_commands(CLI::App& app, Options& options) {
    app.require_subcommand(0, 1);
    CLI::App& analyze = *app.add_subcommand("analyze", std::string(help::analyze));
    analyze.callback([&] { options.task = Options::Task::analyze; });
    add_name(analyze, "--rules", help::rules, options.rules);
    add_first(analyze, false, options.first);
    add_value(analyze, "--movetime", std::string(help::number_form), help::movetime,
              [&](const std::string& value) {
                  const std::optional<std::uint32_t> number = parse_number<std::uint32_t>(value);
                  options.movetime = std::chrono::milliseconds(number.value_or(0));
                  return number.has_value();
              });
    const auto store_moves = [&](const std::vector<std::string>& moves) {
        options.moves.emplace();
        for (const std::string& move : moves) {
            *options.moves += move + " ";
        }
    };
    analyze
        .add_option_function<std::vector<std::string>>("MOVE", store_moves,
                                                       std::string(help::moves_so_far))
        ->type_name("");
    app.add_subcommand("engine", std::string(help::engine))->callback([&] {
        options.task = Options::Task::engine;
    });
}

} // namespace

Options Options::parse(std::span<const char* const> arguments) {
    Options options;
    CLI::App app(std::string(help::about), "tictactoe");
    app.set_version_flag("--version", "tictactoe " TTT_VERSION);
    add_game_options(app, options);
    add_window_options(app, options);
    add_commands(app, options);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        options.task = Task::print;
        options.text = text.str();
    } catch (const CLI::ParseError& error) {
        throw UsageError(say_in_full(help::see_help, arg("problem", error.what())));
    }
    return options;
}

Settings Options::applied_to(Settings saved) const {
    if (task == Task::terminal || seed) {
        // So that a script plays the same game whatever was played last.
        const Settings defaults;
        saved.rules = defaults.rules;
        saved.level = defaults.level;
        saved.letter = defaults.letter;
    }
    saved.rules = rules.value_or(saved.rules);
    saved.level = level.value_or(saved.level);
    saved.letter = letter.value_or(saved.letter);
    saved.fullscreen = fullscreen.value_or(saved.fullscreen && !size);
    saved.mute = saved.mute || mute;
    saved.theme = theme.value_or(saved.theme);
    if (size) {
        saved.window_width = size->width;
        saved.window_height = size->height;
    }
    return saved;
}

Game Options::given_game(RuleSet under) const {
    Game game(under, first == Opener::o ? Mark::o : Mark::x);
    if (const std::optional<IllegalMove> illegal = play_moves(game, moves.value_or(""))) {
        throw UsageError(illegal_move_text(*illegal, game));
    }
    return game;
}

Launch Options::launch(RuleSet under) const {
    Launch launch;
    launch.opponent = moves ? opponent.value_or(Opponent::human) : opponent;
    launch.letter_given = letter.has_value();
    launch.opener = first;
    launch.resume = resume;
    const Game game = given_game(under);
    for (const Move move : game.moves()) {
        launch.moves.push_back(move);
    }
    return launch;
}

} // namespace ttt
