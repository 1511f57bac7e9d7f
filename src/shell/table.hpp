#pragma once

#include "board/board_motion.hpp"
#include "shell/context.hpp"

namespace ttt {

/// A match on screen, shared by the playing, pause and result scenes. Changes go through here so
/// that each is seen, heard and felt the same way whoever makes it.
class Table {
public:
    Table(Context& context, Match match);

    const Match& match() const { return match_; }
    const BoardMotion& motion() const { return motion_; }
    /// The coin, from its flip until it has faded.
    const Tween& toss() const { return toss_; }

    std::optional<Refusal> play(Move move);
    void play_for_computer(Move move);
    /// Both return whether there was anything to do.
    bool undo();
    bool redo();
    void restart();
    void next_game();
    void note_assistance() { match_.note_assistance(); }

private:
    void begin();
    void moved();
    void show();

    Context& context_;
    Match match_;
    BoardMotion motion_;
    Tween toss_;
};

} // namespace ttt
