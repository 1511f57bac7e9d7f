// Keeps the moves, plays them out, and words the coach's verdict.
#include "scenes/analysis/variation.hpp"

#include "text/coach/coach_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

constexpr Seconds time_between_moves{0.8};

Message heading_at_end(const Position& position) {
    const std::optional<Mark> winner = position.winner();
    return winner ? tr("{name} won").with("name", letter_of(*winner)) : tr("A draw");
}

} // namespace

Variation::Variation(Context& context, const Game& start, const MoveList& planned, const Plan* plan)
    : context_(context), whole_(start), first_length_(start.length()),
      plan_(plan == nullptr ? std::nullopt : std::optional(*plan)),
      exploration_(context.coach(), start) {
    for (const Move move : planned) {
        whole_.play(move);
    }
}

Voice Variation::voice() const {
    Voice voice = context_.voice({});
    // A comment spans two positions here, and both sides are the reader's.
    voice.omits_forced_board = false;
    voice.you.reset();
    return voice;
}

void Variation::show(std::size_t length) {
    exploration_.show(whole_.truncated(length));
    is_told_ = false;
}

void Variation::go_to(std::size_t length) {
    set_playing_out(false);
    show(length);
}

void Variation::play(Move move) {
    const std::size_t length = game().length();
    if (length == whole_.length() || whole_.moves()[length] != move) {
        plan_ = length == whole_.length() ? plan_ : std::nullopt;
        whole_ = game();
        whole_.play(move);
    }
    show(length + 1);
}

bool Variation::can_step_on() const {
    return game().length() < whole_.length() || exploration_.analysis() != nullptr;
}

void Variation::step_on() {
    const std::size_t length = game().length();
    if (can_step_on()) {
        play(length < whole_.length() ? whole_.moves()[length]
                                      : exploration_.analysis()->best().move);
    }
}

void Variation::follow_best_line(std::size_t moves) {
    set_playing_out(false);
    MoveList line = best_line();
    line.keep_first(moves);
    for (const Move move : line) {
        play(move);
    }
}

void Variation::set_playing_out(bool is_on) {
    next_step_ = is_on ? std::optional(Tween{}) : std::nullopt;
}

bool Variation::tick() {
    Timeline& timeline = context_.timeline();
    if (next_step_ && next_step_->is_over(timeline.now()) && can_step_on()) {
        step_on();
        next_step_ = timeline.wait(time_between_moves);
        context_.announce(
            move_text(other(game().position().turn()), game().moves().back(), context_.keypad()));
    }
    if (game().position().outcome()) {
        set_playing_out(false);
    }
    exploration_.advance();
    const bool is_known = game().length() > 0
                              ? exploration_.last_move().has_value()
                              : exploration_.analysis() != nullptr || game().position().outcome();
    return is_known && !is_playing_out() && !std::exchange(is_told_, true);
}

void Variation::pause() {
    set_playing_out(false);
    exploration_.pause();
}

Commentary Variation::commentary() const {
    const Position& position = game().position();
    const Analysis* const analysis = exploration_.analysis();
    Commentary made{position.outcome() ? heading_at_end(position) : tr("Thinking…")};
    made.plan = plan_ && !position.outcome() ? &*plan_ : nullptr;
    const std::optional<Advice>& last = exploration_.last_move();
    if (last) {
        const Position before = game().before_last_move().position();
        made.words = tr("{mark} has just moved.").with("mark", letter_of(before.turn()));
        made.words.add(reason_text(before, last->move, last->reason, voice()));
        made.annotation.emplace(before, voice(), last->move, &last->reason, made.tone);
        made.annotation->move.reset();
    }
    if (analysis == nullptr) {
        return made;
    }
    made.heading = verdict_heading(analysis->worth(), position.turn());
    if (is_playing_out() || (!last && game().length() > 0)) {
        return made;
    }
    const Advice& best = analysis->best();
    Annotation& signs =
        last ? *made.annotation
             : made.annotation.emplace(position, voice(), best.move, nullptr, made.tone);
    signs.move = best.move;
    signs.names.add(best.move);
    const Message advice = tr("Best for {mark} is {move}.")
                               .with("mark", letter_of(position.turn()))
                               .with("move", signs.names.name_of(best.move));
    made.words.add_line(advice);
    made.values = analysis;
    return made;
}

} // namespace ttt
