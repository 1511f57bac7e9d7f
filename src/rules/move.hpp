// A move of any rule set, and a list of them.
#pragma once

#include "rules/cell.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

namespace ttt {

/// A place for a mark, in one byte: a cell, or in Ultimate ("nested") a board and a cell.
class Move {
public:
    /// No game has more places, or more moves.
    static constexpr std::size_t most = Cell::count * Cell::count;

    constexpr Move() = default;
    constexpr explicit Move(Cell cell) : code_(static_cast<std::uint8_t>(cell.index())) {}
    constexpr Move(Cell board, Cell cell)
        : code_(static_cast<std::uint8_t>((board.index() + 1) * board_step + cell.index())) {}

    constexpr bool is_nested() const { return code_ >= board_step; }
    constexpr Cell board() const { return Cell::from_digit(code_ / board_step); }
    constexpr Cell cell() const { return Cell::from_digit(code_ % board_step + 1); }

    /// Below `most`, and different for each place of a game.
    constexpr std::size_t index() const {
        return (is_nested() ? board().index() * Cell::count : 0) + cell().index();
    }

    auto operator<=>(const Move&) const = default;

private:
    static constexpr std::uint8_t board_step = 16;

    std::uint8_t code_ = 0;
};

/// A list of moves that never allocates.
class MoveList {
public:
    MoveList() = default;
    explicit MoveList(std::span<const Move> moves) : size_(moves.size()) {
        std::ranges::copy(moves, moves_.begin());
    }
    void push_back(Move move) {
        assert(size_ < Move::most);
        moves_[size_++] = move;
    }

    void append(CellSet cells) {
        for (const Cell cell : cells) {
            push_back(Move(cell));
        }
    }

    void append(Cell board, CellSet cells) {
        for (const Cell cell : cells) {
            push_back(Move(board, cell));
        }
    }

    void keep_first(std::size_t count) { size_ = std::min(size_, count); }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move operator[](std::size_t index) const { return moves_[index]; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

    bool operator==(const MoveList& list) const {
        return std::equal(begin(), end(), list.begin(), list.end());
    }

private:
    std::array<Move, Move::most> moves_{};
    std::size_t size_ = 0;
};

} // namespace ttt
