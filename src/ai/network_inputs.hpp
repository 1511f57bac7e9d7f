// The facts about a position that the network is given.
#pragma once

#include "rules/ultimate_board.hpp"

#include <array>
#include <cstdint>

/// Each is true or false, and is told from the side of `viewer`: the player to move in the position
/// being judged.
namespace ttt::inputs {

/// A bit for each of a run of inputs.
using Facts = std::uint64_t;

/// A board's facts are four sets of cells (our marks, theirs, where we would win it, and where they
/// would), then its state. A closed board has only its state.
inline constexpr std::size_t first_state = 4 * Cell::count;
/// A side needs one, two or three more marks to win a board, or never can.
inline constexpr std::size_t distances = 4;
/// After the open states come ours, theirs and full.
inline constexpr std::size_t first_closed_state = first_state + distances * distances;
inline constexpr std::size_t per_board = first_closed_state + 3;

/// The big board's facts are six sets of open boards: for us and then for them, those that would
/// win the game, those that would and can be won at once, and those in no line that can still be
/// won.
inline constexpr std::size_t first_big_fact = Cell::count * per_board;
inline constexpr std::size_t big_facts_per_side = 3 * Cell::count;

/// Where the mover must play: one of the boards, or anywhere.
inline constexpr std::size_t targets = Cell::count + 1;
inline constexpr std::size_t anywhere = Cell::count;
/// What the mover finds there; see `Overview::target`.
inline constexpr std::size_t prospects = 16;

inline constexpr std::size_t first_target = first_big_fact + 2 * big_facts_per_side;
inline constexpr std::size_t count = first_target + targets * prospects;

/// A side cannot win the game, can, is one board from it, or is one mark from it.
inline constexpr std::size_t hopes = 4;
/// Both sides' hopes, or else the opening, before two boards are closed.
inline constexpr std::size_t opening = hopes * hopes;
inline constexpr std::size_t stages = opening + 1;
/// Each target has its own output weights at each stage, which costs no time.
inline constexpr std::size_t outputs = targets * stages;

/// For each set of cells, a bit for each line that it touches.
inline constexpr auto lines_touched = [] {
    std::array<std::uint8_t, CellSet::subsets> table{};
    for (unsigned cells = 0; cells < table.size(); ++cells) {
        for (std::size_t line = 0; line < all_lines.size(); ++line) {
            if ((all_lines[line].bits() & cells) != 0) {
                table[cells] |= static_cast<std::uint8_t>(1U << line);
            }
        }
    }
    return table;
}();

/// For each set of lines, their cells.
inline constexpr auto cells_of_lines = [] {
    std::array<CellSet, 1U << all_lines.size()> table{};
    for (unsigned lines = 0; lines < table.size(); ++lines) {
        for (std::size_t line = 0; line < all_lines.size(); ++line) {
            table[lines] |= (lines >> line & 1U) != 0 ? all_lines[line] : CellSet();
        }
    }
    return table;
}();

inline unsigned lines_avoiding(CellSet cells) {
    return lines_touched[cells.bits()] ^ 0xffU;
}

/// From 0 for one more mark to 3 for never. Counted without branches, which would be mispredicted.
inline std::size_t distance(CellSet own, CellSet others, CellSet winning) {
    const unsigned free_lines = lines_avoiding(others);
    const unsigned begun_lines = free_lines & lines_touched[own.bits()];
    return std::size_t{winning.empty()} + std::size_t{begun_lines == 0} +
           std::size_t{free_lines == 0};
}

/// The input and the output weights that go with where the mover must play.
struct Destination {
    std::size_t input;
    std::size_t output;
};

/// What the small boards mean for the big one.
class Overview {
public:
    /// Gives the facts of a board, and takes note of them. Every board must be read before the rest
    /// is asked for.
    Facts read(const UltimateBoard& position, Cell board, Mark viewer) {
        constexpr Facts one = 1;
        if (!position.open_boards().contains(board)) {
            const bool is_ours = position.boards_won(viewer).contains(board);
            const bool is_theirs = position.boards_won(other(viewer)).contains(board);
            us_.note(board, false, is_ours);
            them_.note(board, false, is_theirs);
            return one << (per_board - 1 - 2 * std::size_t{is_ours} - std::size_t{is_theirs});
        }
        const CellSet ours = position.cells_of(viewer, board);
        const CellSet theirs = position.cells_of(other(viewer), board);
        const CellSet our_wins = position.winning_cells(viewer, board);
        const CellSet their_wins = position.winning_cells(other(viewer), board);
        const std::size_t our_distance = distance(ours, theirs, our_wins);
        const std::size_t their_distance = distance(theirs, ours, their_wins);
        us_.note(board, our_distance == 0, our_distance != distances - 1);
        them_.note(board, their_distance == 0, their_distance != distances - 1);
        return Facts{ours.bits()} | Facts{theirs.bits()} << Cell::count |
               Facts{our_wins.bits()} << 2 * Cell::count |
               Facts{their_wins.bits()} << 3 * Cell::count |
               one << (first_state + our_distance * distances + their_distance);
    }

    Facts big_facts(const UltimateBoard& position, Mark viewer) const {
        return us_.facts(position, viewer) | them_.facts(position, other(viewer))
                                                 << big_facts_per_side;
    }

    /// For the viewer to move. A move is safe if it sends the opponent to an open board that they
    /// cannot win at once. The prospect tells how many are, and where winning the board would lead.
    Destination target(const UltimateBoard& position) const {
        const std::size_t now = stage(position);
        if (position.playable_boards().several()) {
            return {first_target + anywhere * prospects + std::size_t{!us_.at_once.empty()},
                    anywhere * stages + now};
        }
        const Cell board = position.playable_boards().lowest();
        const CellSet open = position.open_boards();
        const CellSet safe = position.empty_cells(board) & (open - them_.at_once);
        const CellSet wins = position.winning_cells(position.turn(), board);
        const std::size_t best_win = std::size_t{!wins.empty()} +
                                     std::size_t{!((wins & open) - board).empty()} +
                                     std::size_t{!((wins & safe) - board).empty()};
        // Counted up to three by hand, since plain x86-64 has no instruction for it.
        const CellSet all_but_one = CellSet::from_bits(safe.bits() & (safe.bits() - 1));
        const std::size_t safe_moves = std::size_t{!safe.empty()} + std::size_t{safe.several()} +
                                       std::size_t{all_but_one.several()};
        return {first_target + board.index() * prospects + 4 * best_win + safe_moves,
                board.index() * stages + now};
    }

private:
    struct Side {
        /// The boards that it can win with one mark, and those that it has won or still can.
        CellSet at_once;
        CellSet possible;

        void note(Cell board, bool is_at_once, bool is_possible) {
            at_once = (at_once - board) | CellSet::from_bits(unsigned{is_at_once} << board.index());
            possible =
                (possible - board) | CellSet::from_bits(unsigned{is_possible} << board.index());
        }

        CellSet useful() const { return cells_of_lines[lines_avoiding(all_cells - possible)]; }

        Facts facts(const UltimateBoard& position, Mark mark) const {
            const CellSet deciding = position.deciding_boards(mark) & possible;
            return Facts{deciding.bits()} | Facts{(deciding & at_once).bits()} << Cell::count |
                   Facts{(position.open_boards() - useful()).bits()} << 2 * Cell::count;
        }

        std::size_t hope(const UltimateBoard& position, Mark mark) const {
            const CellSet deciding = position.deciding_boards(mark) & possible;
            return std::size_t{!useful().empty()} + std::size_t{!deciding.empty()} +
                   std::size_t{!(deciding & at_once).empty()};
        }
    };

    std::size_t stage(const UltimateBoard& position) const {
        if (!(all_cells - position.open_boards()).several()) {
            return opening;
        }
        return us_.hope(position, position.turn()) * hopes +
               them_.hope(position, other(position.turn()));
    }

    Side us_;
    Side them_;
};

/// The board's rotations and reflections.
inline constexpr std::size_t symmetries = 8;

/// What an input, or a row of output weights, becomes when the whole position is turned.
std::size_t turned_input(std::size_t input, std::size_t symmetry);
std::size_t turned_output(std::size_t output, std::size_t symmetry);

} // namespace ttt::inputs
