// Reads the lines of boards off a position, and off the play that follows it.
#include "coach/plan.hpp"

#include <vector>

namespace ttt {
namespace {

/// More than any line that can be completed needs.
constexpr int out_of_reach = 100;

int marks_needed(const UltimateBoard& position, Mark side, Cell board) {
    if (!position.open_boards().contains(board)) {
        return position.boards_won(side).contains(board) ? 0 : out_of_reach;
    }
    int fewest = out_of_reach;
    for (const CellSet line : all_lines) {
        if ((line & position.cells_of(other(side), board)).empty()) {
            fewest = std::min(fewest, (line & position.empty_cells(board)).size());
        }
    }
    return fewest;
}

/// Of the lines that have all of `through`.
std::optional<Plan::Aim> nearest_aim(const UltimateBoard& position, Mark side, CellSet through) {
    std::optional<Plan::Aim> nearest;
    const auto distance = [](const Plan::Aim& aim) {
        return std::pair(aim.marks, aim.missing.size());
    };
    for (const CellSet line : all_lines) {
        Plan::Aim aim{side, line, line - position.boards_won(side), 0};
        for (const Cell board : aim.missing) {
            aim.marks += marks_needed(position, side, board);
        }
        if (line.contains(through) && aim.marks < out_of_reach &&
            (!nearest || distance(aim) < distance(*nearest))) {
            nearest = aim;
        }
    }
    return nearest;
}

std::optional<Plan::Aim> crossing_at(const UltimateBoard& position, Mark side, Cell board) {
    constexpr int within_reach = 3;
    const std::optional<Plan::Aim> aim = nearest_aim(position, side, board);
    return aim && aim->marks <= within_reach ? aim : std::nullopt;
}

std::optional<Plan::Squeeze> squeeze_in(const std::vector<UltimateBoard>& steps,
                                        const Plan::Aim& aim) {
    for (std::size_t moves = 1; moves < steps.size(); ++moves) {
        const UltimateBoard& position = steps[moves];
        const auto is_unsafe = [&](Move move) {
            return position.after(move).board_winning_move(aim.missing).has_value();
        };
        if (position.turn() != aim.side && position.playable_boards().size() == 1 &&
            std::ranges::all_of(position.legal_moves(), is_unsafe)) {
            return {{moves, position.playable_boards().lowest()}};
        }
    }
    return std::nullopt;
}

/// The board that the other side has most use for comes first, then the one that is spoken of
/// anyway.
Cell deciding_board_of(const UltimateBoard& position, const Plan::Aim& aim, CellSet spoken_of) {
    const auto weight = [&](Cell board) {
        const std::optional<Plan::Aim> theirs = crossing_at(position, other(aim.side), board);
        return std::tuple(theirs ? -theirs->marks : -out_of_reach, spoken_of.contains(board),
                          marks_needed(position, aim.side, board));
    };
    Cell deciding = aim.missing.lowest();
    for (const Cell board : aim.missing) {
        deciding = weight(board) > weight(deciding) ? board : deciding;
    }
    return deciding;
}

} // namespace

std::optional<Plan> plan_after(const UltimateBoard& position, const MoveList& line, Mark side,
                               std::optional<Cell> board) {
    std::vector steps{position};
    for (const Move move : line) {
        steps.push_back(steps.back().after(move));
    }
    const UltimateBoard& after = steps.at(1);
    const bool is_won = steps.back().outcome() == win_for(side);
    CellSet spoken_of = board ? after.open_boards() & *board : CellSet{};
    std::optional<Plan::Aim> aim;
    if (is_won) {
        spoken_of = line[line.size() - 1].board();
        aim = nearest_aim(after, side, nearest_aim(steps.back(), side, spoken_of).value().boards);
    } else {
        aim = nearest_aim(after, side, spoken_of);
        aim = aim ? aim : nearest_aim(after, side, {});
    }
    if (!aim || after.outcome()) {
        return std::nullopt;
    }
    const bool is_given = !is_won && !spoken_of.empty() && aim->missing.contains(spoken_of);
    const Cell deciding = is_given ? spoken_of.lowest() : deciding_board_of(after, *aim, spoken_of);
    return Plan{*aim, deciding, crossing_at(after, other(side), deciding),
                is_won ? squeeze_in(steps, *aim) : std::nullopt, line};
}

} // namespace ttt
