// Asks the coach once a turn, for the hint and the move values alike.
#include "scenes/play/turn_advice.hpp"

#include "text/coach/coach_words.hpp"
#include "text/match_words.hpp"

namespace ttt {

void TurnAdvice::start_turn() {
    forget();
    const Referee& referee = game_.referee();
    dangers_ = referee.setup().has_helper(position().turn()) ? dangers_in(position()) : Dangers{};
    if (context_.settings().move_values && referee.can(command::AskCoach{})) {
        ask_coach();
    }
}

void TurnAdvice::forget() {
    pending_ = {};
    analysis_.reset();
    hint_.reset();
    wants_hint_ = false;
}

void TurnAdvice::ask_for_hint() {
    hint_.reset();
    wants_hint_ = true;
    ask_coach();
}

void TurnAdvice::ask_coach() {
    game_.send(command::AskCoach{});
    if (!analysis_ && !pending_.is_waiting()) {
        pending_ = context_.coach().advise(position());
    }
}

std::optional<Move> TurnAdvice::poll() {
    if (std::optional<Analysis> analysis = pending_.take()) {
        analysis_ = std::move(analysis);
    }
    if (!wants_hint_ || !analysis_ || hint_) {
        return std::nullopt;
    }
    const Move move = hint_.emplace(hint_from(position(), *analysis_)).move;
    context_.log().hint(move);
    context_.announce(hint_words());
    return move;
}

Passage TurnAdvice::hint_words() const {
    return hint_ ? hint_text(position(), *hint_, voice()) : tr("Looking for the best move…");
}

std::optional<Annotation> TurnAdvice::annotation() const {
    return hint_ ? std::optional(Annotation::of(position(), voice(), *hint_)) : std::nullopt;
}

const Analysis* TurnAdvice::values() const {
    return context_.settings().move_values && analysis_ ? &*analysis_ : nullptr;
}

std::optional<Message> TurnAdvice::warning() const {
    return dangers_text(position(), dangers_, voice());
}

std::optional<Message> TurnAdvice::spoken_warning() const {
    Voice by_digits = voice();
    by_digits.keypad = context_.keypad();
    return dangers_text(position(), dangers_, by_digits);
}

} // namespace ttt
