// A review on screen: which move is being looked at, and what the coach shows and says of it.
#pragma once

#include "board/annotation.hpp"
#include "board/board_motion.hpp"
#include "coach/line.hpp"
#include "coach/study.hpp"
#include "shell/context.hpp"
#include "text/coach/review_words.hpp"

namespace ttt {

/// At a mistake the answer stays hidden until it is asked for, so that trying again is a real try.
class ReviewView {
public:
    ReviewView(Context& context, const GameRecord& finished);

    const Review& review() const { return study_.review(); }
    Voice voice() const;
    /// The move being looked at. The board shows the game just before it.
    std::size_t index() const { return index_; }
    const Position& position() const { return shown_.position(); }
    const Game& game() const { return shown_; }
    const BoardMotion& motion() const { return motion_; }
    bool is_judged() const { return review().played(index_) != nullptr; }
    bool is_mistake() const { return review().mistake(index_) != nullptr; }
    bool is_opponents_mistake() const {
        return is_mistake() && is_opponents(review(), index_, voice());
    }

    void tick();
    void pause();
    bool is_busy() const { return !study_.is_done() || (line_ && !line_->is_done()); }

    void go_to(std::size_t index);
    /// Pressed again, each puts its line away.
    void show_why();
    void show_better();
    /// False, with a shake, for a move that cannot be played there.
    bool explore(Move move);

    Message heading() const;
    Annotation::Tone tone() const;
    Passage comment() const;
    /// How far the coach has got; nothing once it is done.
    std::optional<Message> progress() const;
    std::optional<Annotation> annotation(Seconds now) const;
    /// Null while they would give the answer away, or get in the way of a line.
    const Analysis* values() const;

private:
    enum class Topic : std::uint8_t { played, why, better, explored };

    void show(std::size_t index);
    void start(Topic topic, Line line);
    void announce();
    const Advice& subject() const;
    std::optional<Reason> reason() const;
    bool gives_answer_away(const Reason& fault) const;
    Message ending() const;

    Context& context_;
    GameRecord record_;
    Study study_;
    std::optional<Summary> summary_;
    /// Until then, the view goes to its start as soon as that is known.
    bool has_stepped_ = false;

    std::size_t index_ = 0;
    Game shown_;
    BoardMotion motion_;
    Topic topic_ = Topic::played;
    bool is_answer_shown_ = false;
    /// The line began by itself, so the first "Show why" plays it again.
    bool is_line_unasked_ = false;
    std::optional<Line> line_;
    Tween playing_out_;
};

} // namespace ttt
