// The sentence for each of the coach's reasons.
#include "text/coach_words.hpp"

#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {
namespace {

/// "It" is the move. The sides go by their letters, which reads true whoever made it.
Sentence sentence_for(Why why) {
    switch (why) {
    // TRANSLATORS: "It" is a move. {us} is the letter that makes it, and {them} the other. {a} and
    // {b} are the digits of cells, {any} is a list such as "2, 4 or 6", and {board} names a board.
    case Why::ends_in_draw: return tr("It ends the game in a draw.");
    case Why::forces_win:
        return tr_plural("It wins the game within {count} turn, whatever {them} does.",
                         "It wins the game within {count} turns, whatever {them} does.");
    case Why::only_safe: return tr("It is the only safe move, as {them} can win after any other.");
    case Why::keeps_draw: return tr("It is safe, and good play now ends in a draw.");
    case Why::allows_win: return tr("It lets {them} win the game at {a}.");

    case Why::wins_now: return tr("It makes three in a row and wins.");
    case Why::blocks: return tr("It blocks {them}, who was about to make three in a row.");
    case Why::blocks_one_of_two: return tr("It blocks one line, but {them} can still win at {a}.");
    case Why::blocks_in_vain:
        return tr("It blocks the line, but {them} can answer with {a} and go on to win.");
    case Why::forks: return tr("It makes two threats at once, at {a} and {b}.");
    case Why::blocks_and_forks:
        return tr("It blocks {them} and makes two ways to win, at {a} and {b}.");
    case Why::prepares_fork:
        return tr("It gets {us} two ways to win next turn, whatever {them} does.");
    case Why::forces_then_forks:
        return tr("It makes {them} block at {a}, and then {b} gives {us} two ways to win.");
    case Why::forces_then_wins:
        return tr_plural("It makes {them} block at {a}, and {us} still wins in {count} turn.",
                         "It makes {them} block at {a}, and {us} still wins in {count} turns.");
    case Why::forces_reply: return tr("It makes two in a row, so {them} must block at {a}.");
    case Why::distracts:
        return tr("It makes {them} block at {a}, so {them} has no time for a trap at {b}.");
    case Why::stops_fork: return tr("It stops {them} from getting two ways to win with {a}.");
    case Why::sets_trap: return tr("It is safe, and {them} would lose by answering with {any}.");
    case Why::leaves_few_replies:
        return tr("It is safe, and {them} loses unless {them} answers with {any}.");
    case Why::nobody_can_win: return tr("It is as good as any, since nobody can make a line now.");
    case Why::allows_fork: return tr("It lets {them} play {a} and get two ways to win.");
    case Why::allows_forcing:
        return tr("It lets {them} play {a}; {us} must block at {b}, and then {them} gets two ways "
                  "to win.");
    case Why::allows_forced_win:
        return tr_plural("It lets {them} play {a} and win in {count} turn, whatever {us} does.",
                         "It lets {them} play {a} and win in {count} turns, whatever {us} does.");

    case Why::their_blocker_vanishes:
        return tr("It gets ready to win at {a}, where the {them} is about to vanish.");
    case Why::our_blocker_vanishes:
        return tr("It makes the {us} at {a} vanish, and {them} wins there.");
    case Why::allows_waiting_line:
        return tr("It lets {them} play {a}, and then win at {b} when the {us} there vanishes.");

    case Why::completes_line: return tr("It makes three in a row, and that loses.");
    case Why::leaves_only_lines:
        return tr("It leaves {them} only {any}, so {them} must make a line and lose.");
    case Why::outlasts: return tr("It makes {them} run out of safe cells first.");
    case Why::allows_only_lines:
        return tr("It lets {them} play {a}, and then {us} has to make a line.");
    case Why::runs_out:
        return tr("It lets {them} play {a}, and {us} runs out of safe cells first.");
    case Why::takes_centre:
        return tr("It is the only safe start, and then {us} can always play opposite {them}.");
    case Why::mirrors:
        return tr("It is opposite the {them} at {a}, and {us} cannot lose by copying every turn.");
    case Why::stays_safe:
        return tr_plural("It makes no line, and {us} still has {count} safe cell.",
                         "It makes no line, and {us} still has {count} safe cells.");

    case Why::wins_game: return tr("It wins a third board in a row, and the game.");
    case Why::wins_board_then_game:
        return tr_plural("It wins this board, and then the game within {count} turn.",
                         "It wins this board, and then the game within {count} turns.");
    case Why::loses_by_force:
        return tr_plural("It lets {them} win the game within {count} turn, whatever {us} does.",
                         "It lets {them} win the game within {count} turns, whatever {us} does.");
    case Why::only_hope: return tr("It is the only move that is not sure to lose.");
    case Why::wins_board: return tr("It wins the board, and {them} cannot win one straight back.");
    case Why::wins_board_threatens:
        return tr("It wins this board, and {us} now needs only the {board}.");
    case Why::wins_board_gives_one:
        return tr("It wins the board, though {them} can then win the {board}.");
    case Why::saves_board: return tr("It blocks the line that {them} was making in this board.");
    case Why::gives_board:
        return tr("It sends {them} to the {board}, which {them} can win at {a}.");
    case Why::gives_free_choice: return tr("It lets {them} play in any open board.");
    case Why::threatens_board: return tr("It makes two in a row, ready to win this board at {a}.");
    case Why::sends_to_empty: return tr("It sends {them} to the {board}, which is still empty.");
    case Why::sends_harmless:
        return tr("It sends {them} to the {board}, where {them} has no line to finish.");
    }
    return {};
}

/// "2, 4 or 6"
std::string any_of(const MoveList& spots, Keypad keypad) {
    std::string list;
    std::size_t listed = 0;
    for (int digit = 1; digit <= 9; ++digit) {
        if (spots.contains(Move(keypad.cell(digit)))) {
            const Sentence joined =
                ++listed == spots.size() ? tr("{list} or {cell}") : tr("{list}, {cell}");
            list = list.empty() ? std::to_string(digit)
                                : to_text(joined.with("list", list).with("cell", digit));
        }
    }
    return list;
}

} // namespace

Message reason_text(const Position& position, const Advice& advice, Keypad keypad) {
    const Reason& reason = advice.reason;
    const Move a = reason.spots.empty() ? advice.move : reason.spots[0];
    const Move b = reason.spots.size() < 2 ? a : reason.spots[1];
    const Cell board = reason.board.value_or(a.is_nested() ? a.board() : centre);
    const Sentence sentence = reason.why == Why::allows_win && a.is_nested()
                                  ? tr("It lets {them} win the game at {a} in the {board}.")
                                  : sentence_for(reason.why);
    return sentence.with("us", letter_of(position.turn()))
        .with("them", letter_of(other(position.turn())))
        .with("count", reason.count)
        .with("a", keypad.digit(a.cell()))
        .with("b", keypad.digit(b.cell()))
        .with("any", any_of(reason.spots, keypad))
        .with("board", names::boards[board]);
}

} // namespace ttt
