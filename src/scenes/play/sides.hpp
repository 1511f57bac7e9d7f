// The two sides of a game, as the screens round the board show them.
#pragma once

#include "art/emblems.hpp"
#include "scenes/play/game_view.hpp"
#include "view/widgets.hpp"

namespace ttt {

/// The name, the mark and the wins, with a ring round it if it `is_lit`.
View side_plate(const GameView& game, Mark mark, bool is_lit, bool shows_face);
/// Nothing for a side that has no face.
View side_figure(const GameView& game, Mark mark);

/// What that side has just said in a room, if anything.
View emote_bubble(const GameView& game, Mark mark);
/// What the rival says; nothing while it is silent.
View speech_bubble(const GameView& game, Tail tail);

} // namespace ttt
