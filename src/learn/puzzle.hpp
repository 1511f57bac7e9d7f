// The built-in puzzles, which tools/miner.cpp found and proved.
#pragma once

#include "base/date.hpp"
#include "rules/game.hpp"

#include <vector>

namespace ttt {

/// What the solution's first move does.
enum class Idea : std::uint8_t {
    fork,
    /// It makes a single threat.
    threat,
    /// It takes a cell where the other side would win the game, or a board.
    block,
    /// It waits on a mark that is about to vanish.
    vanishing_mark,
    /// Misère.
    safe_cells,
    /// Ultimate: it wins a board.
    capture,
    /// Ultimate: the other side is sent to a board with few cells left.
    forced_send,
    /// Ultimate: the other side is sent to a board that it can win.
    sacrifice,
    /// Ultimate: the other side may play in any open board.
    free_choice,
    /// None of the above.
    quiet_move
};

template <>
inline constexpr auto enum_names<Idea> = spelled("fork", "threat", "block", "vanishing-mark",
                                                 "safe-cells", "capture", "forced-send",
                                                 "sacrifice", "free-choice", "quiet-move");

enum class PuzzleGroup : std::uint8_t { win_in_2, win_in_3, longer_win, save };

template <>
inline constexpr auto enum_names<PuzzleGroup> = spelled("win-in-2", "win-in-3", "longer-win",
                                                        "save");

struct Puzzle {
    /// Made from the position, so it can never come to mean another.
    std::string id;
    /// X opened it.
    Game start;
    /// The solver's own moves. Nothing where the task is not to lose.
    std::optional<int> wins_in;
    Move solution;
    Idea idea;
    /// The percentage of tries in which the computer's lower levels fail.
    int difficulty;

    PuzzleGroup group() const;
    /// "ID win|save N SOLUTION MOVE...", as `tictactoe puzzles` prints it.
    std::string line() const;
};

/// By rule set, and then from easy to hard.
const std::vector<Puzzle>& all_puzzles();

/// Null if there is none. Letter case is ignored.
const Puzzle* find_puzzle(std::string_view id);

/// The same in every release, so a puzzle that is added must be kept out of the deal.
const Puzzle& puzzle_of(Day day);

} // namespace ttt
