// Whatever the engine is sent, it is still listening afterwards.
#include "console/engine.hpp"
#include "rules/notation.hpp"

#include <cstdlib>
#include <sstream>

namespace {

/// Quitting, and counting for seconds, are both what was asked for.
bool ends_or_is_slow(std::string_view text) {
    bool after_perft = false;
    for (std::string_view word = ttt::take_word(text); !word.empty(); word = ttt::take_word(text)) {
        if (word.ends_with("quit") ||
            (after_perft && word.find_first_of("456789") != std::string::npos)) {
            return true;
        }
        after_perft = word == "perft";
    }
    return false;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (ends_or_is_slow({data, size})) {
        return 0;
    }
    std::istringstream in(std::string(data, size) + "\nisready\nquit\n");
    std::ostringstream out;
    ttt::run_engine(in, out);
    if (out.str().find("readyok") == std::string::npos) {
        std::abort();
    }
    return 0;
}
