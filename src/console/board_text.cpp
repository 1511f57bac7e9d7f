#include "console/board_text.hpp"

#include "rules/notation.hpp"
#include "text/catalogue.hpp"
#include "text/position_words.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

std::string_view letter_at(const Position& position, Move place) {
    const std::optional<Mark> mark = position.mark_at(place);
    return mark ? letter_of(*mark) : ".";
}

std::string guide_row(int row) {
    const int left = Cell::at(0, row).digit();
    return fmt::format("      {} {} {}\n", left, left + 1, left + 2);
}

std::string small_grid(const Position& position) {
    std::string grid;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            grid += fmt::format(" {}", letter_at(position, Move(Cell::at(column, row))));
        }
        grid += guide_row(row);
    }
    return grid;
}

std::string nested_grid(const Position& position) {
    std::string grid;
    for (int row = 0; row < 9; ++row) {
        grid += row == 3 || row == 6 ? " ------+-------+------\n" : "";
        for (int column = 0; column < 9; ++column) {
            const Move place(Cell::at(column / 3, row / 3), Cell::at(column % 3, row % 3));
            grid += column == 3 || column == 6 ? " | " : " ";
            grid += letter_at(position, place);
        }
        grid += row < 3 ? guide_row(row) : "\n";
    }
    return grid;
}

} // namespace

std::string board_text(const Position& position) {
    std::string text = position.is_nested() ? nested_grid(position) : small_grid(position);
    const auto add = [&text](const Message& sentence) { text += to_text(sentence) + '\n'; };
    for (const Cell board : all_cells) {
        if (const std::optional<Outcome> outcome = position.board_outcome(board)) {
            add((outcome == Outcome::draw ? tr("Board {digit} is drawn.")
                                          : tr("{mark} has won board {digit}."))
                    .with("mark", name_of(*outcome))
                    .with("digit", board.digit()));
        }
    }
    for (const Mark mark : every<Mark>()) {
        if (const std::optional<Move> oldest = position.next_to_vanish(mark)) {
            add(tr("The {mark} at {move} vanishes with {mark}'s next move.")
                    .with("mark", letter_of(mark))
                    .with("move", to_digits(*oldest)));
        }
    }
    if (const std::optional<Message> warning = limit_warning(position)) {
        add(*warning);
    }
    return text;
}

} // namespace ttt
