// Reads the `position` command.
#include "console/engine_position.hpp"

#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "text/position_words.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

constexpr const char* usage =
    "expected: position startpos [moves a1 ...] or position fen FEN [moves a1 ...]";

std::string cause_of(Refusal refusal, const Position& position) {
    constexpr PerCell<std::string_view> boards{{"bottom left", "bottom", "bottom right", "left",
                                                "centre", "right", "top left", "top", "top right"}};
    switch (refusal) {
    case Refusal::not_a_move: return "A move is a square from a1 to i9.";
    case Refusal::game_over: return "The game is already over.";
    case Refusal::board_closed: return "That board is finished.";
    case Refusal::wrong_board:
        return fmt::format("This move must be in the {} board.",
                           boards[position.playable_boards().lowest()]);
    default: return "That cell is taken.";
    }
}

std::variant<Position, std::string> after_moves(Position position, std::string_view words) {
    if (const std::string_view keyword = take_word(words); !keyword.empty() && keyword != "moves") {
        return usage;
    }
    int number = 1;
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
        const std::optional<Move> move = parse_square(word);
        if (const auto refusal = move ? position.refusal(*move) : Refusal::not_a_move) {
            return fmt::format("move {} ({}) is illegal. {}", number, excerpt(word),
                               cause_of(*refusal, position));
        }
        position.play(*move);
        ++number;
    }
    return position;
}

} // namespace

std::variant<Position, std::string> parse_position(std::string_view words) {
    const std::string_view start = take_word(words);
    if (start == "startpos") {
        return after_moves(Position(RuleSet::ultimate, Mark::x), words);
    }
    if (start != "fen") {
        return usage;
    }
    const std::variant<UltimateBoard, PositionFault> fen = take_fen(words);
    if (const PositionFault* fault = std::get_if<PositionFault>(&fen)) {
        return fmt::format("the FEN is illegal. {}", position_fault_text(*fault).english);
    }
    return after_moves(Position(std::get<UltimateBoard>(fen)), words);
}

} // namespace ttt
