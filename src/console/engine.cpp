#include "console/engine.hpp"

#include "ai/search.hpp"
#include "base/number.hpp"
#include "base/worker.hpp"
#include "console/line_reader.hpp"
#include "rules/perft.hpp"
#include "text/console_words.hpp"
#include "text/position_words.hpp"

#include <map>
#include <utility>

namespace ttt {
namespace {

namespace engine = words::engine;
using std::chrono::milliseconds;

/// Deeper counts take minutes, during which no other command would be heard.
constexpr std::int64_t deepest_perft = 9;
constexpr milliseconds default_time{1000};
constexpr milliseconds longest_time = std::chrono::hours(24 * 365);

/// The numbers given to `go`, by name.
using Limits = std::map<std::string_view, std::optional<std::int64_t>>;

std::optional<milliseconds> time_for_move(const Limits& limits, Mark turn) {
    const auto time = [&](std::string_view name) -> std::optional<milliseconds> {
        const std::optional<std::int64_t> value = limits.at(name);
        return value ? std::optional(std::min(milliseconds(*value), longest_time)) : std::nullopt;
    };
    const std::optional<milliseconds> clock = time(turn == Mark::x ? "p1time" : "p2time");
    if (!clock) {
        return time("movetime");
    }
    const milliseconds increment =
        time(turn == Mark::x ? "p1inc" : "p2inc").value_or(milliseconds(0));
    return std::min({*clock / 14 + increment, *clock / 2, time("movetime").value_or(*clock)});
}

class Engine {
public:
    explicit Engine(std::ostream& out) : out_(out) {}

    void run(std::istream& in) {
        while (const std::optional<Line> line = read_line(in)) {
            std::string_view rest = line->text;
            const std::string_view command = take_word(rest);
            if (command == "quit") {
                stop();
                return;
            }
            line->too_long ? complain("That line is over 64 KiB, so it was ignored.")
                           : obey(command, rest);
        }
        if (unbounded_) {
            stop();
        }
    }

private:
    void obey(std::string_view command, std::string_view rest) {
        if (command == "ugi") {
            send("id name tictactoe " TTT_VERSION "\nugiok");
        } else if (command == "isready") {
            send("readyok");
        } else if (command == "uginewgame") {
            game_ = Game(RuleSet::ultimate, Mark::x);
            worker_.post([this] { search_.forget(); });
        } else if (command == "position") {
            set_position(rest);
        } else if (command == "query") {
            query(take_word(rest));
        } else if (command == "go") {
            go(rest);
        } else if (command == "stop") {
            stop();
        } else if (!command.empty()) {
            complain(fmt::format(engine::unknown_command, fmt::arg("word", excerpt(command))));
        }
    }

    /// A list with an illegal move in it leaves the position as it was.
    void set_position(std::string_view rest) {
        const std::string_view start = take_word(rest);
        const std::string_view then = take_word(rest);
        Game game(RuleSet::ultimate, Mark::x);
        if (start != "startpos" || (!then.empty() && then != "moves")) {
            complain(engine::position_usage);
        } else if (const auto illegal = play_moves(game, rest, parse_square); !illegal) {
            game_ = game;
        } else if (illegal->cause == Refusal::not_a_move) {
            complain(fmt::format(engine::not_a_square, fmt::arg("number", illegal->number),
                                 fmt::arg("move", excerpt(illegal->word))));
        } else {
            complain(to_text(illegal_move_text(*illegal, game)));
        }
    }

    void query(std::string_view question) {
        constexpr Per<Outcome, std::string_view> results{{"p1win", "p2win", "draw"}};
        const std::optional<Outcome> outcome = game_.position().outcome();
        if (question == "p1turn") {
            send(fmt::format("response {}", game_.position().turn() == Mark::x));
        } else if (question == "gameover") {
            send(fmt::format("response {}", outcome.has_value()));
        } else if (question == "result") {
            send(fmt::format("response {}", outcome ? results[*outcome] : "none"));
        } else {
            complain(engine::query_usage);
        }
    }

    void go(std::string_view rest) {
        Limits limits{{"movetime", {}}, {"nodes", {}}, {"p1time", {}}, {"p2time", {}},
                      {"p1inc", {}},    {"p2inc", {}}, {"perft", {}}};
        bool infinite = false;
        for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
            if (word == "infinite") {
                infinite = true;
                continue;
            }
            const std::optional<std::int64_t> value = parse_number<std::int64_t>(take_word(rest));
            if (!limits.contains(word) || !value) {
                complain(fmt::format(fmt::runtime(limits.contains(word) ? engine::needs_number
                                                                        : engine::unknown_limit),
                                     fmt::arg("word", excerpt(word))));
                if (word == "perft") {
                    return;
                }
                // A match runner is still waiting for a move.
                continue;
            }
            // Some match runners let a clock run a little below zero.
            limits[word] = std::max<std::int64_t>(*value, 0);
        }
        if (const std::optional<std::int64_t> depth = limits["perft"]) {
            count(*depth);
        } else {
            think(limits, infinite);
        }
    }

    void count(std::int64_t depth) {
        if (depth > deepest_perft) {
            complain(fmt::format(engine::perft_too_deep, fmt::arg("number", deepest_perft)));
        } else {
            send(fmt::format("nodes {}", perft(game_.position(), static_cast<int>(depth))));
        }
    }

    void think(const Limits& limits, bool infinite) {
        const UltimateBoard position = game_.position().ultimate();
        if (position.outcome()) {
            complain(to_text(refusal_text(Refusal::game_over, game_.position())));
            send("bestmove none");
            return;
        }
        const Budget::Clock::time_point start = Budget::Clock::now();
        const std::optional<std::int64_t> nodes = limits.at("nodes");
        const std::optional<milliseconds> time = time_for_move(limits, position.turn());
        Budget budget{.stop = stop_.get_token()};
        if (nodes) {
            budget.nodes = static_cast<std::uint64_t>(*nodes);
        }
        if (time || (!nodes && !infinite)) {
            budget.deadline = start + time.value_or(default_time);
        }
        unbounded_ = unbounded_ || infinite;
        worker_.post([this, position, budget, start] {
            const RatedMove best = search_.best_move(position, budget);
            const auto spent =
                std::chrono::duration_cast<milliseconds>(Budget::Clock::now() - start);
            send(fmt::format("info nodes {} reused {} time {} pv {}\nbestmove {}",
                             search_.nodes_searched(), search_.nodes_reused(), spent.count(),
                             to_square(best.move), to_square(best.move)));
        });
    }

    void stop() {
        std::exchange(stop_, {}).request_stop();
        unbounded_ = false;
    }

    void complain(std::string_view problem) { send(fmt::format("info string {}", problem)); }

    void send(std::string_view lines) {
        const std::scoped_lock lock(out_mutex_);
        out_ << lines << '\n' << std::flush;
    }

    std::ostream& out_;
    std::mutex out_mutex_;
    Game game_{RuleSet::ultimate, Mark::x};
    std::stop_source stop_;
    bool unbounded_ = false;
    /// Touched only by the worker's jobs.
    Search search_;
    Worker worker_{Worker::Mode::background};
};

} // namespace

void run_engine(std::istream& in, std::ostream& out) {
    Engine(out).run(in);
}

} // namespace ttt
