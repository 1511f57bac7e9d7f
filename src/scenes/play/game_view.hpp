// A game on screen, shared by the playing, pause and result scenes.
#pragma once

#include "art/face.hpp"
#include "board/board_motion.hpp"
#include "board/board_slide.hpp"
#include "shell/context.hpp"

namespace ttt {

inline Cue cue_of(Mark mover) {
    return mover == Mark::x ? Cue::x : Cue::o;
}

/// Passes on to the referee what people do, so that each change is seen, heard and felt the same
/// way whoever makes it, and paces the referee's own steps.
class GameView {
public:
    GameView(Context& context, Table table);
    /// It follows the room from now on, whatever scene is on top.
    GameView(Context& context, std::shared_ptr<Visit> visit);
    GameView(const GameView&) = delete;
    GameView& operator=(const GameView&) = delete;
    ~GameView();

    /// Null unless it is played in a room.
    Visit* visit() const { return visit_.get(); }
    const Referee& referee() const { return table_.referee(); }
    const BoardMotion& motion() const { return motion_; }
    /// The coin, from its flip until it has faded.
    const Tween& toss() const { return toss_; }
    BoardSlide& slide() { return slide_; }
    /// Whose stage it is played on: between two people, the last rival's.
    Level host() const { return referee().setup().level().value_or(context_.settings().level); }
    /// Of the match if it is decided, or else of the game.
    std::optional<Mark> victor() const;
    /// Nothing for a person who has picked none.
    std::optional<Face> face_of(Mark mark, Seconds now) const;
    Sentence rival_line() const {
        return context_.settings().rival_lines ? reaction_.remark.line : Sentence{};
    }

    bool is_busy() const;
    /// The board, and the time that is left.
    std::vector<Message> in_words() const;
    /// Draws the last move anew, a moment from now.
    void replay_last_move();
    /// Whether this is the own pad of the person who is on move, or of the other.
    bool is_movers_pad(const Action& action) const {
        return is_pad_of(referee().position().turn(), action);
    }
    bool is_others_pad(const Action& action) const {
        return is_pad_of(other(referee().position().turn()), action);
    }
    void release_pads() { pads_ = {}; }

    /// Lets the clock and the other side go on, and returns whether the game has changed.
    bool tick();
    /// Stops the clock and the computer.
    void pause();
    void resume() { send(command::Pause{false}); }
    /// Returns whether it was allowed, and sounds a refusal if not.
    bool send(const GameCommand& command);
    /// What only a friend in a room, or its server, can grant.
    bool can_ask(Verb verb, Offer offer = Offer::draw) const {
        return visit_ && visit_->can(verb, offer);
    }
    bool ask(Verb verb, Offer offer = Offer::draw) { return visit_ && visit_->ask(verb, offer); }
    /// A pad that plays for someone is theirs from then on.
    std::optional<Refusal> play(Move move, std::optional<PadId> pad = {});
    /// A friend who has that name already is taken to be the one. With none, they are a stranger.
    void name_friend(const std::string& name);

private:
    struct Reaction {
        Remark remark{};
        Tween arrival{};
    };

    bool is_pad_of(Mark mark, const Action& action) const;
    bool pass_time();
    /// Returns whether the board or the result has changed.
    bool show(const GameEvents& events);
    void show_start();
    void show_move(std::size_t index);
    void show_clock();
    void show_end();
    void show_position();
    void react();
    /// Until the line of the last move starts to light up.
    Seconds until_ending() const;

    Context& context_;
    Table table_;
    std::shared_ptr<Visit> visit_;
    BoardMotion motion_;
    BoardSlide slide_;
    Tween toss_;
    Reaction reaction_;
    /// The least time before the referee's next step, from when it was prompted.
    std::optional<Tween> thinking_;
    Per<Mark, std::optional<PadId>> pads_;
};

} // namespace ttt
