// What is said of two people, their match and their helpers.
#pragma once

#include "match/helper.hpp"
#include "match/players.hpp"
#include "match/records.hpp"
#include "referee/referee.hpp"
#include "text/voice.hpp"

namespace ttt {

/// The name that they gave, or else their letter.
std::string person_text(const Setup& setup, Mark mark);

/// "Player 1" for someone who has given no name.
Message name_or_seat(const std::string& name, int seat);
/// Their name, or else their place in the list.
Message player_text(PlayerId id, const std::vector<Player>& listed);

/// "You", a rival's name, and so on.
Message seat_text(const Setup& setup, Mark mark);
/// What goes with the two sides' wins: the draws, and the game of a match.
Passage score_text(const Referee& referee);
/// What the next game would be, once this one is over.
Sentence again_text(const Referee& referee);

Message toss_text(const Setup& setup, Mark first);

Message time_left_text(ClockTime left);
/// Who ran out of time or resigned, or that a draw was agreed. Nothing if the board shows how the
/// game ended.
std::optional<Message> early_end_text(const Referee& referee);

/// "Game 2 of 5". Nothing outside a match.
std::optional<Message> match_progress_text(const Referee& referee);

/// "Ana leads 2–1", "Ana wins the match 3–1", and so on.
Message standing_text(const Series& series);

Message rivalry_text(const Rivalry& rivalry);

/// Nothing if there is no danger. With a keypad the cells are named, and otherwise their colour.
std::optional<Message> dangers_text(const Position& position, const Dangers& dangers,
                                    const Voice& voice);

} // namespace ttt
