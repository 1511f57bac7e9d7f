// The lessons themselves.
#include "learn/lesson.hpp"

namespace ttt {

const std::vector<Lesson>& all_lessons() {
    using enum Lesson::Claim;
    using enum RuleSet;
    // clang-format off
    static const std::vector<Lesson> lessons{
        // TRANSLATORS: A lesson has a title, a task for each move, and a moral. Children read them.
        {classic, "line", tr("Three in a row"), "7 4 8 3",
         {{tr("Three of your marks in a row win the game. Finish your line."), wins, "9"}},
         tr("Lines count across, down and from corner to corner.")},
        {classic, "block", tr("Block"), "5 7 3 9",
         {{tr("O needs only one more mark for a line. Take that cell first."), holds, "8"}},
         tr("Before every move, look for two of their marks in a line.")},
        {classic, "fork", tr("Two threats at once"), "1 9 7 4",
         {{tr("One threat is easy to block. Find the cell that makes two."), wins, "3", "5"},
          {tr("O could block only one of them. Win with the other."), wins, "2"}},
         tr("That is called a fork. Between good players, it is the only way to win.")},
        {classic, "corner", tr("If they start in a corner"), "1",
         {{tr("X is planning a fork. Take the cell that lies on the most lines."), holds, "5"}},
         tr("Answer a corner with the centre. Every other cell loses.")},
        {classic, "centre", tr("If they start in the centre"), "5",
         {{tr("A corner lies on three lines, and a side on only two. Choose well."),
           holds, "1 3 7 9"}},
         tr("Answer the centre with a corner. Any side loses.")},
        {classic, "trap", tr("The corner trap"), "1 5 9",
         {{tr("X is ready to fork in either free corner. Make a threat that keeps X out of both."),
           holds, "2 4 6 8"}},
         tr("Against opposite corners, play a side. X has to block, and has no time to fork.")},

        {misere, "line", tr("A line loses"), "7 5 8 1",
         {{tr("Here, whoever makes three in a row loses. Play anywhere but on your own line."),
           makes_no_line, "2 3 4 6"}},
         tr("Two of your marks in a line make the third cell unsafe for you.")},
        {misere, "squeeze", tr("The last safe cell"), "1 5 2 7 6 9",
         {{tr("O has only one cell left that makes no line. Take it."), wins, "4", "8"}},
         tr("You win when the other side runs out of safe cells first.")},
        {misere, "mirror", tr("Copy them"), "",
         {{tr("Going first, only one cell is safe. Take the centre."), holds, "5", "7"},
          {tr("Now play straight across the centre from O’s mark."), also_holds, "3", "8"},
          {tr("Do the same again."), also_holds, "2"}},
         tr("Keep copying, and O will always make a line before you do.")},

        {vanishing, "fourth", tr("Only three marks"), "7 5 3 8 2 1",
         {{tr("You keep only three marks. Place a fourth, and watch your dotted one."),
           any_move, "4 6 9"}},
         tr("Your oldest mark is dotted, and vanishes with your next move.")},
        {vanishing, "line", tr("A line that lasts"), "7 4 8 6 5 1",
         {{tr("Your dotted mark will be gone before lines count. Make a line without it."),
           wins, "2"}},
         tr("Only your two newest marks can help to make a line.")},
        {vanishing, "wait", tr("Wait for the gap"), "3 8 7 5 2 4 6",
         {{tr("X’s dotted mark vanishes next. Line up your newest mark and a new one with it."),
           wins, "1", "9"},
          {tr("The cell is free now. Take it."), wins, "7"}},
         tr("Nobody can block on a cell while their own mark is leaving it.")},

        {ultimate, "send", tr("Pick their board"), "35 55",
         {{tr("You must play in the lit board. Take its top right cell, to send O to the top right board."),
           sends, "59", "91"},
          {tr("O took a bottom left cell, so you are in the bottom left board. Send O to the centre."),
           sends, "15"}},
         tr("Every move does two things: it takes a cell, and it picks the next board.")},
        {ultimate, "board", tr("Win a board"), "51 15 52 25",
         {{tr("Each small board is a game of its own. Make three in a row here."),
           wins_board, "53"}},
         tr("That board is yours for good, and nobody plays in it again.")},
        {ultimate, "game", tr("Win the game"), "31 17 71 13 35 57 74 45 51 15 59 93 39 95 55 97",
         {{tr("Three boards in a row win the game. You have two: win the third."), wins, "77"}},
         tr("So the boards that matter are those that line up.")},
        {ultimate, "free", tr("A free choice"), "71 15 51 17 74 45 52 25 53 35",
         {{tr("O sent you to a finished board, so you may play in any other. Find one that you can win."),
           wins_board, "77"}},
         tr("A free choice is a gift. Think twice before you give one.")},
        {ultimate, "gift", tr("Give nothing away"), "21 15 51 17",
         {{tr("O has two in a row in the bottom left board. Play a cell that does not send O there."),
           gives_no_board, "72 73 74 75 76 77 78 79"}},
         tr("Before each move, look at the board that it sends them to.")},
        {ultimate, "sacrifice", tr("A sacrifice"),
         "72 27 74 47 71 12 26 62 22 29 92 28 82 59 95 56 64 49 98 83 36 68 81 11 17 73 35 53 "
         "33 37 79 87 76",
         {{tr("One move in the top board would win. Send X to the top left board, where every cell lets you in."),
           wins, "67", "75"},
          {tr("X has won a board, but has given you a free choice. Win the game."),
           wins, "85"}},
         tr("A board is worth giving up, if it leads to three in a row for you.")},
    };
    // clang-format on
    return lessons;
}

} // namespace ttt
