// Prints a line for each legal move.
#include "console/analyze.hpp"

#include "rules/notation.hpp"
#include "text/catalogue.hpp"
#include "text/coach/coach_words.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

std::string measure_of(Verdict verdict) {
    if (!verdict.is_proven()) {
        return fmt::format("{}%", percent_of(verdict));
    }
    return verdict.is_decisive() ? std::to_string(verdict.plies) : "-";
}

} // namespace

void print_analysis(std::ostream& out, const Position& position, Coach coach,
                    std::chrono::milliseconds time) {
    if (const std::optional<Outcome> outcome = position.outcome()) {
        out << "result " << name_of(*outcome) << '\n';
        return;
    }
    const Analysis analysis = coach.advise(position, time).wait();
    for (const Advice& advice : analysis.moves) {
        out << fmt::format("{} {} {} {}\n", to_digits(advice.move), name_of(advice.verdict.worth),
                           measure_of(advice.verdict),
                           to_text(reason_text(position, advice.move, advice.reason, {})));
    }
}

} // namespace ttt
