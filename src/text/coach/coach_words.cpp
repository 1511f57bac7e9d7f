// Hints and verdicts. A reason always follows as a sentence of its own.
#include "text/coach/coach_words.hpp"

#include "text/names.hpp"

#include <cmath>

namespace ttt {
namespace {

/// To a pad, "play C" would seem to name a button.
Sentence opening_of(Hint::Outlook outlook, bool has_pad) {
    switch (outlook) {
    // TRANSLATORS: {move} and {any} name cells, by digits or letters. {them} is the opponent's
    // name.
    case Hint::Outlook::not_lost:
        return has_pad ? tr("Hint: play the cell marked {move}.") : tr("Hint: play {move}.");
    case Hint::Outlook::no_safe_cell:
        return tr("Every cell left makes a line, so you have to lose.");
    case Hint::Outlook::lost_at_once:
        return tr("Whatever you play, {them} wins next turn, at {any}.");
    case Hint::Outlook::lost:
        return has_pad ? tr("{them} can win whatever you do. Try the cell marked {move}.")
                       : tr("{them} can win whatever you do. Try {move}.");
    case Hint::Outlook::holds_out_longest: break;
    }
    return has_pad ? tr("{them} can win whatever you do. The cell marked {move} holds out longest.")
                   : tr("{them} can win whatever you do. Playing {move} holds out longest.");
}

} // namespace

Passage hint_text(const Position& position, const Hint& hint, Voice voice) {
    voice.you = position.turn();
    const Reason& reason = hint.reason;
    const Callouts cells(position, voice, hint.move, reason.spots);
    Passage text = opening_of(hint.outlook, voice.has_pad && !voice.keypad)
                       .with("move", cells.name_of(hint.move))
                       .with("any", cells.any_of(reason.spots))
                       .with("them", voice.name_of(other(position.turn())));
    if (hint.outlook == Hint::Outlook::not_lost) {
        text.add(reason_text(position, hint.move, reason, voice));
        // In Ultimate the best move may still give something away.
        if (reason.why == Why::gives_board || reason.why == Why::gives_free_choice) {
            text.add(tr("The other moves look worse."));
        }
    } else if (hint.outlook != Hint::Outlook::lost_at_once && !reason.spots.empty()) {
        text.add(tr("Watch out for a reply at {any}.").with("any", cells.any_of(reason.spots)));
    }
    return text;
}

int percent_of(Verdict verdict) {
    // 0% and 100% would read as proofs.
    return std::clamp(static_cast<int>(std::lround(verdict.score * 100)), 1, 99);
}

Message verdict_heading(Verdict verdict, Mark mover) {
    if (!verdict.is_proven()) {
        const int of_x = mover == Mark::x ? percent_of(verdict) : 100 - percent_of(verdict);
        // TRANSLATORS: The space after each letter is a no-break one.
        return tr("Chances: X {x}%, O {o}%").with("x", of_x).with("o", 100 - of_x);
    }
    if (verdict.worth == Worth::draw) {
        return tr("Best play draws");
    }
    // In misère the loser makes the last move.
    if (verdict.winner_moves() == 0) {
        return tr("{mark} has no safe cell").with("mark", letter_of(mover));
    }
    return tr_plural("{mark} wins in {count}", "{mark} wins in {count}")
        .with("mark", letter_of(verdict.worth == Worth::win ? mover : other(mover)))
        .with("count", verdict.winner_moves());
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

} // namespace ttt
