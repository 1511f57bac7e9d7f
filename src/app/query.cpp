// Tries each option of an address on the command line's own parser.
#include "app/query.hpp"

#include "text/catalogue.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

bool suits_a_page(const Options& options) {
    return options.task == Options::Task::window && !options.size &&
           options.events.value_or("-") == "-";
}

std::string skipped(std::string_view argument, std::string_view reason) {
    argument.remove_prefix(std::min(argument.find_first_not_of('-'), argument.size()));
    const Message what =
        tr("\"{option}\" in the address is skipped.").with("option", excerpt(argument));
    // The lines after the first are advice for a terminal.
    return to_text(what) + ' ' + std::string(reason.substr(0, reason.find('\n')));
}

} // namespace

Query Query::parse(std::span<const char* const> arguments, const Settings& saved) {
    Query query;
    std::vector<const char*> accepted{"tictactoe"};
    for (const char* argument : arguments) {
        accepted.push_back(argument);
        try {
            const Options options = Options::parse(accepted);
            if (!suits_a_page(options)) {
                throw UsageError(to_text(tr("It has no use in a browser.")));
            }
            query.options = options;
        } catch (const UsageError& error) {
            accepted.pop_back();
            query.problems.push_back(skipped(argument, error.what()));
        }
    }
    // Only now are the rules and the opener known.
    try {
        query.options.given_game(query.options.applied_to(saved).rules);
    } catch (const UsageError& error) {
        query.options.moves.reset();
        query.problems.push_back(skipped("moves", error.what()));
    }
    return query;
}

} // namespace ttt
