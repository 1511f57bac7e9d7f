// Whatever is typed, the terminal game comes to an end. The first byte chooses the game.
#include "console/terminal_game.hpp"

#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ttt;
    const std::string text(data, size);
    const auto choice = static_cast<unsigned char>(text[0]);
    const auto rules = static_cast<RuleSet>(choice % 4);
    // An Ultimate hint takes seconds under the sanitizers.
    if (text.empty() ||
        (rules == RuleSet::ultimate && fold_case(text).find("hint") != std::string::npos)) {
        return 0;
    }
    Launch launch;
    launch.opponent = choice / 4 % 2 == 0 ? Opponent::human : Opponent::computer;
    // With no paths, the games are kept in memory.
    Store store({}, Worker::Mode::at_once);
    EventLog log;
    std::istringstream in(text.substr(1));
    std::ostringstream out;
    play_in_terminal({in, out, out}, {.rules = rules}, launch, Seed{1}, store, log);
    return 0;
}
