// Tries each option of an address on the command line's own parser.
#include "app/query.hpp"

#include "text/position_words.hpp"

#include <utility>

namespace ttt {
namespace {

/// Hosts and messengers add parameters of their own, so any other is passed over in silence.
constexpr auto page_options =
    spelled("rules", "opponent", "letter", "first", "moves", "continue", "best-of", "clock", "open",
            "puzzle", "learn", "language", "speak", "seed", "fullscreen", "windowed", "mute",
            "theme", "events", "invite");

} // namespace

Query Query::parse(std::span<const char* const> arguments, const Settings& saved) {
    Query query;
    const auto skip = [&query](std::string_view option) {
        query.skipped += (query.skipped.empty() ? "" : ", ") + excerpt(option);
    };
    std::vector<const char*> accepted{"tictactoe"};
    for (const char* argument : arguments) {
        const std::string_view option = std::string_view(argument).substr(2);
        if (std::ranges::count(page_options, option.substr(0, option.find('='))) == 0) {
            continue;
        }
        accepted.push_back(argument);
        try {
            const Options options = Options::parse(accepted);
            if (options.events.value_or("-") != "-") {
                throw UsageError("A page has no files.");
            }
            query.options = options;
        } catch (const UsageError&) {
            accepted.pop_back();
            skip(option);
        }
    }
    // Only now are the rules and the opener known.
    try {
        query.options.given_game(query.options.applied_to(saved).rules);
    } catch (const UsageError&) {
        skip("moves=" + std::exchange(query.options.moves, std::nullopt).value_or(""));
    }
    return query;
}

} // namespace ttt
