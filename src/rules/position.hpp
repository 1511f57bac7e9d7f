// One moment of a game, in any rule set.
#pragma once

#include "rules/move.hpp"
#include "rules/rule_set.hpp"
#include "rules/small_board.hpp"
#include "rules/ultimate_board.hpp"

#include <optional>
#include <variant>

namespace ttt {

/// Why a move cannot be played.
enum class Refusal : std::uint8_t {
    not_a_move,
    game_over,
    cell_taken,
    /// Taken by the mark that this very move would remove.
    not_yet_vanished,
    board_closed,
    wrong_board,
    out_of_turn
};

/// A moment in a game of any rule set. Front ends ask it what is playable, closed or about to
/// vanish, and so need not know which rules are in force.
class Position {
public:
    Position(RuleSet rules, Mark first);
    explicit Position(const SmallBoard& board) : board_(board) {}
    explicit Position(const UltimateBoard& board) : board_(board) {}

    RuleSet rules() const;
    Mark turn() const;
    std::optional<Outcome> outcome() const;
    std::optional<Mark> winner() const { return winner_of(outcome().value_or(Outcome::draw)); }
    MoveList legal_moves() const;
    std::optional<Refusal> refusal(Move move) const;
    void play(Move move);
    Position after(Move move) const;

    /// Every place on the board, taken or not.
    MoveList places() const;
    std::optional<Mark> mark_at(Move place) const;

    /// The cells (or boards) in the line that ended the game. Its owner made the last move, and
    /// in misère is the loser.
    CellSet final_line() const;

    std::optional<Move> next_to_vanish(Mark mark) const;
    std::optional<int> moves_until_limit() const;

    /// Whether each of the nine keys is itself a board. If not, no board is playable or closed.
    bool is_nested() const { return std::holds_alternative<UltimateBoard>(board_); }
    CellSet playable_boards() const;
    std::optional<Cell> forced_board() const;
    std::optional<Outcome> board_outcome(Cell board) const;

    /// For the computer players, which unwrap once and then work on plain boards.
    const SmallBoard& small() const { return std::get<SmallBoard>(board_); }
    const UltimateBoard& ultimate() const { return std::get<UltimateBoard>(board_); }

    bool operator==(const Position&) const = default;

private:
    using Board = std::variant<SmallBoard, UltimateBoard>;

    Board board_;
};

} // namespace ttt
