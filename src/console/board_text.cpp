// Draws a position in ASCII.
#include "console/board_text.hpp"

#include "rules/notation.hpp"
#include "text/board_words.hpp"
#include "text/catalogue.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

std::string_view letter_at(const Position& position, Move place) {
    const std::optional<Mark> mark = position.mark_at(place);
    return mark ? letter_of(*mark) : ".";
}

std::string guide_row(int row) {
    const int left = Cell::at(0, row).digit();
    return fmt::format("     {} {} {}\n", left, left + 1, left + 2);
}

std::string small_grid(const Position& position) {
    std::string grid;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            grid += fmt::format(" {}", letter_at(position, Move(Cell::at(column, row))));
        }
        grid += ' ' + guide_row(row);
    }
    return grid;
}

/// A closed board is one large sign, and one that can be played in has brackets.
std::string row_of_board(const Position& position, Cell board, int row) {
    using Sign = std::array<std::string_view, 3>;
    constexpr Per<Outcome, Sign> signs{{Sign{R"( \   / )", "   X   ", R"( /   \ )"},
                                        Sign{R"( / - \ )", " ( O ) ", R"( \ - / )"},
                                        Sign{" = = = ", " = = = ", " = = = "}}};
    if (const std::optional<Outcome> outcome = position.board_outcome(board)) {
        return std::string(signs[*outcome].at(static_cast<std::size_t>(row)));
    }
    const auto letter = [&](int column) {
        return letter_at(position, Move(board, Cell::at(column, row)));
    };
    const std::string_view ends = position.playable_boards().contains(board) ? "[]" : "  ";
    return fmt::format("{}{} {} {}{}", ends[0], letter(0), letter(1), letter(2), ends[1]);
}

std::string nested_grid(const Position& position) {
    std::string grid;
    for (int row = 0; row < 9; ++row) {
        grid += row == 3 || row == 6 ? " ------+-------+------\n" : "";
        for (int column = 0; column < 3; ++column) {
            grid += column > 0 ? "|" : "";
            grid += row_of_board(position, Cell::at(column, row / 3), row % 3);
        }
        if (row >= 3) {
            grid.erase(grid.find_last_not_of(' ') + 1);
        }
        grid += row < 3 ? guide_row(row) : "\n";
    }
    return grid;
}

} // namespace

std::string board_text(const Position& position, BoardStyle style) {
    if (style == BoardStyle::words) {
        std::string lines;
        for (const Message& line : board_in_words(position, {})) {
            lines += to_text(line) + '\n';
        }
        return lines;
    }
    std::string text = position.is_nested() ? nested_grid(position) : small_grid(position);
    for (const Message& remark : board_remarks(position, {})) {
        text += to_text(remark) + '\n';
    }
    return text;
}

} // namespace ttt
