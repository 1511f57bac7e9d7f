// The result in whole sentences.
#include "console/terminal_result.hpp"

#include "coach/coach.hpp"
#include "console/review_text.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

/// Fuller than the window's headline, since no picture goes with it.
Message spelled_out_result(const Referee& referee) {
    if (!referee.winner()) {
        return tr("The game is a draw.");
    }
    return referee.a_person_won() || !referee.setup().level() ? result_text(referee)
                                                              : tr("The computer wins. You lose.");
}

} // namespace

void tell_result(Dialogue& dialogue, const Referee& referee) {
    dialogue.show(referee.position());
    for (const std::optional<Message>& ending :
         {ending_text(referee.position()), early_end_text(referee)}) {
        if (ending) {
            dialogue.tell(*ending);
        }
    }
    dialogue.tell(spelled_out_result(referee));
    const Score score = referee.score();
    const Sentence with_people = referee.setup().is_by_link()
                                     ? tr("Score: you {wins}, your friend {losses}, draws {draws}.")
                                     : tr("Score: X {wins}, O {losses}, draws {draws}.");
    dialogue.tell((referee.setup().level()
                       ? tr("Score: you {wins}, computer {losses}, draws {draws}.")
                       : with_people)
                      .with("wins", score.wins)
                      .with("losses", score.losses)
                      .with("draws", score.draws));
    if (referee.series().best_of) {
        dialogue.tell(standing_text(referee.series()));
    }
}

Sentence question_after(const Referee& referee) {
    return referee.series().is_in_mid_match() ? tr("Do you want to play the next game (yes or no)?")
                                              : tr("Do you want to play again (yes or no)?");
}

void tell_review_of(Dialogue& dialogue, const GameRecord& record, Thinker& thinker) {
    tell_review(dialogue.out(), record.game, record.learner(), Voice::of(record.setup()),
                Coach(thinker), dialogue.board_style());
}

} // namespace ttt
