// Forced wins by plain recursion over the naive rules, sharing no code with src/.
#pragma once

#include "support/naive_game.hpp"

#include <map>

namespace ttt::test {

class NaiveSolver {
public:
    /// Whether `side` wins, against any defence, with at most so many more moves of its own.
    bool forces_win(const NaiveGame& game, char side, int moves) {
        if (const char result = game.result(); result != '.') {
            return result == side;
        }
        if (moves == 0 && (game.turn == side || game.rules != "misere")) {
            return false;
        }
        const auto [known, is_new] = known_.try_emplace({state_of(game), side, moves});
        if (is_new) {
            const std::vector<int> legal = game.moves();
            const auto wins = [&](int move) {
                return forces_win(game.after(move), side, moves - (game.turn == side ? 1 : 0));
            };
            known->second = game.turn == side ? std::ranges::any_of(legal, wins)
                                              : std::ranges::all_of(legal, wins);
        }
        return known->second;
    }

    std::vector<int> wins_within(const NaiveGame& game, int moves) {
        std::vector<int> found = game.moves();
        std::erase_if(
            found, [&](int move) { return !forces_win(game.after(move), game.turn, moves - 1); });
        return found;
    }

    /// The moves that do not lose, however long the game goes on.
    std::vector<int> holding(const NaiveGame& game) {
        // The longest win in vanishing takes the winner nine moves, and no other game has more.
        const int longest = game.rules == "ultimate" ? 41 : 9;
        std::vector<int> found = game.moves();
        std::erase_if(found, [&](int move) {
            // Short losses first, which spares searching them to the end.
            return std::ranges::any_of(std::array{2, 4, longest}, [&](int moves) {
                return forces_win(game.after(move), NaiveGame::other(game.turn), moves);
            });
        });
        return found;
    }

    /// All that the rest of the game depends on, short of vanishing's move limit.
    static std::string state_of(const NaiveGame& game) {
        std::string state = game.rules + game.turn + game.marks;
        const std::size_t recent = game.rules == "vanishing" ? 6 : 0;
        for (std::size_t back = 1; back <= std::min(recent, game.history.size()); ++back) {
            state += static_cast<char>(game.history[game.history.size() - back]);
        }
        const std::vector<int> legal = game.rules == "ultimate" ? game.moves() : std::vector<int>();
        const bool is_forced = !legal.empty() && legal.front() / 10 == legal.back() / 10;
        return state + static_cast<char>(is_forced ? legal.front() / 10 : 0);
    }

private:
    std::map<std::tuple<std::string, char, int>, bool> known_;
};

} // namespace ttt::test
