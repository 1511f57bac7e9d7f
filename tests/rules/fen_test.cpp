#include "rules/fen.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

std::string fen_of(const Game& game) {
    std::string fen;
    for (char rank = '9'; rank >= '1'; --rank) {
        for (char file = 'a'; file <= 'i'; ++file) {
            const Move place = parse_square(std::string{file, rank}).value();
            if (const std::optional<Mark> mark = game.position().mark_at(place)) {
                fen += name_of(*mark);
            } else if (!fen.empty() && fen.back() >= '1' && fen.back() <= '8') {
                ++fen.back();
            } else {
                fen += '1';
            }
        }
        fen += rank == '1' ? ' ' : '/';
    }
    fen += letter_of(game.position().turn());
    fen += " 0 ";
    return fen + (game.last_move() ? to_square(*game.last_move()) : "0000");
}

std::variant<UltimateBoard, PositionFault> parse(std::string_view fen) {
    return take_fen(fen);
}

} // namespace

TEST_CASE("a FEN gives the position that its game's moves give, to the very end", "[rules]") {
    Random random(Seed{1});
    for (int round = 0; round < repeats(200, 20'000); ++round) {
        const Game whole = random_game(RuleSet::ultimate, random, random.pick(every<Mark>()));
        for (std::size_t length = 0; length <= whole.length(); ++length) {
            const Game game = whole.truncated(length);
            EXPECT(std::get<UltimateBoard>(parse(fen_of(game))) == game.position().ultimate());
        }
    }
    CHECK(std::get<UltimateBoard>(parse("x8/9/9/9/9/9/9/9/9 o 1 a9")) ==
          game_of(RuleSet::ultimate, "77").position().ultimate());
}

TEST_CASE("a FEN may leave the choice free, and its marks need not add up", "[rules]") {
    const std::string free = GENERATE("-", "0000");
    const auto board = std::get<UltimateBoard>(parse("xxx6/9/9/9/4x4/9/9/9/9 X 7 " + free));
    CHECK(board.legal_moves().size() == 71);
}

TEST_CASE("each fault in a FEN is told apart", "[rules]") {
    using Case = std::pair<const char*, PositionFault>;
    const auto [fen, fault] = GENERATE(values<Case>({
        {"", PositionFault::row_count},
        {"9/9/9/9/9/9/9/9 x 0 -", PositionFault::row_count},
        {"9/9/9/9/9/9/9/9/9/9 x 0 -", PositionFault::row_count},
        {"9/9/9/9/9/9/9/9/ x 0 -", PositionFault::row_length},
        {"8/9/9/9/9/9/9/9/9 x 0 -", PositionFault::row_length},
        {"9x/9/9/9/9/9/9/9/9 x 0 -", PositionFault::row_length},
        {"x9/9/9/9/9/9/9/9/9 x 0 -", PositionFault::row_length},
        {"4k4/9/9/9/9/9/9/9/9 x 0 -", PositionFault::letter},
        {"09/9/9/9/9/9/9/9/9 x 0 -", PositionFault::letter},
        {"9/9/9/9/9/9/9/9/9 w 0 -", PositionFault::side},
        {"9/9/9/9/9/9/9/9/9 x -1 -", PositionFault::counter},
        {"9/9/9/9/9/9/9/9/9 x 0", PositionFault::last_square},
        {"9/9/9/9/9/9/9/9/9 x 0 j1", PositionFault::last_square},
        {"9/9/9/9/4x4/9/9/9/9 o 1 a1", PositionFault::last_mark},
        {"9/9/9/9/4x4/9/9/9/9 x 1 e5", PositionFault::last_mark},
        {"xxx6/ooo6/9/9/9/9/9/9/9 x 6 -", PositionFault::both_won_board},
        {"xxxxxxxxx/9/9/ooooooooo/9/9/9/9/9 x 18 -", PositionFault::both_won_game},
        {"xxxxxxxxx/9/9/9/9/9/9/9/9 x 9 -", PositionFault::winner_to_move},
    }));
    CAPTURE(fen);
    CHECK(std::get<PositionFault>(parse(fen)) == fault);
}
