// Answers the engine's commands, while a thread searches.
#include "console/engine.hpp"

#include "ai/search.hpp"
#include "base/worker.hpp"
#include "console/engine_limits.hpp"
#include "console/engine_position.hpp"
#include "console/line_reader.hpp"
#include "rules/notation.hpp"
#include "rules/perft.hpp"
#include "text/position_words.hpp"

#include <fmt/core.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace ttt {
namespace {

using Clock = Budget::Clock;

/// Deeper counts take minutes.
constexpr std::uint64_t deepest_perft = 9;

/// Whether a count is bigger than perft 8 from the start, judged by one three plies shallower.
bool is_long_count(const Position& position, int depth) {
    constexpr std::uint64_t most_when_shallower = 500'000;
    for (int shallower = 1; shallower <= depth - 3; ++shallower) {
        if (perft(position, shallower) > most_when_shallower) {
            return true;
        }
    }
    return false;
}

/// Commands are read on the caller's thread, while a worker searches and makes the long counts.
class Engine {
public:
    explicit Engine(std::ostream& out) : out_(out) {}

    void run(std::istream& in) {
        while (const std::optional<InputLine> line = read_line(in)) {
            std::string_view rest = line->text;
            const std::string_view command = take_word(rest);
            if (line->too_long) {
                complain("That line is over 64 KiB, so it was ignored.");
            } else if (command != "quit") {
                obey(command, rest);
            }
            if (command == "quit" || output_failed_) {
                stop_everything();
                return;
            }
        }
        if (awaits_stop_) {
            stop_searches();
        }
    }

private:
    void obey(std::string_view command, std::string_view rest) {
        if (command == "ugi") {
            answer("id name tictactoe " TTT_VERSION "\nugiok");
        } else if (command == "isready") {
            send("readyok");
        } else if (command == "uginewgame") {
            stop_searches();
            position_ = Position(RuleSet::ultimate, Mark::x);
            worker_.post([this] { search_.forget(); });
        } else if (command == "position") {
            set_position(rest);
        } else if (command == "query") {
            query(take_word(rest));
        } else if (command == "go") {
            go(parse_go(rest, position_.turn()));
        } else if (command == "stop") {
            stop_everything();
        } else if (!command.empty() && command != "setoption") {
            complain("unknown command: " + excerpt(command));
        }
    }

    void set_position(std::string_view words) {
        const std::variant<Position, std::string> parsed = parse_position(words);
        if (const Position* position = std::get_if<Position>(&parsed)) {
            position_ = *position;
        } else {
            complain(std::get<std::string>(parsed));
        }
    }

    void query(std::string_view question) {
        constexpr Per<Outcome, std::string_view> results{{"p1win", "p2win", "draw"}};
        const std::optional<Outcome> outcome = position_.outcome();
        if (question == "p1turn") {
            answer(fmt::format("response {}", position_.turn() == Mark::x));
        } else if (question == "gameover") {
            answer(fmt::format("response {}", outcome.has_value()));
        } else if (question == "result") {
            answer(fmt::format("response {}", outcome ? results[*outcome] : "none"));
        } else {
            complain("expected: query p1turn, query gameover or query result");
        }
    }

    void go(const GoLimits& limits) {
        for (const std::string& complaint : limits.complaints) {
            complain(complaint);
        }
        if (!limits.perft) {
            start_search(limits);
        } else if (limits.depth > deepest_perft) {
            complain(fmt::format("go perft takes a depth from 0 to {}", deepest_perft));
        } else if (limits.depth) {
            count(static_cast<int>(*limits.depth));
        }
    }

    /// A short count is made at once, so that a script's next `isready` or `quit` comes after it.
    void count(int depth) {
        if (!is_long_count(position_, depth)) {
            answer(fmt::format("nodes {}", perft(position_, depth)));
            return;
        }
        answer_later([position = position_, depth, stop = count_stop_.get_token()] {
            const std::uint64_t nodes = perft(position, depth, stop);
            return stop.stop_requested() ? "info string go perft was stopped"
                                         : fmt::format("nodes {}", nodes);
        });
    }

    void start_search(const GoLimits& limits) {
        if (position_.outcome()) {
            complain("The game is already over.");
            answer("bestmove none");
            return;
        }
        awaits_stop_ |= limits.infinite;
        post([this, position = position_.ultimate(), limits, asked = Clock::now(),
              stop = search_stop_.get_token()] {
            send(search(position, limits, std::max(asked, worker_free_since_), stop));
        });
    }

    std::string search(const UltimateBoard& position, const GoLimits& limits,
                       Clock::time_point start, const std::stop_token& stop) {
        if (limits.depth) {
            // An inherited tree has seen further, and would make the answer depend on the past.
            search_.forget();
        }
        const Move best = search_.best_move(position, limits.budget_from(start, stop)).move;
        if (limits.infinite) {
            std::unique_lock lock(stop_mutex_);
            stopped_.wait(lock, [&stop] { return stop.stop_requested(); });
        }
        const auto spent = duration_cast<std::chrono::milliseconds>(Clock::now() - start);
        return fmt::format("info nodes {0} reused {1} time {2} pv {3}\nbestmove {3}",
                           search_.nodes_searched(), search_.nodes_reused(), spent.count(),
                           to_square(best));
    }

    void stop_searches() {
        const std::scoped_lock lock(stop_mutex_);
        std::exchange(search_stop_, {}).request_stop();
        stopped_.notify_one();
        awaits_stop_ = false;
    }

    void stop_everything() {
        stop_searches();
        std::exchange(count_stop_, {}).request_stop();
    }

    void complain(const std::string& problem) { answer("info string " + problem); }

    /// Never overtakes a long count.
    void answer(const std::string& lines) {
        if (answers_owed_ == 0) {
            send(lines);
        } else {
            answer_later([lines] { return lines; });
        }
    }

    void answer_later(const std::function<std::string()>& work_out) {
        ++answers_owed_;
        post([this, work_out] {
            send(work_out());
            --answers_owed_;
        });
    }

    void post(const std::function<void()>& job) {
        worker_.post([this, job] {
            if (!output_failed_) {
                job();
            }
            worker_free_since_ = Clock::now();
        });
    }

    void send(std::string_view lines) {
        const std::scoped_lock lock(out_mutex_);
        out_ << lines << '\n' << std::flush;
        output_failed_ = out_.fail();
    }

    std::ostream& out_;
    std::mutex out_mutex_;
    std::atomic<bool> output_failed_ = false;
    /// Wakes an infinite search that ran out of things to do before its `stop`.
    std::condition_variable stopped_;
    std::mutex stop_mutex_;
    /// Long counts, and the answers waiting behind them.
    std::atomic<int> answers_owed_ = 0;

    // The reading thread's
    Position position_{RuleSet::ultimate, Mark::x};
    std::stop_source search_stop_;
    std::stop_source count_stop_;
    bool awaits_stop_ = false;

    // The worker's
    Search search_;
    /// A search's time does not run while it waits its turn.
    Clock::time_point worker_free_since_;
    Worker worker_{Worker::Mode::background};
};

} // namespace

void run_engine(std::istream& in, std::ostream& out) {
    Engine(out).run(in);
}

} // namespace ttt
