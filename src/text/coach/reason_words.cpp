// The sentence for each of the coach's reasons.
#include "text/coach/coach_words.hpp"

#include "text/names.hpp"

namespace ttt {
namespace {

/// "It" is the move. Only what a move lets the other side do names a side.
struct Wording {
    Sentence plain;
    /// For when that other side is the reader.
    Sentence to_you = plain;
};

Wording wording_of(Why why) {
    switch (why) {
    // TRANSLATORS: "It" is a move, and {them} the name or letter of the side that replies. {a} and
    // {b} name cells, {any} is a list such as "2, 4 or 6", and {board} names a board.
    case Why::ends_in_draw: return {tr("It ends the game in a draw.")};
    case Why::forces_win:
        return {tr_plural("It wins the game within {count} turn, against any defence.",
                          "It wins the game within {count} turns, against any defence.")};
    case Why::only_safe: return {tr("It is the only safe move: every other one loses.")};
    case Why::keeps_draw: return {tr("It is safe, and good play now ends in a draw.")};
    case Why::allows_win:
        return {tr("It lets {them} win the game at {a}."), tr("It lets you win the game at {a}.")};
    case Why::passes_up_win: return {tr("It passes up a win at {a}.")};
    case Why::passes_up_and_allows:
        return {tr("It passes up a win at {a}, and lets {them} win at {b}."),
                tr("It passes up a win at {a}, and lets you win at {b}.")};

    case Why::wins_now: return {tr("It makes three in a row and wins.")};
    case Why::blocks: return {tr("It blocks a line that needed only one more mark.")};
    case Why::blocks_one_of_two:
        return {tr("It blocks one line, but {them} can still win at {a}."),
                tr("It blocks one line, but you can still win at {a}.")};
    case Why::blocks_in_vain:
        return {tr("It blocks the line, but {them} can answer with {a} and go on to win."),
                tr("It blocks the line, but you can answer with {a} and go on to win.")};
    case Why::forks: return {tr("It makes two threats at once, at {a} and {b}.")};
    case Why::blocks_and_forks:
        return {tr("It blocks a line and makes two ways to win, at {a} and {b}.")};
    case Why::prepares_fork:
        return {tr("It leads to two ways to win next turn, against any defence.")};
    case Why::forces_then_forks:
        return {tr("It forces a block at {a}, and then {b} makes two ways to win.")};
    case Why::forces_then_wins:
        return {tr_plural("It forces a block at {a}, and goes on to win within {count} turn.",
                          "It forces a block at {a}, and goes on to win within {count} turns.")};
    case Why::forces_reply: return {tr("It makes two in a row, which forces a block at {a}.")};
    case Why::distracts:
        return {tr("It forces a block at {a}, which leaves no time for a trap at {b}.")};
    case Why::stops_fork: return {tr("It stops a trap at {a}, which would make two ways to win.")};
    case Why::sets_trap: return {tr("It is safe, and answering it with {any} would lose.")};
    case Why::leaves_few_replies: return {tr("It is safe, and every answer loses except {any}.")};
    case Why::nobody_can_win:
        return {tr("It is as good as any, since nobody can make a line now.")};
    case Why::allows_fork:
        return {tr("It lets {them} play {a} and get two ways to win."),
                tr("It lets you play {a} and get two ways to win.")};
    case Why::allows_forcing:
        return {tr("It lets {them} play {a}, force a block at {b}, and then get two ways to win."),
                tr("It lets you play {a}, force a block at {b}, and then get two ways to win.")};
    case Why::allows_forced_win:
        return {tr_plural("It lets {them} play {a} and force a win in {count} turn.",
                          "It lets {them} play {a} and force a win in {count} turns."),
                tr_plural("It lets you play {a} and force a win in {count} turn.",
                          "It lets you play {a} and force a win in {count} turns.")};

    case Why::their_blocker_vanishes:
        return {tr("It gets ready to win at {a}, where the mark is about to vanish.")};
    case Why::our_blocker_vanishes:
        return {tr("It makes the mark at {a} vanish, and {them} wins there."),
                tr("It makes the mark at {a} vanish, and you win there.")};
    case Why::allows_waiting_line:
        return {tr("It lets {them} play {a}, and then win at {b} when the mark there vanishes."),
                tr("It lets you play {a}, and then win at {b} when the mark there vanishes.")};

    case Why::completes_line: return {tr("It makes three in a row, and that loses.")};
    case Why::leaves_only_lines:
        return {tr("It leaves {them} only {any}, which makes a line and loses."),
                tr("It leaves you only {any}, which makes a line and loses.")};
    case Why::outlasts:
        return {tr("It makes {them} run out of safe cells first."),
                tr("It makes you run out of safe cells first.")};
    case Why::allows_only_lines:
        return {tr("It lets {them} play {a}, after which every cell makes a line."),
                tr("It lets you play {a}, after which every cell makes a line.")};
    case Why::runs_out:
        return {tr("It lets {them} play {a} and have the last safe cell."),
                tr("It lets you play {a} and have the last safe cell.")};
    case Why::takes_centre:
        return {
            tr("It is the only safe start: after it, playing opposite each reply never loses.")};
    case Why::mirrors:
        return {
            tr("It is opposite the mark at {a}, and copying like this every turn never loses.")};
    case Why::stays_safe:
        return {tr_plural("It makes no line, and keeps {count} safe cell in hand.",
                          "It makes no line, and keeps {count} safe cells in hand.")};

    case Why::wins_game: return {tr("It wins a third board in a row, and the game.")};
    case Why::wins_board_then_game:
        return {tr_plural("It wins this board now, and the game within {count} turn.",
                          "It wins this board now, and the game within {count} turns.")};
    case Why::loses_by_force:
        return {tr_plural("After it, {them} can force a win within {count} turn.",
                          "After it, {them} can force a win within {count} turns."),
                tr_plural("After it, you can force a win within {count} turn.",
                          "After it, you can force a win within {count} turns.")};
    case Why::only_hope: return {tr("It is the only move that is not sure to lose.")};
    case Why::wins_board: return {tr("It wins the board, and gives none straight back.")};
    case Why::wins_board_threatens:
        return {tr("It wins this board, and the {board} would now make three in a row.")};
    case Why::wins_board_gives_one:
        return {tr("It wins the board, though {them} can then win the {board}."),
                tr("It wins the board, though you can then win the {board}.")};
    case Why::saves_board: return {tr("It blocks a line that would have won this board.")};
    case Why::gives_board:
        return {tr("It sends {them} to the {board}, which {them} can win at {a}."),
                tr("It sends you to the {board}, which you can win at {a}.")};
    case Why::gives_free_choice:
        return {tr("It lets {them} play in any open board."),
                tr("It lets you play in any open board.")};
    case Why::threatens_board:
        return {tr("It makes two in a row, ready to win this board at {a}.")};
    case Why::sends_to_empty:
        return {tr("It sends {them} to the {board}, which is still empty."),
                tr("It sends you to the {board}, which is still empty.")};
    case Why::sends_harmless:
        return {tr("It sends {them} to the {board}, with no line to finish there."),
                tr("It sends you to the {board}, with no line to finish there.")};

    case Why::passes_up_fork: return {tr("It passes up {a}, which makes two ways to win.")};
    case Why::passes_up_forced_win:
        return {tr_plural("It passes up {a}, which forces a win in {count} turn.",
                          "It passes up {a}, which forces a win in {count} turns.")};

    case Why::passes_up_board: return {tr("It passes up a move that wins the {board}.")};
    case Why::frees_for_board:
        return {tr("It lets {them} play in any open board, and win the {board} at {a}."),
                tr("It lets you play in any open board, and win the {board} at {a}.")};
    case Why::leaves_line:
        return {
            tr("It leaves {them} a line to finish in the {board}, which could have been blocked."),
            tr("It leaves you a line to finish in the {board}, which could have been blocked.")};
    case Why::lets_block:
        return {tr("It sends {them} to the {board}, just in time to block the line at {a}."),
                tr("It sends you to the {board}, just in time to block the line at {a}.")};
    case Why::lets_threaten:
        return {tr("It sends {them} to the {board}, to make two in a row with {a}."),
                tr("It sends you to the {board}, to make two in a row with {a}.")};
    case Why::frees_for_victory:
        return {tr("It lets {them} play in any open board, and force a win that starts with {a}."),
                tr("It lets you play in any open board, and force a win that starts with {a}.")};
    case Why::sends_to_victory:
        return {
            tr("It sends {them} to the {board}. From there {them} can force a win, starting with "
               "{a}."),
            tr("It sends you to the {board}. From there you can force a win, starting with {a}.")};

    case Why::keeps_out:
        return {tr("It keeps {them} out of the {board}."), tr("It keeps you out of the {board}.")};
    case Why::keeps_out_at_a_price:
        return {tr("It keeps {them} out of the {board}, though another can be won at {a}."),
                tr("It keeps you out of the {board}, though another can be won at {a}.")};
    }
    return {};
}

} // namespace

Message reason_text(const Position& position, Move move, const Reason& reason, const Voice& voice) {
    const Callouts cells(position, voice, move, reason.spots);
    const Move a = reason.spots.empty() ? move : reason.spots[0];
    const Move b = reason.spots.size() < 2 ? a : reason.spots[1];
    const Cell board = reason.board.value_or(a.is_nested() ? a.board() : centre);
    const Mark them = other(position.turn());
    const Wording wording = wording_of(reason.why);
    return (voice.you == them ? wording.to_you : wording.plain)
        .with("them", voice.name_of(them))
        .with("count", reason.count)
        .with("a", cells.name_of(a))
        .with("b", cells.name_of(b))
        .with("any", cells.any_of(reason.spots))
        .with("board", names::boards[board]);
}

} // namespace ttt
