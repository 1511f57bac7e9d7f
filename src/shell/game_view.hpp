// A game on screen, shared by the playing, pause and result scenes.
#pragma once

#include "board/board_motion.hpp"
#include "shell/context.hpp"
#include "shell/face.hpp"

namespace ttt {

/// Passes on to the referee what people do, so that each change is seen, heard and felt the same
/// way whoever makes it, and paces the referee's own steps.
class GameView {
public:
    GameView(Context& context, Referee referee);

    const Referee& referee() const { return referee_; }
    const BoardMotion& motion() const { return motion_; }
    /// The coin, from its flip until it has faded.
    const Tween& toss() const { return toss_; }
    /// Nothing between two people.
    std::optional<Face> rival_face(Seconds now) const;
    Sentence rival_line() const {
        return context_.settings().rival_lines ? reaction_.line : Sentence{};
    }

    /// The share of this move's time that is left. Nothing while no clock runs.
    std::optional<float> clock() const;
    bool is_busy() const;
    /// Draws the last move anew, a moment from now.
    void replay_last_move();
    /// Whether this is the own pad of the person who is on move, or of the other.
    bool is_movers_pad(const Action& action) const {
        return is_pad_of(referee_.position().turn(), action);
    }
    bool is_others_pad(const Action& action) const {
        return is_pad_of(other(referee_.position().turn()), action);
    }
    /// It has played for whoever is to move, and so is theirs.
    void claim_pad(const Action& action) { pads_[referee_.position().turn()] = action.pad; }
    void release_pads() { pads_ = {}; }

    /// Lets the referee go on, and returns whether the game has changed.
    bool tick();
    /// The next `tick` starts the turn again.
    void pause();

    std::optional<Refusal> play(Move move);
    /// Both return whether there was anything to do.
    bool undo();
    bool redo();
    void restart();
    void play_again();
    void note_assistance() { referee_.note_assistance(); }
    void note_sharing() { referee_.note_sharing(); }
    /// A friend who has that name already is taken to be the one. With none, they are a stranger.
    void name_friend(const std::string& name);

private:
    struct Reaction {
        Mood mood = Mood::calm;
        Sentence line{};
        Tween arrival{};
    };

    bool is_pad_of(Mark mark, const Action& action) const;
    void react();
    void begin();
    void show_move();
    void show_end();
    bool run_clock();
    void show();

    Context& context_;
    Referee referee_;
    BoardMotion motion_;
    Tween toss_;
    Reaction reaction_;
    /// The least time before the referee's next step, from when it was prompted.
    std::optional<Tween> thinking_;
    Seconds time_left_{0};
    Per<Mark, std::optional<PadId>> pads_;
};

} // namespace ttt
