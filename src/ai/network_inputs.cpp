// Where each input goes when the position is turned or mirrored.
#include "ai/network_inputs.hpp"

namespace ttt::inputs {
namespace {

/// Takes the index of a cell or of a board, or `anywhere`.
std::size_t turned_place(std::size_t place, std::size_t symmetry) {
    if (place == anywhere) {
        return anywhere;
    }
    const std::size_t column = (symmetry & 1U) != 0 ? 2 - place % 3 : place % 3;
    const std::size_t row = (symmetry & 2U) != 0 ? 2 - place / 3 : place / 3;
    return (symmetry & 4U) != 0 ? column * 3 + row : row * 3 + column;
}

} // namespace

std::size_t turned_input(std::size_t input, std::size_t symmetry) {
    if (input >= first_target) {
        const std::size_t rest = input - first_target;
        return first_target + turned_place(rest / prospects, symmetry) * prospects +
               rest % prospects;
    }
    if (input >= first_big_fact) {
        const std::size_t board = (input - first_big_fact) % Cell::count;
        return input - board + turned_place(board, symmetry);
    }
    std::size_t fact = input % per_board;
    if (fact < first_state) {
        const std::size_t cell = fact % Cell::count;
        fact = fact - cell + turned_place(cell, symmetry);
    }
    return turned_place(input / per_board, symmetry) * per_board + fact;
}

std::size_t turned_output(std::size_t output, std::size_t symmetry) {
    return turned_place(output / stages, symmetry) * stages + output % stages;
}

} // namespace ttt::inputs
