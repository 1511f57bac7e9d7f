// Reads a board row by row.
#include "text/board_words.hpp"

#include "text/names.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

Sentence content_of(const Position& position, Move place) {
    const std::optional<Mark> mark = position.mark_at(place);
    return mark ? Sentence{letter_of(*mark).data()} : tr_as("a cell with no mark", "empty");
}

void add_rows(std::vector<Message>& words, const Position& position, std::optional<Cell> board) {
    // TRANSLATORS: Spoken. Each gap is X, O or the word for an empty cell.
    constexpr std::array rows{tr("Top row: {left}, {middle}, {right}."),
                              tr("Middle row: {left}, {middle}, {right}."),
                              tr("Bottom row: {left}, {middle}, {right}.")};
    for (int row = 0; row < 3; ++row) {
        const auto content = [&](int column) {
            const Cell cell = Cell::at(column, row);
            return content_of(position, board ? Move(*board, cell) : Move(cell));
        };
        words.push_back(rows.at(static_cast<std::size_t>(row))
                            .with("left", content(0))
                            .with("middle", content(1))
                            .with("right", content(2)));
    }
}

void add_small_board(std::vector<Message>& words, const Position& position, Cell board,
                     Keypad keypad) {
    const bool is_empty = position.ultimate().empty_cells(board) == all_cells;
    words.push_back(
        (is_empty ? tr("Board {digit}, the {board}, is empty.") : tr("Board {digit}, the {board}:"))
            .with("digit", keypad.digit(board))
            .with("board", names::boards[board]));
    if (!is_empty) {
        add_rows(words, position, board);
    }
}

Message cell_text(const Position& position, Move place, Keypad keypad, bool names_board) {
    // TRANSLATORS: Spoken as the cursor moves. {content} is X, O or the word for an empty cell.
    return (names_board ? tr("Board {digit}, cell {cell}, {content}")
                        : tr("Cell {cell}, {content}"))
        .with("digit", names_board ? keypad.digit(place.board()) : 0)
        .with("cell", keypad.digit(place.cell()))
        .with("content", content_of(position, place));
}

} // namespace

std::vector<Message> board_in_words(const Position& position, Keypad keypad) {
    std::vector<Message> words;
    if (!position.outcome()) {
        words.push_back(tr("It is {mark}’s turn.").with("mark", letter_of(position.turn())));
    }
    // The board to play in comes first, since a listener may stop there.
    const std::optional<Cell> forced = position.forced_board();
    if (forced) {
        words.push_back(tr("Play in the {board}.").with("board", names::boards[*forced]));
        add_small_board(words, position, *forced, keypad);
    } else if (position.playable_boards().several()) {
        words.emplace_back(tr("Play in any open board."));
    } else if (!position.is_nested()) {
        add_rows(words, position, std::nullopt);
    }
    std::ranges::move(board_remarks(position, keypad), std::back_inserter(words));
    for (const Cell board : position.is_nested() ? position.ultimate().open_boards() : CellSet{}) {
        if (board != forced) {
            add_small_board(words, position, board, keypad);
        }
    }
    return words;
}

Message cell_in_words(const Position& position, Move place, Keypad keypad) {
    return cell_text(position, place, keypad, place.is_nested());
}

Message place_in_words(const Position& position, Move place, Keypad keypad) {
    return cell_text(position, place, keypad,
                     place.is_nested() && place.board() != position.forced_board());
}

std::vector<Message> board_remarks(const Position& position, Keypad keypad) {
    std::vector<Message> remarks;
    for (const Cell board : all_cells) {
        if (const std::optional<Outcome> outcome = position.board_outcome(board)) {
            remarks.push_back(closed_board_text(*outcome, keypad.digit(board)));
        }
    }
    for (const Mark mark : every<Mark>()) {
        if (const std::optional<Move> oldest = position.next_to_vanish(mark)) {
            remarks.push_back(tr("The {mark} at {move} vanishes with {mark}'s next move.")
                                  .with("mark", letter_of(mark))
                                  .with("move", keypad.digit(oldest->cell())));
        }
    }
    if (const std::optional<Message> warning = limit_warning(position)) {
        remarks.push_back(*warning);
    }
    return remarks;
}

Message closed_board_text(Outcome outcome, int digit) {
    return (outcome == Outcome::draw ? tr("Board {digit} is drawn.")
                                     : tr("{mark} has won board {digit}."))
        .with("mark", name_of(outcome))
        .with("digit", digit);
}

} // namespace ttt
