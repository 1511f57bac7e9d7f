// What has just happened in a game, as a rival sees it.
#pragma once

#include "rules/game.hpp"

namespace ttt {

/// Each can be read off the board with no search, so a rival never tells what a hint would not.
enum class Occasion : std::uint8_t {
    greeting,
    won,
    lost,
    drew,
    /// It stopped the person's only line, or they stopped its only one.
    blocked,
    was_blocked,
    /// Two ways to win, and no win in one for the other side.
    forked,
    was_forked,
    /// Misère: every cell left makes a line for it.
    cornered,
    /// Ultimate.
    took_board,
    lost_board,
    has_free_choice,
};

/// What a face shows.
enum class Mood : std::uint8_t { calm, thinking, glad, impressed, worried, sulking };

std::optional<Occasion> occasion_of(const Game& game, Mark rival);

} // namespace ttt
