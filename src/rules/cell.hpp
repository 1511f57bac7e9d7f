// The nine keys. A Cell names a square of a board, and in Ultimate a board of the big one.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace ttt {

class Cell {
public:
    static constexpr std::size_t count = 9;

    constexpr Cell() = default;

    /// Numbered like a numpad: 1 is bottom left and 9 top right.
    static constexpr Cell from_digit(int digit) {
        assert(digit >= 1 && digit <= 9);
        return Cell(digit - 1);
    }

    /// Columns count from the left and rows from the top, as on screen.
    static constexpr Cell at(int column, int row) { return from_digit((2 - row) * 3 + column + 1); }

    constexpr int digit() const { return index_ + 1; }
    constexpr std::size_t index() const { return index_; }
    constexpr int column() const { return index_ % 3; }
    constexpr int row() const { return 2 - index_ / 3; }

    /// Across the centre.
    constexpr Cell opposite() const { return Cell(8 - index_); }
    /// Top and bottom rows swapped, which turns a numpad into a phone's keypad and back.
    constexpr Cell flipped() const { return at(column(), 2 - row()); }

    bool operator==(const Cell&) const = default;

private:
    constexpr explicit Cell(int index) : index_(static_cast<std::uint8_t>(index)) {}

    std::uint8_t index_ = 0;
};

inline constexpr Cell centre = Cell::from_digit(5);

/// A set of cells in nine bits. It iterates from the lowest digit up.
class CellSet {
public:
    static constexpr std::size_t subsets = 512;

    struct Iterator {
        unsigned rest;

        constexpr Cell operator*() const { return Cell::from_digit(std::countr_zero(rest) + 1); }
        constexpr void operator++() { rest &= rest - 1; }
        bool operator==(const Iterator&) const = default;
    };

    constexpr CellSet() = default;
    constexpr CellSet(Cell cell) : bits_(static_cast<std::uint16_t>(1U << cell.index())) {}

    static constexpr CellSet from_bits(unsigned bits) {
        CellSet set;
        set.bits_ = static_cast<std::uint16_t>(bits);
        return set;
    }

    static constexpr CellSet of(std::initializer_list<int> digits) {
        CellSet set;
        for (const int digit : digits) {
            set |= Cell::from_digit(digit);
        }
        return set;
    }

    constexpr unsigned bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool several() const { return (bits() & (bits() - 1)) != 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(CellSet cells) const { return (bits_ & cells.bits_) == cells.bits_; }
    constexpr Cell lowest() const { return *begin(); }
    constexpr Iterator begin() const { return {bits_}; }
    static constexpr Iterator end() { return {0}; }

    constexpr CellSet operator|(CellSet cells) const { return from_bits(bits() | cells.bits()); }
    constexpr CellSet operator&(CellSet cells) const { return from_bits(bits() & cells.bits()); }
    constexpr CellSet operator-(CellSet cells) const { return from_bits(bits() & ~cells.bits()); }
    constexpr CellSet& operator|=(CellSet cells) { return *this = *this | cells; }
    bool operator==(const CellSet&) const = default;

private:
    std::uint16_t bits_ = 0;
};

inline constexpr CellSet all_cells = CellSet::from_bits(CellSet::subsets - 1);
inline constexpr CellSet corners = CellSet::of({1, 3, 7, 9});

/// An array with one entry for each cell.
template <class Value>
struct PerCell {
    std::array<Value, Cell::count> values{};

    constexpr Value& operator[](Cell cell) { return values[cell.index()]; }
    constexpr const Value& operator[](Cell cell) const { return values[cell.index()]; }
    bool operator==(const PerCell&) const = default;
};

} // namespace ttt
