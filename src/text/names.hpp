// What the player reads for the values that several screens show.
#pragma once

#include "ai/level.hpp"
#include "base/message.hpp"
#include "rules/lines.hpp"

namespace ttt::names {

// TRANSLATORS: The usual name of the game. With two hyphens, the logo has three colours.
inline constexpr Sentence game = tr("Tic-Tac-Toe");
inline constexpr Sentence percent = tr("{number}%");

inline constexpr Per<RuleSet, Sentence> rule_sets{
    {tr("Classic"), tr("Misère"), tr("Vanishing"), tr("Ultimate")}};
/// For tabs.
constexpr std::array<Sentence, enum_count<RuleSet> + 1> rule_sets_and(Sentence last) {
    std::array<Sentence, enum_count<RuleSet> + 1> all{};
    std::copy(rule_sets.values.begin(), rule_sets.values.end(), all.begin());
    all.back() = last;
    return all;
}
inline constexpr Per<RuleSet, Sentence> rules_in_brief{
    {tr("Three in a row wins."), tr("Three in a row loses."),
     tr("Only your three newest marks stay."), tr("Nine boards. Your move picks their board.")}};

inline constexpr Per<Level, Sentence> levels{{tr("Beginner"), tr("Easy"), tr("Medium"), tr("Hard"),
                                              tr("Expert"), tr("Champion"), tr("Master")}};
// TRANSLATORS: The rivals' names: a chick, a rabbit, a cat, a fox, an owl, an octopus and a robot.
inline constexpr Per<Level, Sentence> rivals{
    {tr("Pip"), tr("Clover"), tr("Misty"), tr("Rusty"), tr("Olive"), tr("Inky"), tr("Bolt")}};

// TRANSLATORS: The nine small boards of Ultimate. Other sentences name them as {board}.
inline constexpr PerCell<Sentence> boards{
    {tr("bottom left board"), tr("bottom board"), tr("bottom right board"), tr("middle left board"),
     tr("centre board"), tr("middle right board"), tr("top left board"), tr("top board"),
     tr("top right board")}};

// TRANSLATORS: The lines of three boards in Ultimate. Other sentences name them as {line}.
inline constexpr std::array lines{tr("bottom row"),      tr("middle row"),      tr("top row"),
                                  tr("left column"),     tr("middle column"),   tr("right column"),
                                  tr("rising diagonal"), tr("falling diagonal")};
/// The first that lies within those boards.
constexpr Sentence line_in(CellSet some_boards) {
    std::size_t index = 0;
    while (!some_boards.contains(all_lines.at(index))) {
        ++index;
    }
    return lines.at(index);
}

} // namespace ttt::names
