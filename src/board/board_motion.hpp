// The animations that are under way on a board.
#pragma once

#include "rules/position.hpp"
#include "ui/timeline.hpp"

#include <array>
#include <optional>

namespace ttt {

/// What is moving on a board. It works this out by comparing positions, so a move, a vanishing
/// mark, an undo and a new game need no code of their own.
struct BoardMotion {
    struct Change {
        Tween tween;
        /// The mark that is fading away here, if one is.
        std::optional<Mark> leaving;
    };

    /// New marks land one after another, and removed ones fade.
    void show(const Position& position, Timeline& timeline, Seconds delay = {});
    void shake(Move place, Timeline& timeline);

    std::optional<Position> shown{};
    std::array<Change, Move::most> places{};
    /// Ultimate's small boards, as they close.
    PerCell<Tween> boards{};
    /// Ultimate: a ring goes from the cell just played to the board that it sends the other side
    /// to.
    std::optional<Move> leads_from{};
    Tween leading{};
    /// The line as it lights up, or a draw's ripple.
    Tween ending{};
    std::optional<Move> shaken{};
    Tween shaking{};
};

} // namespace ttt
