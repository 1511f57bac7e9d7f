// Proves a puzzle by exhaustive search, and names its position and its idea.
#include "miner_proof.hpp"

#include "ai/prover.hpp"
#include "ai/solver.hpp"
#include "base/random.hpp"
#include "coach/proof.hpp"
#include "coach/reason.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

constexpr int longest_win = 5;
/// So that the game can judge a move within a frame, and a naive solver can check the proof.
constexpr std::uint64_t most_nodes = 30'000;
/// Far enough from vanishing's move limit for that to play no part.
constexpr std::size_t longest_small_game = 20;
/// With fewer, guessing would do.
constexpr std::size_t least_choices = 3;
constexpr std::size_t least_nested_choices = 4;

Cell turned(Cell cell, int symmetry) {
    for (int quarter = 0; quarter < symmetry % 4; ++quarter) {
        cell = Cell::at(2 - cell.row(), cell.column());
    }
    return symmetry < 4 ? cell : cell.flipped();
}

std::uint64_t hash_of(const Game& game, int symmetry) {
    Position position(game.rules(), Mark::x);
    for (const Move move : game.moves()) {
        const Cell cell = turned(move.cell(), symmetry);
        position.play(move.is_nested() ? Move(turned(move.board(), symmetry), cell) : Move(cell));
    }
    if (!position.is_nested()) {
        return Random(Seed{position.small().key()}).next();
    }
    Seed hash{position.playable_boards().bits()};
    for (const Move place : position.places()) {
        const std::optional<Mark> mark = position.mark_at(place);
        hash = derive(hash, mark ? 1 + index_of(*mark) : 0);
    }
    return static_cast<std::uint64_t>(hash);
}

std::string id_of(const Game& game) {
    std::uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        least = std::min(least, hash_of(game, symmetry));
    }
    return fmt::format("{}{:04x}", name_of(game.rules()).front(), least & 0xFFFF);
}

Idea idea_on_one_board(const SmallBoard& board, Cell cell) {
    const SmallBoard after = board.after(cell);
    const CellSet threats = after.line_cells(board.turn());
    if (board.rules() == RuleSet::misere) {
        return Idea::safe_cells;
    }
    if (threats.several()) {
        return Idea::fork;
    }
    if (explain(board, cell).why == Why::their_blocker_vanishes) {
        return Idea::vanishing_mark;
    }
    if (board.line_cells(after.turn()).contains(cell)) {
        return Idea::block;
    }
    return threats.empty() ? Idea::quiet_move : Idea::threat;
}

/// Those of `boards` that this side could win with one mark.
CellSet ripe_boards(const UltimateBoard& position, Mark mark, CellSet boards) {
    CellSet ripe;
    for (const Cell board : boards) {
        ripe |= position.winning_cells(mark, board).empty() ? CellSet{} : board;
    }
    return ripe;
}

Idea idea_in_ultimate(const UltimateBoard& before, Move move) {
    const UltimateBoard after = before.after(move);
    const Mark us = before.turn();
    const Mark them = after.turn();
    const auto threats = [us](const UltimateBoard& position) {
        return ripe_boards(position, us, position.deciding_boards(us));
    };

    if (threats(after).several() && !threats(before).several()) {
        return Idea::fork;
    }
    if (after.boards_won(us).contains(move.board())) {
        return Idea::capture;
    }
    if (after.playable_boards().several()) {
        return Idea::free_choice;
    }
    if (!ripe_boards(after, them, after.playable_boards()).empty()) {
        return Idea::sacrifice;
    }
    if (before.winning_cells(them, move.board()).contains(move.cell())) {
        return Idea::block;
    }
    if (after.legal_moves().size() <= least_nested_choices) {
        return Idea::forced_send;
    }
    const CellSet made =
        after.winning_cells(us, move.board()) - before.winning_cells(us, move.board());
    return made.empty() ? Idea::quiet_move : Idea::threat;
}

/// On a small board a slower win would be a second solution in all but name.
bool has_slower_win(const Position& position) {
    const auto wins = [](const RatedMove& move) { return move.verdict.worth == Worth::win; };
    return !position.is_nested() && std::ranges::count_if(solve_moves(position.small()), wins) > 1;
}

std::optional<Move> only_move_that_holds(const Position& position, Prover& prover) {
    MoveList holding;
    bool loses_slowly = false;
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        const std::optional<int> loss = prover.quickest_win(next, Proof::longest_punishment);
        loses_slowly = loses_slowly || loss > 1;
        if (!loss && next.winner() != next.turn()) {
            holding.push_back(move);
        }
    }
    // Where every other move loses at once, there is nothing to work out.
    if (holding.size() != 1 || !loses_slowly || position.after(holding[0]).outcome()) {
        return std::nullopt;
    }
    const Position next = position.after(holding[0]);
    const bool holds = position.is_nested() ? !prover.wins_within(next, Move::most)
                                            : solve(next.small()).worth == Worth::draw;
    return holds ? std::optional(holding[0]) : std::nullopt;
}

} // namespace

std::optional<Puzzle> proven_puzzle(const Game& game) {
    const Position& position = game.position();
    const bool is_nested = position.is_nested();
    if (position.legal_moves().size() < (is_nested ? least_nested_choices : least_choices) ||
        game.length() == 0 || (!is_nested && game.length() > longest_small_game)) {
        return std::nullopt;
    }
    Prover prover({.nodes = most_nodes});
    const std::optional<int> wins_in = prover.quickest_win(position, longest_win);
    std::optional<Move> solution;
    if (!wins_in) {
        solution = only_move_that_holds(position, prover);
    } else if (const MoveList wins = prover.winning_moves(position, *wins_in);
               wins_in > 1 && wins.size() == 1 && !has_slower_win(position)) {
        solution = wins[0];
    }
    if (!solution || prover.is_spent()) {
        return std::nullopt;
    }
    const Idea idea = is_nested ? idea_in_ultimate(position.ultimate(), *solution)
                                : idea_on_one_board(position.small(), solution->cell());
    return Puzzle{id_of(game), game, wins_in, *solution, idea, 0};
}

} // namespace ttt
