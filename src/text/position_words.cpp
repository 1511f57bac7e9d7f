#include "text/position_words.hpp"

#include "text/game_words.hpp"

namespace ttt {
namespace {

constexpr Sentence not_a_cell = "That is not a cell. A move is one digit from 1 to 9.";
constexpr Sentence not_a_nested_cell =
    "That is not a cell. A move is two digits from 1 to 9: the board, then the cell.";
constexpr Sentence game_over = "The game is already over.";
constexpr Sentence cell_taken = "That cell is taken.";
constexpr Sentence not_yet_vanished = "That cell is taken: its mark vanishes only after this move.";
constexpr Sentence board_closed = "That board is finished.";
constexpr Sentence wrong_board = "This move must be in the {board}.";
constexpr Sentence out_of_turn = "Wait for the computer’s move.";
constexpr Sentence illegal_move = "move {number} ({move}) is illegal. {cause}";
constexpr Sentence toss_you_open = "Coin toss: you go first.";
constexpr Sentence toss_computer_opens = "Coin toss: the computer goes first.";
constexpr Sentence toss_mark_opens = "Coin toss: {mark} goes first.";
constexpr Sentence moves_until_draw = "The game is a draw in {number} moves.";
constexpr Sentence last_move_before_draw = "This is the last move before a draw.";
constexpr Sentence limit_reached = "{number} moves were played with no line.";
constexpr Sentence line_loses = "{mark} made three in a row, and that loses.";

} // namespace

Phrase refusal_text(Refusal refusal, const Position& position) {
    switch (refusal) {
    case Refusal::not_a_move: return position.is_nested() ? not_a_nested_cell : not_a_cell;
    case Refusal::game_over: return game_over;
    case Refusal::cell_taken: return cell_taken;
    case Refusal::not_yet_vanished: return not_yet_vanished;
    case Refusal::board_closed: return board_closed;
    case Refusal::out_of_turn: return out_of_turn;
    case Refusal::wrong_board: break;
    }
    return say(wrong_board, arg("board", words::boards[position.forced_board().value_or(centre)]));
}

std::string illegal_move_text(const IllegalMove& illegal, const Game& game) {
    return say_in_full(illegal_move, arg("number", illegal.number),
                       arg("move", excerpt(illegal.word)),
                       arg("cause", refusal_text(illegal.cause, game.position()).view()));
}

Phrase toss_text(Mark first, std::optional<Mark> player) {
    if (!player) {
        return say(toss_mark_opens, arg("mark", letter_of(first)));
    }
    return first == player ? toss_you_open : toss_computer_opens;
}

std::optional<Phrase> limit_warning(const Position& position) {
    constexpr int near = 12;
    const std::optional<int> left = position.moves_until_limit();
    if (!left || left > near || position.outcome()) {
        return std::nullopt;
    }
    return say(left == 1 ? last_move_before_draw : moves_until_draw, arg("number", *left));
}

std::optional<Phrase> ending_text(const Position& position) {
    if (position.outcome() == win_for(position.turn())) {
        return say(line_loses, arg("mark", letter_of(other(position.turn()))));
    }
    if (position.outcome() == Outcome::draw && position.moves_until_limit()) {
        return say(limit_reached, arg("number", SmallBoard::vanishing_move_limit));
    }
    return std::nullopt;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::size_t length = std::min(text.size(), longest);
    // Never cut in the middle of a UTF-8 letter.
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
        --length;
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
    return length < text.size() ? shown + "..." : shown;
}

} // namespace ttt
