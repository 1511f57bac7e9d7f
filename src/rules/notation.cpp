// Reads and writes moves.
#include "rules/notation.hpp"

namespace ttt {
namespace {

constexpr bool is_key(char letter) {
    return letter >= '1' && letter <= '9';
}

constexpr Cell key_of(char letter) {
    return Cell::from_digit(letter - '0');
}

constexpr bool is_separator(char letter) {
    return letter == ' ' || letter == ',' || (letter >= '\t' && letter <= '\r');
}

} // namespace

std::string to_digits(Move move) {
    return std::to_string((move.is_nested() ? move.board().digit() * 10 : 0) + move.cell().digit());
}

std::string to_digits(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        text += text.empty() ? "" : " ";
        text += to_digits(move);
    }
    return text;
}

std::optional<Move> parse_digits(std::string_view word) {
    if (word.size() == 1 && is_key(word[0])) {
        return Move(key_of(word[0]));
    }
    if (word.size() == 2 && is_key(word[0]) && is_key(word[1])) {
        return Move(key_of(word[0]), key_of(word[1]));
    }
    return std::nullopt;
}

std::string to_square(Move move) {
    const int column = move.board().column() * 3 + move.cell().column();
    const int row = move.board().row() * 3 + move.cell().row();
    return {static_cast<char>('a' + column), static_cast<char>('9' - row)};
}

std::optional<Move> parse_square(std::string_view word) {
    const std::string square = fold_case(word);
    if (square.size() != 2 || square[0] < 'a' || square[0] > 'i' || !is_key(square[1])) {
        return std::nullopt;
    }
    const int column = square[0] - 'a';
    const int row = '9' - square[1];
    return Move(Cell::at(column / 3, row / 3), Cell::at(column % 3, row % 3));
}

std::string_view take_word(std::string_view& text) {
    while (!text.empty() && is_separator(text.front())) {
        text.remove_prefix(1);
    }
    std::size_t length = 0;
    while (length < text.size() && !is_separator(text[length])) {
        ++length;
    }
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

MoveList moves_in(std::string_view list) {
    MoveList moves;
    for (std::optional<Move> move;
         moves.size() < Move::most && (move = parse_digits(take_word(list)));) {
        moves.push_back(*move);
    }
    return moves;
}

std::optional<IllegalMove> play_moves(Game& game, std::string_view moves, MoveParser parse) {
    for (std::string_view word = take_word(moves); !word.empty(); word = take_word(moves)) {
        const std::optional<Move> move = parse(word);
        if (const std::optional<Refusal> cause = move ? game.play(*move) : Refusal::not_a_move) {
            return IllegalMove{game.length() + 1, std::string(word), *cause};
        }
    }
    return std::nullopt;
}

Game game_of(RuleSet rules, std::string_view moves) {
    Game game(rules, Mark::x);
    [[maybe_unused]] const std::optional<IllegalMove> illegal = play_moves(game, moves);
    assert(!illegal);
    return game;
}

} // namespace ttt
