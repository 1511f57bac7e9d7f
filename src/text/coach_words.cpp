// Hints, verdicts and the review's comments. A reason always follows as a sentence of its own.
#include "text/coach_words.hpp"

#include "text/names.hpp"

#include <cmath>

namespace ttt {
namespace {

/// A move's board goes without saying when there was no choice of board.
Message about_move(Sentence plain, Sentence with_board, const Position& position, Move move,
                   Keypad keypad) {
    const bool names_board = move.is_nested() && !position.forced_board();
    return (names_board ? with_board : plain)
        .with("us", letter_of(position.turn()))
        .with("cell", keypad.digit(move.cell()))
        .with("board", names_board ? names::boards[move.board()] : Sentence{});
}

/// In Ultimate the best move may still give something away.
bool is_drawback(const Advice& advice) {
    return advice.reason.why == Why::gives_board || advice.reason.why == Why::gives_free_choice;
}

Passage hint_when_lost(const Position& position, const Advice& best, Keypad keypad) {
    const std::string_view us = letter_of(position.turn());
    if (best.verdict.plies == 1) {
        return tr("Every cell left makes a line, so {us} has to lose.").with("us", us);
    }
    Passage hint = tr("{them} can win whatever {us} does.")
                       .with("us", us)
                       .with("them", letter_of(other(position.turn())));
    // In Ultimate the loss is certain, but its length may not be.
    const Sentence defence = position.is_nested() ? tr("Playing {cell} looks like the best try.")
                                                  : tr("Playing {cell} holds out longest.");
    hint.add(about_move(defence, tr("Playing {cell} in the {board} looks like the best try."),
                        position, best.move, keypad));
    return hint;
}

Sentence heading_of(Mistake mistake) {
    switch (mistake) {
    case Mistake::lost_game: return tr("Move {number} gave the game away");
    case Mistake::missed_win: return tr("Move {number} missed a win");
    case Mistake::likely: break;
    }
    return tr("Move {number} looks like a mistake");
}

} // namespace

Passage hint_text(const Position& position, const Advice& best, Keypad keypad) {
    if (best.verdict.worth == Worth::loss) {
        return hint_when_lost(position, best, keypad);
    }
    Passage hint = about_move(tr("Hint: play {cell}."), tr("Hint: play {cell} in the {board}."),
                              position, best.move, keypad);
    hint.add(reason_text(position, best, keypad));
    if (is_drawback(best)) {
        hint.add(tr("The other moves look worse."));
    }
    return hint;
}

int percent_of(Verdict verdict) {
    // 0% and 100% would read as proofs.
    return std::clamp(static_cast<int>(std::lround(verdict.score * 100)), 1, 99);
}

Message verdict_text(Verdict verdict, bool brief) {
    if (!verdict.is_proven()) {
        return names::percent.with("number", percent_of(verdict));
    }
    if (brief) {
        // TRANSLATORS: How a move ends the game. There is room for about five letters.
        constexpr std::array results{tr_as("result", "Loss"), tr_as("result", "Draw"),
                                     tr_as("result", "Win")};
        return results.at(index_of(verdict.worth));
    }
    if (verdict.worth == Worth::draw) {
        return tr_as("this move", "Draws");
    }
    const bool wins = verdict.worth == Worth::win;
    if (verdict.plies == 1) {
        return wins ? tr_as("this move", "Wins") : tr_as("this move", "Loses");
    }
    return (wins ? tr_plural("Wins in {count}", "Wins in {count}")
                 : tr_plural("Loses in {count}", "Loses in {count}"))
        .with("count", verdict.winner_moves());
}

Message review_heading(const Review& review, std::size_t index) {
    const std::optional<Mistake> mistake = review.mistake(index);
    return (mistake ? heading_of(*mistake) : tr("Move {number}, by {us}"))
        .with("number", index + 1)
        .with("us", letter_of(review.game().mover_of(index)));
}

Passage review_comment(const Review& review, std::size_t index, Keypad keypad) {
    const Advice* played = review.played(index);
    if (played == nullptr) {
        return {};
    }
    const Position position = review.game().truncated(index).position();
    const std::optional<Mistake> mistake = review.mistake(index);
    Passage comment =
        about_move(tr("{us} played {cell}."), tr("{us} played {cell} in the {board}."), position,
                   played->move, keypad);
    comment.add(mistake == Mistake::missed_win ? tr("It only draws.")
                                               : reason_text(position, *played, keypad));
    if (!mistake) {
        return comment;
    }
    const Advice& best = review.analysis(index)->best();
    if (mistake == Mistake::likely && played->verdict.worth != Worth::loss) {
        comment.add(tr("{us}’s chances fall.").with("us", letter_of(position.turn())));
    }
    comment.add_line(is_drawback(best)
                         ? about_move(tr("The lesser evil was {cell}."),
                                      tr("The lesser evil was {cell} in the {board}."), position,
                                      best.move, keypad)
                         : about_move(tr("Better was {cell}."),
                                      tr("Better was {cell} in the {board}."), position, best.move,
                                      keypad));
    comment.add(reason_text(position, best, keypad));
    return comment;
}

Sentence review_tag(const Review& review, std::size_t index) {
    const Advice* played = review.played(index);
    if (played == nullptr) {
        return {};
    }
    if (review.mistake(index)) {
        return tr_as("kind of move", "mistake");
    }
    switch (played->reason.why) {
    case Why::wins_now: return tr_as("kind of move", "win");
    case Why::completes_line: return tr_as("kind of move", "line");
    case Why::allows_win: return tr_as("kind of move", "no block");
    case Why::blocks:
    case Why::blocks_in_vain:
    case Why::blocks_one_of_two: return tr_as("kind of move", "block");
    case Why::forks:
    case Why::blocks_and_forks: return tr_as("kind of move", "double");
    case Why::forces_then_forks:
    case Why::forces_then_wins:
    case Why::forces_reply:
    case Why::distracts:
    case Why::their_blocker_vanishes: return tr_as("kind of move", "threat");
    default: return {};
    }
}

} // namespace ttt
