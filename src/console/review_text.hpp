// A review as lines of text.
#pragma once

#include "coach/coach.hpp"
#include "console/board_text.hpp"
#include "rules/game.hpp"
#include "text/voice.hpp"

#include <ostream>

namespace ttt {

/// The `review` subcommand: a line for each move, and then the player's turning point.
void print_review(std::ostream& out, const Game& game, Mark player, Coach coach);

/// For the terminal game: a sentence about the whole game, and a paragraph for each mistake.
void tell_review(std::ostream& out, const Game& game, Mark learner, const Voice& voice, Coach coach,
                 BoardStyle style = BoardStyle::picture);

} // namespace ttt
