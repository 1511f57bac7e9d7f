#include "text/coach_words.hpp"

#include "text/game_words.hpp"

#include <cmath>

namespace ttt {
namespace {

/// Reasons name the sides by their letters, so that they read true whoever made the move.
Sentence sentence_for(Why why) {
    switch (why) {
    case Why::ends_in_draw: return "ends the game in a draw";
    case Why::forces_win: return "wins the game within {count} turns, whatever {them} does";
    case Why::only_safe: return "is the only safe move, as {them} can win after any other";
    case Why::keeps_draw: return "is safe, and good play now ends in a draw";
    case Why::allows_win: return "lets {them} win the game at {a_in_full}";

    case Why::wins_now: return "makes three in a row and wins";
    case Why::blocks: return "blocks {them}, who was about to make three in a row";
    case Why::blocks_one_of_two: return "blocks one line, but {them} can still win at {a}";
    case Why::blocks_in_vain:
        return "blocks the line, but {them} can answer with {a} and go on to win";
    case Why::forks: return "makes two threats at once, at {a} and {b}";
    case Why::blocks_and_forks: return "blocks {them} and makes two ways to win, at {a} and {b}";
    case Why::prepares_fork: return "gets {us} two ways to win next turn, whatever {them} does";
    case Why::forces_then_forks:
        return "makes {them} block at {a}, and then {b} gives {us} two ways to win";
    case Why::forces_then_wins:
        return "makes {them} block at {a}, and {us} still wins in {count} turns";
    case Why::forces_reply: return "makes two in a row, so {them} must block at {a}";
    case Why::distracts:
        return "makes {them} block at {a}, so {them} has no time for a trap at {b}";
    case Why::stops_fork: return "stops {them} from getting two ways to win with {a}";
    case Why::sets_trap: return "is safe, and {them} would lose by answering with {any}";
    case Why::leaves_few_replies:
        return "is safe, and {them} loses unless {them} answers with {any}";
    case Why::nobody_can_win: return "is as good as any, since nobody can make a line now";
    case Why::allows_fork: return "lets {them} play {a} and get two ways to win";
    case Why::allows_forcing:
        return "lets {them} play {a}; {us} must block at {b}, and then {them} gets two ways to win";
    case Why::allows_forced_win:
        return "lets {them} play {a} and win in {count} turns, whatever {us} does";

    case Why::their_blocker_vanishes:
        return "gets ready to win at {a}, where the {them} is about to vanish";
    case Why::our_blocker_vanishes: return "makes the {us} at {a} vanish, and {them} wins there";
    case Why::allows_waiting_line:
        return "lets {them} play {a}, and then win at {b} when the {us} there vanishes";

    case Why::completes_line: return "makes three in a row, and that loses";
    case Why::leaves_only_lines:
        return "leaves {them} only {any}, so {them} must make a line and lose";
    case Why::outlasts: return "makes {them} run out of safe cells first";
    case Why::allows_only_lines: return "lets {them} play {a}, and then {us} has to make a line";
    case Why::runs_out: return "lets {them} play {a}, and {us} runs out of safe cells first";
    case Why::takes_centre:
        return "is the only safe start, and then {us} can always play opposite {them}";
    case Why::mirrors:
        return "is opposite the {them} at {a}, and {us} cannot lose by copying every turn";
    case Why::stays_safe: return "makes no line, and {us} still has {count} safe cells";

    case Why::wins_game: return "wins a third board in a row, and the game";
    case Why::wins_board_then_game:
        return "wins this board, and then the game within {count} turns";
    case Why::loses_by_force:
        return "lets {them} win the game within {count} turns, whatever {us} does";
    case Why::only_hope: return "is the only move that is not sure to lose";
    case Why::wins_board: return "wins the board, and {them} cannot win one straight back";
    case Why::wins_board_threatens: return "wins this board, and {us} now needs only the {there}";
    case Why::wins_board_gives_one:
        return "wins the board, though {them} can then win the {a_board}";
    case Why::saves_board: return "blocks the line that {them} was making in this board";
    case Why::gives_board: return "sends {them} to the {there}, which {them} can win at {a}";
    case Why::gives_free_choice: return "lets {them} play in any open board";
    case Why::threatens_board: return "makes two in a row, ready to win this board at {a}";
    case Why::sends_to_empty: return "sends {them} to the {there}, which is still empty";
    case Why::sends_harmless:
        return "sends {them} to the {there}, where {them} has no line to finish";
    }
    return {};
}

constexpr Sentence cell_of_board = "{cell} in the {board}";
constexpr Sentence list_more = "{list}, {cell}";
constexpr Sentence list_last = "{list} or {cell}";

constexpr Sentence hint = "Hint: play {move}. It {reason}.";
constexpr Sentence hint_with_drawback =
    "Hint: play {move}. It {reason}, but the others look worse.";
constexpr Sentence hint_when_lost =
    "{them} can win whatever {us} does. Playing {move} holds out longest.";
constexpr Sentence hint_when_lost_far_off =
    "{them} can win whatever {us} does. Playing {move} looks like the best try.";
constexpr Sentence hint_when_losing_now = "Every cell left makes a line, so {us} has to lose.";

constexpr Sentence wins_now = "Wins";
constexpr Sentence wins_in = "Wins in {number}";
constexpr Sentence loses_now = "Loses";
constexpr Sentence loses_in = "Loses in {number}";
constexpr Sentence draws = "Draws";
constexpr std::array<Sentence, 3> brief_verdicts{"Loss", "Draw", "Win"};

constexpr Sentence heading_move = "Move {number}, by {us}";
constexpr std::array<Sentence, 3> heading_mistakes{"Move {number} gave the game away",
                                                   "Move {number} missed a win",
                                                   "Move {number} looks like a mistake"};
constexpr Sentence heading_won = "{us} won";
constexpr Sentence heading_drawn = "A draw";
constexpr Sentence comment = "Playing {move} {reason}.";
constexpr Sentence comment_with_better =
    "Playing {move} {reason}.\nBetter was {best}: it {best_reason}.";
constexpr Sentence comment_missed_win =
    "Playing {move} only draws.\nBetter was {best}: it {best_reason}.";
constexpr Sentence comment_estimated =
    "Playing {move} {reason}, and {us}’s chances fall.\nBetter was {best}: it {best_reason}.";
constexpr Sentence comment_with_lesser_evil =
    "Playing {move} {reason}.\nBetter was {best}, even though it {best_reason}.";
constexpr Sentence comment_at_end = "The game ended here, after {number} moves.";

constexpr Sentence tag_mistake = "mistake";
constexpr Sentence tag_win = "win";
constexpr Sentence tag_block = "block";
constexpr Sentence tag_no_block = "no block";
constexpr Sentence tag_threat = "threat";
constexpr Sentence tag_fork = "double";
constexpr Sentence tag_line = "line";

Phrase place_name(Move place, Keypad keypad) {
    const int digit = keypad.digit(place.cell());
    if (!place.is_nested()) {
        return say(words::number, arg("number", digit));
    }
    return say(cell_of_board, arg("cell", digit), arg("board", words::boards[place.board()]));
}

/// A move's board goes without saying when there was no choice of board.
Phrase move_name(const Position& position, Move move, Keypad keypad) {
    return place_name(position.forced_board() ? Move(move.cell()) : move, keypad);
}

/// "2, 4 or 6"
Phrase any_of(const MoveList& spots, Keypad keypad) {
    Phrase list;
    std::size_t listed = 0;
    for (int digit = 1; digit <= 9; ++digit) {
        if (spots.contains(Move(keypad.cell(digit)))) {
            ++listed;
            list = listed == 1 ? say(words::number, arg("number", digit))
                               : say(listed == spots.size() ? list_last : list_more,
                                     arg("list", list.view()), arg("cell", digit));
        }
    }
    return list;
}

/// In Ultimate the best move may still give something away.
bool is_drawback(Why why) {
    return why == Why::gives_board || why == Why::gives_free_choice;
}

Sentence comment_for(std::optional<Mistake> mistake, const Advice& played, const Advice& best) {
    if (!mistake) {
        return comment;
    }
    if (mistake == Mistake::missed_win) {
        return comment_missed_win;
    }
    if (is_drawback(best.reason.why)) {
        return comment_with_lesser_evil;
    }
    return played.verdict.worth == Worth::loss ? comment_with_better : comment_estimated;
}

} // namespace

Phrase reason_text(const Position& position, const Advice& advice, Keypad keypad) {
    const Reason& reason = advice.reason;
    const Move a = reason.spots.empty() ? advice.move : reason.spots[0];
    const Move b = reason.spots.size() < 2 ? a : reason.spots[1];
    return say(sentence_for(reason.why), arg("us", letter_of(position.turn())),
               arg("them", letter_of(other(position.turn()))), arg("count", reason.count),
               arg("a", keypad.digit(a.cell())), arg("b", keypad.digit(b.cell())),
               arg("a_in_full", place_name(a, keypad).view()),
               arg("a_board", a.is_nested() ? words::boards[a.board()] : ""),
               arg("any", any_of(reason.spots, keypad).view()),
               arg("there", words::boards[reason.board.value_or(centre)]));
}

Phrase hint_text(const Position& position, const Advice& best, Keypad keypad) {
    Sentence sentence = is_drawback(best.reason.why) ? hint_with_drawback : hint;
    if (best.verdict.worth == Worth::loss) {
        // In Ultimate the loss is certain, but its length may not be.
        const Sentence defence = position.is_nested() ? hint_when_lost_far_off : hint_when_lost;
        sentence = best.verdict.plies == 1 ? hint_when_losing_now : defence;
    }
    return say(sentence, arg("move", move_name(position, best.move, keypad).view()),
               arg("reason", reason_text(position, best, keypad).view()),
               arg("us", letter_of(position.turn())),
               arg("them", letter_of(other(position.turn()))));
}

int percent_of(Verdict verdict) {
    // 0% and 100% would read as proofs.
    return std::clamp(static_cast<int>(std::lround(verdict.score * 100)), 1, 99);
}

Phrase verdict_text(Verdict verdict, bool brief) {
    if (!verdict.is_proven()) {
        return say(words::percent, arg("number", percent_of(verdict)));
    }
    if (brief) {
        return brief_verdicts[index_of(verdict.worth)];
    }
    if (verdict.worth == Worth::draw) {
        return draws;
    }
    const bool wins = verdict.worth == Worth::win;
    if (verdict.plies == 1) {
        return wins ? wins_now : loses_now;
    }
    return say(wins ? wins_in : loses_in, arg("number", verdict.winner_moves()));
}

Phrase review_heading(const Review& review, std::size_t index) {
    const Game& game = review.game();
    if (index == game.length()) {
        const auto winner = game.position().winner();
        return winner ? say(heading_won, arg("us", letter_of(*winner))) : Phrase(heading_drawn);
    }
    const std::optional<Mistake> mistake = review.mistake(index);
    return say(mistake ? heading_mistakes[index_of(*mistake)] : heading_move,
               arg("number", index + 1), arg("us", letter_of(game.mover_of(index))));
}

Phrase review_comment(const Review& review, std::size_t index, Keypad keypad) {
    if (index == review.game().length()) {
        return say(comment_at_end, arg("number", index));
    }
    const Advice* played = review.played(index);
    if (played == nullptr) {
        return {};
    }
    const Position position = review.game().truncated(index).position();
    const Advice& best = review.analysis(index)->best();
    return say(comment_for(review.mistake(index), *played, best),
               arg("us", letter_of(position.turn())),
               arg("move", move_name(position, played->move, keypad).view()),
               arg("reason", reason_text(position, *played, keypad).view()),

               arg("best", move_name(position, best.move, keypad).view()),
               arg("best_reason", reason_text(position, best, keypad).view()));
}

Sentence review_tag(const Review& review, std::size_t index) {
    const Advice* played = review.played(index);
    if (played == nullptr) {
        return {};
    }
    if (review.mistake(index)) {
        return tag_mistake;
    }
    switch (played->reason.why) {
    case Why::wins_now: return tag_win;
    case Why::completes_line: return tag_line;
    case Why::allows_win: return tag_no_block;
    case Why::blocks:
    case Why::blocks_in_vain:
    case Why::blocks_one_of_two: return tag_block;
    case Why::forks:
    case Why::blocks_and_forks: return tag_fork;
    case Why::forces_then_forks:
    case Why::forces_then_wins:
    case Why::forces_reply:
    case Why::distracts:
    case Why::their_blocker_vanishes: return tag_threat;
    default: return {};
    }
}

} // namespace ttt
