// Reads a FEN, and names its fault.
#include "rules/fen.hpp"

#include "base/number.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

constexpr int side_length = 9;

std::optional<PositionFault> read_row(std::string_view letters, int row,
                                      UltimateBoard::Marks& marks) {
    int column = 0;
    for (const char letter : letters) {
        if (letter >= '1' && letter <= '9') {
            column += letter - '0';
            continue;
        }
        const std::optional<Mark> mark = parse_name<Mark>({&letter, 1});
        if (!mark) {
            return PositionFault::letter;
        }
        if (column >= side_length) {
            return PositionFault::row_length;
        }
        marks[*mark][Cell::at(column / 3, row / 3)] |= Cell::at(column % 3, row % 3);
        ++column;
    }
    return column == side_length ? std::nullopt : std::optional(PositionFault::row_length);
}

std::optional<PositionFault> read_rows(std::string_view rows, UltimateBoard::Marks& marks) {
    if (std::ranges::count(rows, '/') != side_length - 1) {
        return PositionFault::row_count;
    }
    for (int row = 0; row < side_length; ++row) {
        const std::string_view letters = rows.substr(0, rows.find('/'));
        if (const std::optional<PositionFault> fault = read_row(letters, row, marks)) {
            return fault;
        }
        rows.remove_prefix(std::min(letters.size() + 1, rows.size()));
    }
    return std::nullopt;
}

} // namespace

std::optional<PositionFault> impossible_win(const Position& position) {
    const auto keys_of = [&](Mark mark) {
        return position.is_nested() ? position.ultimate().boards_won(mark)
                                    : position.small().cells_of(mark);
    };
    const CellSet movers = keys_of(position.turn());
    const CellSet others = keys_of(other(position.turn()));
    if (!(movers & others).empty()) {
        return PositionFault::both_won_board;
    }
    if (has_line(movers)) {
        return has_line(others) ? PositionFault::both_won_game : PositionFault::winner_to_move;
    }
    return std::nullopt;
}

std::string_view fen_in(std::string_view text) {
    constexpr std::string_view row_letters = "xoXO0123456789/";
    constexpr std::string_view letters = "xoXO0123456789/abcdefghiABCDEFGHI- \t\r\n";
    // More slashes than a date has, and fewer than a whole FEN, so that a cut one is named.
    constexpr std::ptrdiff_t least_slashes = 4;
    for (std::size_t start = 0; (start = text.find_first_of(row_letters)) != text.npos;) {
        text.remove_prefix(start);
        const std::string_view rows = text.substr(0, text.find_first_not_of(row_letters));
        if (std::ranges::count(rows, '/') >= least_slashes) {
            return text.substr(0, text.find_first_not_of(letters, text.find(' ')));
        }
        text.remove_prefix(rows.size());
    }
    return {};
}

std::variant<UltimateBoard, PositionFault> take_fen(std::string_view& text) {
    UltimateBoard::Marks marks;
    if (const std::optional<PositionFault> fault = read_rows(take_word(text), marks)) {
        return *fault;
    }
    const std::optional<Mark> turn = parse_name<Mark>(take_word(text));
    if (!turn) {
        return PositionFault::side;
    }
    // Engines disagree on what it counts, and no rule depends on it.
    if (!parse_number<std::uint64_t>(take_word(text))) {
        return PositionFault::counter;
    }
    std::optional<Cell> sent_to;
    if (const std::string_view square = take_word(text); square != "0000" && square != "-") {
        const std::optional<Move> last = parse_square(square);
        if (!last) {
            return PositionFault::last_square;
        }
        if (!marks[other(*turn)][last->board()].contains(last->cell())) {
            return PositionFault::last_mark;
        }
        sent_to = last->cell();
    }
    const UltimateBoard board(marks, *turn, sent_to);
    if (const std::optional<PositionFault> fault = impossible_win(Position(board))) {
        return *fault;
    }
    return board;
}

} // namespace ttt
