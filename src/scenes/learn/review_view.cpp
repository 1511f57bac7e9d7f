// Chooses what to reveal of the move being looked at.
#include "scenes/learn/review_view.hpp"

#include "coach/fault.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr Seconds time_between_ghosts{0.55};

} // namespace

ReviewView::ReviewView(Context& context, const GameRecord& finished)
    : context_(context), record_(finished), study_(context.coach(), finished.game),
      shown_(finished.game) {
    show(finished.game.length());
}

Voice ReviewView::voice() const {
    Voice voice = context_.voice(record_.setup());
    if (line_ && subject().move != review().played(index_)->move) {
        const Mistake* const mistake = review().mistake(index_);
        voice.letters_taken =
            1 + (mistake != nullptr && mistake->fault ? mistake->fault->spots.size() : 0);
    }
    return voice;
}

void ReviewView::tick() {
    study_.advance();
    if (study_.is_done() && !summary_) {
        summary_ = summary_of(review(), record_.learner(), voice());
        if (!has_stepped_) {
            show(summary_->index.value_or(index_));
            announce();
        }
    }
    // A second look may have changed the coach's mind.
    if (topic_ == Topic::better &&
        (!is_mistake() || (line_ && line_->moves()[0] != review().analysis(index_)->best().move))) {
        show(index_);
    }
    if (line_) {
        line_->advance();
    }
}

void ReviewView::pause() {
    study_.pause();
    show(index_);
}

void ReviewView::go_to(std::size_t index) {
    has_stepped_ = true;
    show(index);
    announce();
}

void ReviewView::show(std::size_t index) {
    index_ = index;
    shown_ = review().game().truncated(index);
    motion_.show(position(), context_.timeline());
    topic_ = Topic::played;
    is_answer_shown_ = false;
    line_.reset();
    // Where no reason tells the two moves apart, the line has to.
    if (const Mistake* const mistake = review().mistake(index);
        mistake != nullptr && !mistake->fault && !is_opponents_mistake()) {
        start(Topic::why, Line::after_played(context_.coach(), review(), index_));
        is_line_unasked_ = true;
    }
}

void ReviewView::show_why() {
    start(Topic::why, Line::after_played(context_.coach(), review(), index_));
    announce();
}

void ReviewView::show_better() {
    is_answer_shown_ = true;
    start(Topic::better,
          Line::after(context_.coach(), position(), review().analysis(index_)->best()));
    announce();
}

bool ReviewView::explore(Move move) {
    if (!is_judged() || position().refusal(move)) {
        motion_.shake(move, context_.timeline());
        return false;
    }
    topic_ = Topic::played;
    start(Topic::explored, Line::reply_to(context_.coach(), position(), move));
    announce();
    return true;
}

void ReviewView::start(Topic topic, Line line) {
    if (!std::exchange(is_line_unasked_, false) && topic == topic_) {
        topic_ = Topic::played;
        line_.reset();
        return;
    }
    topic_ = topic;
    playing_out_ =
        context_.timeline().animate(time_between_ghosts * static_cast<double>(line.length() - 1));
    line_ = std::move(line);
}

void ReviewView::announce() {
    context_.announce(heading());
    context_.announce(comment());
}

const Advice& ReviewView::subject() const {
    return line_ ? *review().analysis(index_)->find(line_->moves()[0]) : *review().played(index_);
}

std::optional<Reason> ReviewView::reason() const {
    const Mistake* const mistake = review().mistake(index_);
    if (topic_ == Topic::better) {
        return merit_of(subject(), *review().played(index_));
    }
    if (mistake == nullptr || subject().move != review().played(index_)->move) {
        return subject().reason;
    }
    const std::optional<Reason>& fault = mistake->fault;
    const bool is_held_back =
        topic_ == Topic::played && !is_answer_shown_ && fault && gives_answer_away(*fault);
    return is_held_back ? std::nullopt : fault;
}

/// The answer to the opponent's mistake is its punishment. To one's own it may be the very cell
/// that the opponent goes on to play.
bool ReviewView::gives_answer_away(const Reason& fault) const {
    const Analysis& analysis = *review().analysis(index_);
    if (is_opponents_mistake()) {
        return !fault.spots.empty();
    }
    return std::ranges::any_of(fault.spots, [&](Move spot) {
        const Advice* const there = analysis.find(spot);
        return there != nullptr && there->verdict.score == analysis.best().verdict.score;
    });
}

Message ReviewView::heading() const {
    if (index_ == review().game().length()) {
        return ending();
    }
    if (topic_ == Topic::explored) {
        const Verdict verdict = subject().verdict;
        return verdict.is_proven() ? verdict_text(verdict, false)
                                   : tr("Chances: {number}%").with("number", percent_of(verdict));
    }
    return summary_ && summary_->index == index_ ? summary_->sentence
                                                 : review_heading(review(), index_, voice());
}

Message ReviewView::ending() const {
    const std::optional<Mark> winner = record_.winner();
    if (!winner) {
        return tr("A draw");
    }
    if (record_.result && record_.result->ending == Ending::time) {
        return tr("{name} ran out of time.").with("name", voice().name_of(other(*winner)));
    }
    const bool resigned = record_.result && record_.result->ending == Ending::resignation;
    const Mark named = resigned ? other(*winner) : *winner;
    if (voice().you == named) {
        return resigned ? tr("You resigned") : tr("You won");
    }
    return (resigned ? tr("{name} resigned") : tr("{name} won"))
        .with("name", voice().name_of(named));
}

Annotation::Tone ReviewView::tone() const {
    if (topic_ == Topic::explored || !is_mistake()) {
        return Annotation::Tone::plain;
    }
    return topic_ == Topic::better || is_opponents_mistake() ? Annotation::Tone::good
                                                             : Annotation::Tone::bad;
}

Passage ReviewView::comment() const {
    if (!is_judged()) {
        if (summary_ && !summary_->index) {
            return summary_->sentence;
        }
        return progress().value_or(tr_plural("The game ended here, after {count} move.",
                                             "The game ended here, after {count} moves.")
                                       .with("count", index_));
    }
    if (topic_ == Topic::better) {
        return better_text(review(), index_, voice());
    }
    const Move move = subject().move;
    const std::optional<Reason> why = reason();
    Callouts names(position(), voice(), move, why ? why->spots : MoveList());
    Passage text = topic_ == Topic::explored
                       ? tr("What about {move}?").with("move", names.name_of(move))
                       : played_text(position(), move, voice());
    if (why) {
        text.add(reason_text(position(), move, *why, voice()));
    }
    if (topic_ == Topic::played && is_mistake() && !is_answer_shown_ && !why) {
        text.add(is_opponents_mistake() ? tr("Can you see how to punish it?")
                                        : tr("Can you see what it allows?"));
    }
    if (topic_ == Topic::explored && line_ && line_->moves().size() > 1) {
        names.add(line_->moves()[1]);
        text.add(tr("The best reply is {move}.").with("move", names.name_of(line_->moves()[1])));
    }
    return text;
}

std::optional<Message> ReviewView::progress() const {
    if (study_.is_done()) {
        return std::nullopt;
    }
    return review().is_complete() ? tr("Checking the turning point…")
                                  : tr("Studying the moves: {done} of {total}…")
                                        .with("done", review().analysed() + 1)
                                        .with("total", review().game().length());
}

std::optional<Annotation> ReviewView::annotation(Seconds now) const {
    if (!is_judged()) {
        return std::nullopt;
    }
    const std::optional<Reason> why = reason();
    Annotation annotation(position(), voice(), subject().move, why ? &*why : nullptr, tone());
    if (line_) {
        const auto replies = static_cast<std::size_t>(playing_out_.progress(now) *
                                                      static_cast<float>(line_->length() - 1));
        for (std::size_t i = 1; i < line_->moves().size() && i <= replies; ++i) {
            annotation.follow_with(line_->moves()[i]);
        }
    }
    return annotation;
}

const Analysis* ReviewView::values() const {
    return line_ || (is_mistake() && !is_answer_shown_) ? nullptr : review().analysis(index_);
}

} // namespace ttt
