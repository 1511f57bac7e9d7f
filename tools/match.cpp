// Plays two Ultimate engines that speak the Universal Game Interface against each other, one
// thinking at a time. Each random four-move opening is played twice, with colours swapped.
//
//   match "FIRST COMMAND" "SECOND COMMAND" [GAMES [LIMIT [SEED]]]
//   match "build/tictactoe engine" ./other 400 "movetime 20"
#include "base/random.hpp"
#include "referee/series.hpp"
#include "rules/notation.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

#include <cmath>

namespace ttt {
namespace {

using Clock = std::chrono::steady_clock;

class Player {
public:
    explicit Player(const std::string& command) : process_({"sh", "-c", "exec " + command}) {
        process_.send("ugi\n");
        process_.await("ugiok");
    }

    void new_game() {
        process_.send("uginewgame\nisready\n");
        process_.await("readyok");
    }

    std::string choose(const Game& game, const std::string& limit) {
        std::string request = "position startpos moves";
        for (const Move move : game.moves()) {
            request += " " + to_square(move);
        }
        const Clock::time_point start = Clock::now();
        process_.send(request + "\ngo " + limit + "\n");
        const std::string answer = process_.await("bestmove ");
        thought_ += Clock::now() - start;
        ++moves_;
        return answer.substr(answer.find(' ') + 1, 2);
    }

    double milliseconds_a_move() const { return thought_.count() / moves_; }

private:
    test::Process process_;
    std::chrono::duration<double, std::milli> thought_{0};
    int moves_ = 0;
};

Outcome play(Game game, Player& x, Player& o, const std::string& limit) {
    x.new_game();
    o.new_game();
    for (;;) {
        if (const std::optional<Outcome> outcome = game.position().outcome()) {
            return *outcome;
        }
        const std::string square = (game.position().turn() == Mark::x ? x : o).choose(game, limit);
        if (play_moves(game, square, parse_square)) {
            throw std::runtime_error("illegal move " + square + " after " +
                                     to_digits(game.moves()));
        }
    }
}

void run_match(const test::Words& arguments) {
    const auto argument = [&](std::size_t index, const char* otherwise) {
        return index < arguments.size() ? arguments[index] : otherwise;
    };
    Player first(arguments[0]);
    Player second(arguments[1]);
    const int pairs = std::max(std::stoi(argument(2, "400")) / 2, 2);
    const std::string limit = argument(3, "movetime 20");
    Random random(Seed{std::stoull(argument(4, "1"))});

    Score total;
    double squares = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        Game opening(RuleSet::ultimate, Mark::x);
        while (opening.length() < 4) {
            opening.play(random.pick(opening.position().legal_moves()));
        }
        const Outcome as_x = play(opening, first, second, limit);
        const Outcome as_o = play(opening, second, first, limit);
        Score both;
        for (Score* score : {&both, &total}) {
            score->add(as_x, Mark::x);
            score->add(as_o, Mark::o);
        }
        squares += both.share() * both.share();
    }
    // An opening's two games are not independent, so the margin comes from the pairs.
    const double mean = total.share();
    const double margin =
        1.96 * std::sqrt(std::max(squares / pairs - mean * mean, 0.0) / (pairs - 1));
    fmt::print("+{} ={} -{}: {:.1f}% ± {:.1f} (95%); {:.1f} and {:.1f} ms a move\n", total.wins,
               total.draws, total.losses, 100 * mean, 100 * margin, first.milliseconds_a_move(),
               second.milliseconds_a_move());
}

} // namespace
} // namespace ttt

int main(int argc, char** argv) try {
    if (argc < 3) {
        std::fputs("usage: match FIRST SECOND [GAMES [LIMIT [SEED]]]\n", stderr);
        return 2;
    }
    ttt::run_match({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "match: %s\n", error.what());
    return 1;
}
