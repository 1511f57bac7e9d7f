// Reads a FEN, and names its fault.
#include "rules/fen.hpp"

#include "base/number.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

constexpr int side_length = 9;

std::optional<FenFault> read_row(std::string_view letters, int row, UltimateBoard::Marks& marks) {
    int column = 0;
    for (const char letter : letters) {
        if (letter >= '1' && letter <= '9') {
            column += letter - '0';
            continue;
        }
        const std::optional<Mark> mark = parse_name<Mark>({&letter, 1});
        if (!mark) {
            return FenFault::letter;
        }
        if (column >= side_length) {
            return FenFault::row_length;
        }
        marks[*mark][Cell::at(column / 3, row / 3)] |= Cell::at(column % 3, row % 3);
        ++column;
    }
    return column == side_length ? std::nullopt : std::optional(FenFault::row_length);
}

std::optional<FenFault> read_rows(std::string_view rows, UltimateBoard::Marks& marks) {
    if (std::ranges::count(rows, '/') != side_length - 1) {
        return FenFault::row_count;
    }
    for (int row = 0; row < side_length; ++row) {
        const std::string_view letters = rows.substr(0, rows.find('/'));
        if (const std::optional<FenFault> fault = read_row(letters, row, marks)) {
            return fault;
        }
        rows.remove_prefix(std::min(letters.size() + 1, rows.size()));
    }
    return std::nullopt;
}

std::optional<FenFault> impossible_win(const UltimateBoard& board) {
    const CellSet movers = board.boards_won(board.turn());
    const CellSet others = board.boards_won(other(board.turn()));
    if (!(movers & others).empty()) {
        return FenFault::both_won_board;
    }
    if (has_line(movers)) {
        return has_line(others) ? FenFault::both_won_game : FenFault::winner_to_move;
    }
    return std::nullopt;
}

} // namespace

std::variant<UltimateBoard, FenFault> take_fen(std::string_view& text) {
    UltimateBoard::Marks marks;
    if (const std::optional<FenFault> fault = read_rows(take_word(text), marks)) {
        return *fault;
    }
    const std::optional<Mark> turn = parse_name<Mark>(take_word(text));
    if (!turn) {
        return FenFault::side;
    }
    // Engines disagree on what it counts, and no rule depends on it.
    if (!parse_number<std::uint64_t>(take_word(text))) {
        return FenFault::counter;
    }
    std::optional<Cell> sent_to;
    if (const std::string_view square = take_word(text); square != "0000" && square != "-") {
        const std::optional<Move> last = parse_square(square);
        if (!last) {
            return FenFault::last_square;
        }
        if (!marks[other(*turn)][last->board()].contains(last->cell())) {
            return FenFault::last_mark;
        }
        sent_to = last->cell();
    }
    const UltimateBoard board(marks, *turn, sent_to);
    if (const std::optional<FenFault> fault = impossible_win(board)) {
        return *fault;
    }
    return board;
}

} // namespace ttt
