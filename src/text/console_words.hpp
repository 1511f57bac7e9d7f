// What the terminal game, the engine and the command line say, and messages about files.
#pragma once

#include "text/phrase.hpp"

namespace ttt::words::terminal {

inline constexpr Sentence welcome = "Tic-Tac-Toe: {rules}. {brief}";
inline constexpr Sentence commands = "At your turn you can also type hint, undo, redo or quit.";
inline constexpr Sentence ask_letter = "Do you want to be X or O?";
inline constexpr Sentence not_a_letter = "Please type X or O.";
inline constexpr Sentence you_open = "You go first.";
inline constexpr Sentence computer_opens = "The computer goes first.";
inline constexpr Sentence mark_opens = "{mark} goes first.";
inline constexpr Sentence continuing = "Continuing your game after move {number}.";
inline constexpr Sentence ask_cell = "Your move, {mark} (1-9)?";
inline constexpr Sentence ask_cell_in_board =
    "Your move, {mark}, in board {digit}, the {board} (1-9)?";
inline constexpr Sentence ask_board_and_cell =
    "Your move, {mark}, in any open board (board, then cell)?";
inline constexpr Sentence computer_plays = "The computer plays {move}.";
inline constexpr Sentence vanishes_next = "The {mark} at {move} vanishes with {mark}'s next move.";
inline constexpr Sentence board_won = "{mark} has won board {digit}.";
inline constexpr Sentence board_drawn = "Board {digit} is drawn.";
inline constexpr Sentence move_value = "{move}: {value}";
inline constexpr Sentence nothing_to_undo = "There is nothing to undo.";
inline constexpr Sentence nothing_to_redo = "There is nothing to redo.";
inline constexpr Sentence you_lose = "The computer wins. You lose.";
inline constexpr Sentence draw = "The game is a draw.";
inline constexpr Sentence score = "Score: you {wins}, computer {losses}, draws {draws}.";
inline constexpr Sentence score_of_two = "Score: X {wins}, O {losses}, draws {draws}.";
inline constexpr Sentence ask_again = "Do you want to play again (yes or no)?";
inline constexpr Sentence line_too_long = "That line is over 64 KiB, so it was ignored.";

} // namespace ttt::words::terminal

namespace ttt::words::engine {

inline constexpr Sentence unknown_command = "unknown command: {word}";
inline constexpr Sentence position_usage = "expected: position startpos [moves a1 ...]";
inline constexpr Sentence not_a_square =
    "move {number} ({move}) is illegal. A move is a square from a1 to i9.";
inline constexpr Sentence query_usage = "expected: query p1turn, query gameover or query result";
inline constexpr Sentence unknown_limit = "go does not know the limit {word}";
inline constexpr Sentence needs_number = "go {word} needs a whole number";
inline constexpr Sentence perft_too_deep = "go perft takes a depth from 0 to {number}";

} // namespace ttt::words::engine

namespace ttt::words::files {

inline constexpr Sentence bad_value =
    "{file}, line {line}: {key} must be {detail}. Its default is used instead.";
inline constexpr Sentence one_of = "one of {names}";
inline constexpr Sentence true_or_false = "true or false";
inline constexpr Sentence whole_number = "a whole number from {least} to {most}";
inline constexpr Sentence settings_unparsed =
    "{file}, line {line}: {detail}. The default settings are used instead.";
inline constexpr Sentence settings_too_large =
    "{file} is over 1 MiB. The default settings are used instead.";
inline constexpr Sentence settings_unreadable =
    "{file} cannot be read ({detail}). The default settings are used instead.";
inline constexpr Sentence settings_set_aside =
    "The settings that could not be read are kept as {file}.";
inline constexpr Sentence newer_version =
    "{file} is from a newer version of the game, so nothing will be saved to it.";
inline constexpr Sentence database_set_aside =
    "The saved games were damaged. They are kept as {file}, and a new file is started.";
inline constexpr Sentence game_skipped =
    "A saved game in {file} breaks the rules, and was skipped.";
inline constexpr Sentence cannot_save = "Cannot save to {file} ({detail}). You can still play.";
inline constexpr Sentence no_home =
    "Cannot save, because there is no home folder. You can still play.";

} // namespace ttt::words::files

namespace ttt::words::options {

inline constexpr Sentence about = "Tic-tac-toe, with four rule sets and a coach that says why.";
inline constexpr Sentence rules = "Rule set";
inline constexpr Sentence opponent = "Skip the menu and play this opponent";
inline constexpr Sentence letter = "Your letter against the computer";
inline constexpr Sentence first = "Who opens";
inline constexpr Sentence moves =
    "Start after these moves, such as \"5 1 9\" (7 8 9 is the top row)";
inline constexpr Sentence resume = "Go straight to the unfinished game";
inline constexpr Sentence seed = "Make the computer and the coin repeatable";
inline constexpr Sentence fullscreen = "Fill the screen, for this run";
inline constexpr Sentence windowed = "Use a window, for this run";
inline constexpr Sentence size = "The window's size, for this run";
inline constexpr Sentence mute = "No sound, for this run";
inline constexpr Sentence theme = "The colours, for this run";
inline constexpr Sentence terminal = "Play in the terminal; needs no display";
inline constexpr Sentence events = "Write the event log to this file (- is standard output)";
inline constexpr Sentence analyze = "Judge every move of a position";
inline constexpr Sentence movetime = "Milliseconds to search an Ultimate position";
inline constexpr Sentence moves_so_far = "The moves so far";
inline constexpr Sentence engine = "Run the Ultimate engine over the Universal Game Interface";

inline constexpr Sentence bad_value = "{option} takes {expected}, not \"{value}\".";
inline constexpr Sentence size_form = "WxH (480x360 to 16384x16384)";
inline constexpr Sentence number_form = "N (0 or more)";
inline constexpr Sentence see_help = "{problem}\nRun \"tictactoe --help\" to see the options.";
inline constexpr Sentence cannot_write_events = "--events: cannot write to {file} ({detail})";
inline constexpr Sentence cannot_open_window =
    "cannot open a window: {cause}\nRun \"tictactoe --terminal\" to play without one.";

} // namespace ttt::words::options
