// Any text given as moves leaves a legal game, which reads back the same from its own notation.
#include "text/catalogue.hpp"
#include "text/position_words.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ttt;
    for (const RuleSet rules : every<RuleSet>()) {
        for (const MoveParser parser : {parse_digits, parse_square}) {
            Game game(rules, Mark::x);
            const std::optional<IllegalMove> illegal = play_moves(game, {data, size}, parser);
            if ((illegal && to_text(illegal_move_text(*illegal, game)).size() > 200) ||
                game != game_of(rules, to_digits(game.moves()))) {
                std::abort();
            }
        }
    }
    return 0;
}
