// What the coach and a seat's helper have to say of the move in hand.
#pragma once

#include "board/annotation.hpp"
#include "match/helper.hpp"
#include "scenes/play/game_view.hpp"

namespace ttt {

class TurnAdvice {
public:
    TurnAdvice(Context& context, GameView& game) : context_(context), game_(game) {}

    void start_turn();
    void forget();
    /// The referee must allow one.
    void ask_for_hint();
    /// Takes the coach's answer. Returns the hint's move once, when it has come.
    std::optional<Move> poll();
    bool is_waiting() const { return pending_.is_waiting(); }

    bool wants_hint() const { return wants_hint_; }
    const std::optional<Hint>& hint() const { return hint_; }
    /// Until the hint has come, this says that it is being looked for.
    Passage hint_words() const;
    std::optional<Annotation> annotation() const;
    /// Null unless they are to be shown.
    const Analysis* values() const;

    const Dangers& dangers() const { return dangers_; }
    std::optional<Message> warning() const;
    /// The same by the cells' digits, since a colour is of no use to a listener.
    std::optional<Message> spoken_warning() const;

private:
    const Position& position() const { return game_.referee().position(); }
    Voice voice() const { return context_.voice(game_.referee().setup()); }
    void ask_coach();

    Context& context_;
    GameView& game_;
    Dangers dangers_;
    Pending<Analysis> pending_;
    std::optional<Analysis> analysis_;
    bool wants_hint_ = false;
    std::optional<Hint> hint_;
};

} // namespace ttt
