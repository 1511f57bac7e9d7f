// Puts the review's findings on one move into words and signs.
#include "scenes/analysis/review_view.hpp"

namespace ttt {

ReviewView::ReviewView(Context& context, const GameRecord& record, std::shared_ptr<Study> study)
    : context_(context), record_(record),
      study_(study ? std::move(study) : std::make_shared<Study>(context.coach(), record.game)) {}

bool ReviewView::tick() {
    study_->advance();
    if (!study_->is_done() || summary_) {
        return false;
    }
    summary_ = summary_of(review(), record_.learner(), voice());
    accuracy_ = accuracy_text(review(), voice());
    if (has_stepped_) {
        return false;
    }
    go_to(summary_->index.value_or(index_));
    return true;
}

void ReviewView::go_to(std::size_t index) {
    stay();
    index_ = index;
    shown_ = review().game().truncated(index);
    subject_ = Subject::played;
}

Commentary ReviewView::commentary() const {
    if (!is_judged()) {
        Passage words = summary_ && !summary_->index ? summary_->sentence : status();
        if (summary_ && !summary_->index) {
            words.add_line(accuracy_);
        }
        return {index_ == review().game().length() ? ending_heading(record_, voice())
                                                   : review_heading(review(), index_, voice()),
                Annotation::Tone::plain, words};
    }
    if (subject() == Subject::better) {
        return on_better();
    }
    const Advice& played = *review().played(index_);
    const bool is_turning_point = summary_ && summary_->index == index_;
    Commentary made{is_turning_point ? summary_->sentence
                                     : review_heading(review(), index_, voice())};
    made.words = played_text(shown_.position(), played.move, voice());
    add_comment(made.words, review(), index_, voice());
    const Reason* reason = &played.reason;
    // The values wait for the better move, so that trying again is a real try.
    if (const Mistake* const found = mistake()) {
        made.tone = is_opponents_mistake() ? Annotation::Tone::good : Annotation::Tone::bad;
        made.plan = found->plan ? &*found->plan : nullptr;
        reason = found->fault ? &*found->fault : (found->plan ? nullptr : reason);
    } else {
        made.values = review().analysis(index_);
    }
    made.annotation.emplace(shown_.position(), voice(), played.move, reason, made.tone);
    return made;
}

Commentary ReviewView::on_better() const {
    const Mistake& found = *mistake();
    const Advice& best = review().analysis(index_)->best();
    Voice later = voice();
    later.letters_taken = 1 + (found.fault ? found.fault->spots.size() : 0);
    return {verdict_heading(best.verdict, shown_.position().turn()),
            Annotation::Tone::good,
            better_text(review(), index_, later),
            Annotation(shown_.position(), later, best.move, found.merit ? &*found.merit : nullptr,
                       Annotation::Tone::good),
            found.better_plan ? &*found.better_plan : nullptr,
            review().analysis(index_)};
}

MoveList ReviewView::line() const {
    if (!is_judged()) {
        return {};
    }
    const Plan* const plan = commentary().plan;
    if (plan != nullptr && plan->line.size() > 1) {
        return plan->line;
    }
    return subject() == Subject::better ? MoveList({&review().analysis(index_)->best().move, 1})
                                        : review().move_and_reply(index_);
}

Message ReviewView::status() const {
    if (summary_) {
        return accuracy_;
    }
    return review().is_complete() ? tr("Checking the turning point…")
                                  : tr("Studying the moves: {done} of {total}…")
                                        .with("done", review().analysed() + 1)
                                        .with("total", review().game().length());
}

} // namespace ttt
