// All four rule sets written the slow and obvious way, sharing no code with src/, to check it by.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace ttt::test {

struct NaiveGame {
    /// "classic", "misere", "vanishing" or "ultimate"
    std::string rules;
    /// 'X' or 'O'
    char turn = 'X';
    /// By move: 1 to 9, or 11 to 99.
    std::string marks = std::string(100, '.');
    std::vector<int> history{};

    static char other(char mark) { return mark == 'X' ? 'O' : 'X'; }
    char at(int move) const { return marks[static_cast<std::size_t>(move)]; }

    template <class Owner>
    static bool three_in_a_row(char mark, Owner owner) {
        constexpr std::array lines{123, 456, 789, 147, 258, 369, 159, 357};
        return std::ranges::any_of(lines, [&](int line) {
            return owner(line / 100) == mark && owner(line / 10 % 10) == mark &&
                   owner(line % 10) == mark;
        });
    }

    /// Board 0 is the only one of the small rule sets. 'X' or 'O' for a line, '=' if full, else
    /// '.'.
    char board_state(int board) const {
        for (const char mark : {'X', 'O'}) {
            if (three_in_a_row(mark, [&](int cell) { return at(board * 10 + cell); })) {
                return mark;
            }
        }
        const std::size_t first = static_cast<std::size_t>(board) * 10 + 1;
        return marks.find('.', first) < first + 9 ? '.' : '=';
    }

    /// Whether that side has the board, or has a line left in it.
    bool can_be_won(int board, char side) const {
        const auto owner = [&](int cell) {
            return at(10 * board + cell) == '.' ? side : at(10 * board + cell);
        };
        return board_state(board) != other(side) && three_in_a_row(side, owner);
    }

    /// The winner, '=' for a draw, or '.'.
    char result() const {
        if (rules != "ultimate") {
            const char state = board_state(0);
            if (state == '.') {
                return history.size() == 60 ? '=' : '.';
            }
            return rules == "misere" && state != '=' ? other(state) : state;
        }
        std::string states = " ";
        for (int board = 1; board <= 9; ++board) {
            states += board_state(board);
        }
        for (const char mark : {'X', 'O'}) {
            if (three_in_a_row(
                    mark, [&](int board) { return states[static_cast<std::size_t>(board)]; })) {
                return mark;
            }
        }
        return states.find('.') == std::string::npos ? '=' : '.';
    }

    std::vector<int> moves() const {
        std::vector<int> legal;
        if (result() != '.') {
            return legal;
        }
        const bool nested = rules == "ultimate";
        const int sent_to = history.empty() ? 0 : history.back() % 10;
        const bool forced = nested && sent_to != 0 && board_state(sent_to) == '.';
        for (int board = nested ? 1 : 0; board <= (nested ? 9 : 0); ++board) {
            if (forced ? board == sent_to : board_state(board) == '.') {
                for (int move = board * 10 + 1; move <= board * 10 + 9; ++move) {
                    if (at(move) == '.') {
                        legal.push_back(move);
                    }
                }
            }
        }
        return legal;
    }

    NaiveGame after(int move) const {
        NaiveGame next = *this;
        next.marks[static_cast<std::size_t>(move)] = turn;
        if (rules == "vanishing" && history.size() >= 6) {
            next.marks[static_cast<std::size_t>(history[history.size() - 6])] = '.';
        }
        next.history.push_back(move);
        next.turn = other(turn);
        return next;
    }

    /// The other side to move. In vanishing, the mover's marks all stay.
    NaiveGame passed() const {
        NaiveGame next = *this;
        next.history.push_back(0);
        next.turn = other(turn);
        return next;
    }

    /// The moves with which the mover wins the game at once.
    std::vector<int> wins() const {
        std::vector<int> winning = moves();
        std::erase_if(winning, [this](int move) { return after(move).result() != turn; });
        return winning;
    }
};

} // namespace ttt::test
