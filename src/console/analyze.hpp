// The `analyze` subcommand.
#pragma once

#include "coach/coach.hpp"
#include "rules/position.hpp"

#include <ostream>

namespace ttt {

/// `tictactoe analyze`: a line for each legal move, best first, or the result of a finished game.
void print_analysis(std::ostream& out, const Position& position, Coach coach,
                    std::chrono::milliseconds time);

} // namespace ttt
