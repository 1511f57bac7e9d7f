// The sentences about moves, refusals and results.
#include "text/position_words.hpp"

#include "text/match_words.hpp"
#include "text/names.hpp"

namespace ttt {

Message refusal_text(Refusal refusal, const Position& position) {
    switch (refusal) {
    case Refusal::not_a_move:
        return position.is_nested() ? tr("That is not a cell. A move is two digits from 1 to 9: "
                                         "the board, then the cell.")
                                    : tr("That is not a cell. A move is one digit from 1 to 9.");
    case Refusal::game_over: return tr("The game is already over.");
    case Refusal::cell_taken: return tr("That cell is taken.");
    case Refusal::not_yet_vanished:
        return tr("That cell is taken: its mark vanishes only after this move.");
    case Refusal::board_closed: return tr("That board is finished.");
    case Refusal::out_of_turn: return tr("Wait for the other side’s move.");
    case Refusal::wrong_board: break;
    }
    return tr("This move must be in the {board}.")
        .with("board", names::boards[position.forced_board().value_or(centre)]);
}

Sentence position_fault_text(PositionFault fault) {
    using enum PositionFault;
    switch (fault) {
    // TRANSLATORS: "It" is a FEN, a position written as "9/9/9/9/4x4/9/9/9/9 o 1 e5".
    case row_count: return tr("It must have nine rows, separated by /.");
    case row_length: return tr("Each row must be nine cells long.");
    case letter: return tr("Each character of a row must be x, o or a digit from 1 to 9.");
    case side: return tr("The side to move must be x or o.");
    case counter: return tr("The move counter must be a whole number, 0 or more.");
    case last_square: return tr("The last move must be a cell from a1 to i9, 0000 or -.");
    case last_mark: return tr("The last move’s cell must hold the last mover’s mark.");
    case mark_count: return tr("The sides take turns, so neither can be two marks ahead.");
    case wrong_turn: return tr("The side with more marks cannot be the one to move.");
    case both_won_board: return tr("Both sides have won the same board.");
    case both_won_game: return tr("Both sides have three in a row.");
    case winner_to_move: break;
    }
    return tr("The side to move has three in a row already.");
}

Passage illegal_move_text(const IllegalMove& illegal, const Game& game) {
    Passage text = tr("move {number} ({move}) is illegal.")
                       .with("number", illegal.number)
                       .with("move", excerpt(illegal.word));
    text.add(refusal_text(illegal.cause, game.position()));
    return text;
}

Message move_text(Mark mover, Move move, Keypad keypad) {
    return (move.is_nested() ? tr("{mark} plays {cell} in the {board}.")
                             : tr("{mark} plays {cell}."))
        .with("mark", letter_of(mover))
        .with("cell", keypad.digit(move.cell()))
        .with("board", move.is_nested() ? names::boards[move.board()] : Sentence{});
}

Message turn_text(const Referee& referee) {
    const Setup& setup = referee.setup();
    if (setup.is_between_two()) {
        return tr("{name} to play").with("name", person_text(setup, referee.position().turn()));
    }
    if (referee.awaits_person()) {
        return tr("Your turn");
    }
    if (const std::string_view name = setup.name(other(setup.letter)); !name.empty()) {
        return tr("{name}’s turn").with("name", name);
    }
    const std::optional<Level> level = setup.level();
    return level ? tr("{name}’s turn").with("name", names::rivals[*level])
                 : tr("Your friend’s turn");
}

Message result_text(const Referee& referee) {
    const std::optional<Mark> winner = referee.winner();

    if (!winner) {
        return tr("It’s a draw");
    }
    if (referee.setup().is_between_two()) {
        return tr("{name} wins!").with("name", person_text(referee.setup(), *winner));
    }
    // By link it is news of something that happened a while ago.
    const Sentence loss = referee.setup().is_by_code() ? tr("You lost") : tr("You lose");
    return referee.a_person_won() ? tr("You win!") : loss;
}

Message lessons_offer_text(RuleSet rules) {
    return tr("New to {rules}? Its lessons take two minutes.")
        .with("rules", names::rule_sets[rules]);
}

std::optional<Message> limit_warning(const Position& position) {
    constexpr int near = 12;
    const std::optional<int> left = position.moves_until_limit();
    if (!left || left > near || position.outcome()) {
        return std::nullopt;
    }
    if (left == 1) {
        return tr("This is the last move before a draw.");
    }
    return tr_plural("The game is a draw in {count} move.", "The game is a draw in {count} moves.")
        .with("count", *left);
}

std::optional<Message> ending_text(const Position& position) {
    if (position.outcome() == win_for(position.turn())) {
        return tr("{mark} made three in a row, and that loses.")
            .with("mark", letter_of(other(position.turn())));
    }
    if (position.outcome() == Outcome::draw && position.moves_until_limit()) {
        return tr_plural("{count} move was played with no line.",
                         "{count} moves were played with no line.")
            .with("count", SmallBoard::vanishing_move_limit);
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
