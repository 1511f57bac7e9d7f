// A review on screen: which move is being looked at, and what the coach shows and says of it.
#pragma once

#include "coach/study.hpp"
#include "scenes/analysis/commentary.hpp"
#include "shell/context.hpp"
#include "text/coach/review_words.hpp"

namespace ttt {

class ReviewView {
public:
    /// At a mistake, either can be looked at.
    enum class Subject : std::uint8_t { played, better };

    ReviewView(Context& context, const GameRecord& record, std::shared_ptr<Study> study);

    const GameRecord& record() const { return record_; }
    const Review& review() const { return study_->review(); }
    Voice voice() const { return context_.voice(record_.setup()); }
    /// The move being looked at. `game` is as it stood just before it.
    std::size_t index() const { return index_; }
    const Game& game() const { return shown_; }
    Subject subject() const { return mistake() == nullptr ? Subject::played : subject_; }
    bool is_judged() const { return review().played(index_) != nullptr; }
    const Mistake* mistake() const { return review().mistake(index_); }
    bool is_opponents_mistake() const {
        return mistake() != nullptr && is_opponents(review(), index_, voice());
    }

    /// Returns whether it has gone to the turning point, as it does unless the player went first.
    bool tick();
    void pause() { study_->pause(); }
    bool is_busy() const { return !summary_; }

    void go_to(std::size_t index);
    void look_at(Subject subject) { subject_ = subject; }
    /// Stays at this move, also once the turning point is known.
    void stay() { has_stepped_ = true; }

    Commentary commentary() const;
    /// The subject's move, and all that the coach has in mind after it.
    MoveList line() const;
    /// How far the coach has got, and then the two sides' accuracy.
    Message status() const;

private:
    Commentary on_better() const;

    Context& context_;
    GameRecord record_;
    std::shared_ptr<Study> study_;
    std::optional<Summary> summary_;
    Message accuracy_;
    bool has_stepped_ = false;
    std::size_t index_ = record_.game.length();
    Game shown_ = record_.game;
    Subject subject_ = Subject::played;
};

} // namespace ttt
