// How the coach names the two sides and the cells.
#pragma once

#include "base/message.hpp"
#include "referee/setup.hpp"
#include "rules/position.hpp"

namespace ttt {

/// The digits that cells go by in a sentence: those on screen, which may be in a phone's order.
struct Keypad {
    bool phone_order = false;

    int digit(Cell cell) const { return (phone_order ? cell.flipped() : cell).digit(); }
    Cell cell(int digit) const {
        return phone_order ? Cell::from_digit(digit).flipped() : Cell::from_digit(digit);
    }
};

struct Voice {
    /// Between two people there is no "you", and both go by their letters.
    static Voice of(const Setup& setup);

    Sentence name_of(Mark mark) const;

    std::optional<Mark> you{};
    Sentence opponent{};
    /// Nothing for someone who does not play by digits.
    std::optional<Keypad> keypad = Keypad{};
    /// Ultimate: in the window, one digit plays in the only board there is.
    bool omits_forced_board = false;
    /// Then no cell goes by a letter that is on a button.
    bool has_pad = false;
    /// Letters that an earlier comment on this position gave to other cells.
    std::size_t letters_taken = 0;
};

/// The cells that a comment speaks of, each with the name that the board shows on it too: the
/// digits that would play it, or else a letter.
class Callouts {
public:
    Callouts(const Position& position, const Voice& voice, Move move, const MoveList& spots = {});

    void add(Move place);
    /// The move comes first.
    const MoveList& places() const { return places_; }
    std::string name_of(Move place) const;
    /// "2, 4 or 6"
    std::string any_of(const MoveList& places) const;

private:
    MoveList places_;
    std::optional<Keypad> keypad_;
    std::optional<Cell> forced_board_;
    std::string_view letters_;
};

} // namespace ttt
