#include "rules/game_code.hpp"
#include "text/catalogue.hpp"
#include "text/code_words.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ttt;
    const std::variant<SentGame, CodeFault> found = game_in_text({data, size});
    if (const auto* fault = std::get_if<CodeFault>(&found)) {
        if (to_text(code_fault_text(*fault)).size() > 300) {
            std::abort();
        }
    } else if (const Game& game = std::get<SentGame>(found).game;
               std::get<SentGame>(game_in_text(code_of(game, GameId{7}))).game != game) {
        std::abort();
    }
    return 0;
}
