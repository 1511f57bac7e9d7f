// What the window says. Each sentence is whole, so that it can be translated.
#pragma once

#include "ai/level.hpp"
#include "rules/cell.hpp"
#include "text/phrase.hpp"

#include <array>

namespace ttt::words {

inline constexpr Sentence title = "Tic-Tac-Toe";
inline constexpr Sentence number = "{number}";
inline constexpr Sentence ordinal = "{number}.";
inline constexpr Sentence percent = "{number}%";

inline constexpr Per<RuleSet, Sentence> rule_sets{{"Classic", "Misère", "Vanishing", "Ultimate"}};
inline constexpr Per<RuleSet, Sentence> rules_in_brief{
    {"Three in a row wins.", "Three in a row loses.", "Only your three newest marks stay.",
     "Nine boards. Your move picks their board."}};
inline constexpr Per<Level, Sentence> levels{{"Easy", "Medium", "Hard", "Master"}};
inline constexpr PerCell<Sentence> boards{
    {"bottom left board", "bottom board", "bottom right board", "left board", "centre board",
     "right board", "top left board", "top board", "top right board"}};

// Menu
inline constexpr Sentence continue_against = "Continue: {rules}, {level}";
inline constexpr Sentence continue_two_players = "Continue: {rules}, two players";
inline constexpr Sentence play_computer = "Play the computer";
inline constexpr Sentence two_players = "Two players";
inline constexpr Sentence rules = "Rules";
inline constexpr Sentence records = "Records";
inline constexpr Sentence settings = "Settings";
inline constexpr Sentence quit = "Quit";

// Choose letter
inline constexpr Sentence choose_letter = "Choose your letter";
inline constexpr Sentence play_as = "Play as {mark}";
inline constexpr Sentence first_move = "First move";
inline constexpr Sentence coin_toss = "Coin toss";
inline constexpr Sentence you = "You";
inline constexpr Sentence computer = "Computer";
inline constexpr Per<Level, Sentence> levels_in_brief{
    {"Often forgets to block", "Looks one move ahead", "Sets traps, and seldom slips",
     "Gives nothing away"}};

// Playing
inline constexpr Sentence player = "Player {number}";
inline constexpr Sentence your_turn = "Your turn";
inline constexpr Sentence computers_turn = "Computer’s turn";
inline constexpr Sentence to_play = "{mark} to play";
inline constexpr Sentence play_in_board = "Play in the {board}.";
inline constexpr Sentence play_anywhere = "Play in any open board.";
inline constexpr Sentence pick_cell_in_board = "Now pick a cell in the {board}.";
inline constexpr Sentence oldest_vanishes = "The dotted {mark} vanishes with this move.";
inline constexpr Sentence looking_for_hint = "Looking for the best move…";
inline constexpr Sentence draws = "Draws: {number}";
inline constexpr Sentence practice_starts = "Can you find a better move this time?";
inline constexpr Sentence practice = "Practice: no score";

// Pause
inline constexpr Sentence paused = "Paused";
inline constexpr Sentence resume = "Resume";
inline constexpr Sentence restart = "Restart";
inline constexpr Sentence end_practice = "End practice";
inline constexpr Sentence menu = "Menu";

// Result
inline constexpr Sentence you_win = "You win!";
inline constexpr Sentence you_lose = "You lose";
inline constexpr Sentence mark_wins = "{mark} wins!";
inline constexpr Sentence draw = "It’s a draw";
inline constexpr Sentence review_shows_why = "Review shows where the game turned.";
inline constexpr Sentence play_again = "Play again";
inline constexpr Sentence try_again = "Try again";
inline constexpr Sentence review = "Review";

// Prompts
inline constexpr Sentence select = "Select";
inline constexpr Sentence change = "Change";
inline constexpr Sentence place = "Place";
inline constexpr Sentence back = "Back";
inline constexpr Sentence cancel = "Cancel";
inline constexpr Sentence pause = "Pause";
inline constexpr Sentence undo = "Undo";
inline constexpr Sentence redo = "Redo";
inline constexpr Sentence hint = "Hint";
inline constexpr Sentence previous = "Previous";
inline constexpr Sentence next = "Next";

// Settings
struct Setting {
    Sentence name;
    Sentence help;
};
inline constexpr Setting fullscreen{"Fullscreen", "F11 or Alt+Enter switches at any time."};
inline constexpr Setting theme{"Theme", "The colours of the whole game."};
inline constexpr Setting text_size{"Text size", "Text grows as far as the window has room."};
inline constexpr Setting reduced_motion{"Reduced motion",
                                        "Things appear at once, and nothing shakes."};
inline constexpr Setting volume{"Volume", "How loud the sounds are."};
inline constexpr Setting mute{"Mute", "M switches at any time."};
inline constexpr Setting rumble{"Rumble", "A gamepad shakes lightly on a move and a win."};
inline constexpr Setting pace{"Computer’s pace", "How long the computer waits before it moves."};
inline constexpr Setting digit_order{"Top-row digits",
                                     "Which digits play the top row of the board."};
inline constexpr Setting move_values{"Show move values", "Each cell shows how the game would end."};
inline constexpr std::array<Sentence, 2> off_on{"Off", "On"};
inline constexpr std::array<Sentence, 3> themes{"Dark", "Light", "High contrast"};
inline constexpr std::array<Sentence, 3> paces{"Quick", "Normal", "Slow"};
inline constexpr std::array<Sentence, 2> digit_orders{"Numpad: 7 8 9", "Phone: 1 2 3"};
inline constexpr Sentence sound_off = "Sound off";
inline constexpr Sentence sound_on = "Sound on";

// Records
inline constexpr std::array<Sentence, 5> record_columns{"Won", "Drew", "Lost", "Streak", "Best"};
inline constexpr std::array<Sentence, 5> honours{"", "Held with help", "Beaten with help", "Held",
                                                 "Beaten"};
inline constexpr Sentence x_against_o = "X against O";
inline constexpr Sentence recent_games = "Review a recent game";
inline constexpr Sentence no_games = "Finished games appear here.";
inline constexpr Sentence won_against = "Beat {level}";
inline constexpr Sentence won_with_help_against = "Beat {level} with help";
inline constexpr Sentence drew_against = "Drew with {level}";
inline constexpr Sentence lost_against = "Lost to {level}";
inline constexpr Sentence two_players_won = "Two players: {mark} won";
inline constexpr Sentence two_players_won_with_help = "{mark} won with help";
inline constexpr Sentence two_players_drew = "Two players: a draw";
inline constexpr Sentence clear_records = "Clear records";
inline constexpr Sentence clear_question = "Clear all records?";
inline constexpr Sentence clear_warning =
    "Every finished game is deleted for good, in all four rule sets.";
inline constexpr Sentence keep_records = "Keep them";

// Controls
inline constexpr Sentence controls = "Controls";
inline constexpr std::array<Sentence, 4> devices{"Mouse", "Keys", "Numpad", "Pad"};
inline constexpr Sentence move_cursor = "Move";

} // namespace ttt::words
