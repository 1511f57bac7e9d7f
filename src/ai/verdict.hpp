// The worth of a position or a move, proven or estimated.
#pragma once

#include "base/enums.hpp"
#include "rules/move.hpp"

#include <cstdint>

namespace ttt {

/// What best play yields. `open` is an Ultimate position that is only estimated.
enum class Worth : std::uint8_t { loss, draw, win, open };
template <>
inline constexpr auto enum_names<Worth> = spelled("loss", "draw", "win", "open");

/// What a position or a move is worth to the side that is to move.
struct Verdict {
    /// The expected score: 1 for a win, a half for a draw, 0 for a loss.
    float score = 0.5F;
    Worth worth = Worth::draw;
    /// For a win or a loss, both sides' moves until the end.
    std::uint8_t plies = 0;

    static constexpr Verdict win_in(int plies) {
        return {1, Worth::win, static_cast<std::uint8_t>(plies)};
    }
    static constexpr Verdict loss_in(int plies) {
        return {0, Worth::loss, static_cast<std::uint8_t>(plies)};
    }
    static constexpr Verdict draw() { return {}; }
    static constexpr Verdict estimate(float score) { return {score, Worth::open, 0}; }

    constexpr bool is_proven() const { return worth != Worth::open; }
    constexpr bool is_decisive() const { return worth == Worth::win || worth == Worth::loss; }

    /// The winner's own moves until the end, which is how people count: "wins in 2".
    constexpr int winner_moves() const { return (worth == Worth::win ? plies + 1 : plies) / 2; }

    /// The verdict on the move that led here, for the side that made it.
    constexpr Verdict one_move_earlier() const {
        switch (worth) {
        case Worth::win: return loss_in(plies + 1);
        case Worth::loss: return win_in(plies + 1);
        case Worth::open: return estimate(1 - score);
        case Worth::draw: break;
        }
        return draw();
    }

    /// Higher is better: quick wins, slow wins, draws and estimates, slow losses, quick losses.
    constexpr float rank() const {
        const auto haste = static_cast<float>(Move::most + 1 - plies);
        if (worth == Worth::win) {
            return 1 + haste;
        }
        return worth == Worth::loss ? -haste : score;
    }

    bool operator==(const Verdict&) const = default;
};

struct RatedMove {
    Move move;
    Verdict verdict;
};

} // namespace ttt
