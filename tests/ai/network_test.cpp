#include "ai/network.hpp"
#include "ai/search_proofs.hpp"
#include "base/random.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

/// Calls `visit` with each position of some random games, and a move that leaves play open.
template <class Visit>
void each_open_move(Visit visit) {
    Random random(Seed{11});
    for (int game = 0; game < 40; ++game) {
        for (UltimateBoard position(Mark::x); !position.outcome();) {
            const Move move = random.pick(position.legal_moves());
            if (!plain_verdict(position.after(move))) {
                visit(position, move);
            }
            position.play(move);
        }
    }
}

float score(MoveEvaluator& evaluator, const UltimateBoard& position, Move move) {
    evaluator.look_at(position);
    return evaluator.score(move, position.after(move));
}

float fresh_score(const UltimateBoard& position, Move move) {
    MoveEvaluator evaluator(Network::trained(), usable_kernels().front());
    return score(evaluator, position, move);
}

Cell quarter_turn(Cell cell) {
    return Cell::at(2 - cell.row(), cell.column());
}

Cell mirror(Cell cell) {
    return cell.flipped();
}

/// The same position with the letters swapped, and every board and cell moved by `turn`.
UltimateBoard image(const UltimateBoard& position, Cell (*turn)(Cell)) {
    UltimateBoard::Marks marks;
    for (const Mark mark : every<Mark>()) {
        for (const Cell board : all_cells) {
            for (const Cell cell : position.cells_of(mark, board)) {
                marks[other(mark)][turn(board)] |= turn(cell);
            }
        }
    }
    const CellSet playable = position.playable_boards();
    return {marks, other(position.turn()),
            playable.several() ? std::nullopt : std::optional(turn(playable.lowest()))};
}

} // namespace

TEST_CASE("a move's score depends neither on the vectors used nor on earlier positions", "[ai]") {
    for (const Kernels& kernels : usable_kernels()) {
        MoveEvaluator evaluator(Network::trained(), kernels);
        each_open_move([&](const UltimateBoard& position, Move move) {
            EXPECT(score(evaluator, position, move) == fresh_score(position, move));
        });
    }
}

TEST_CASE("turning the board and swapping the letters changes no score", "[ai]") {
    for (const auto turn : {quarter_turn, mirror}) {
        each_open_move([&](const UltimateBoard& position, Move move) {
            const Move turned(turn(move.board()), turn(move.cell()));
            EXPECT(fresh_score(image(position, turn), turned) == fresh_score(position, move));
        });
    }
}

TEST_CASE("the network knows that the very centre is the best opening", "[ai]") {
    const UltimateBoard start(Mark::x);
    const MoveList moves = start.legal_moves();
    CHECK(*std::ranges::max_element(moves, {}, [&](Move move) {
        return fresh_score(start, move);
    }) == Move(centre, centre));
}
