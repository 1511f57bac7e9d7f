// Reads the puzzles, and deals one to each day.
#include "learn/puzzle.hpp"

#include "base/number.hpp"
#include "rules/notation.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

struct ShippedPuzzle {
    RuleSet rules;
    int difficulty;
    Idea idea;
    std::string_view line;
};

constexpr ShippedPuzzle shipped[]{
#include "learn/puzzles.inc"
};

Puzzle read(const ShippedPuzzle& entry) {
    std::string_view rest = entry.line;
    const std::string id(take_word(rest));
    // "win" or "save", which the length tells as well.
    take_word(rest);
    const std::optional<int> wins_in = parse_number<int>(take_word(rest));
    const Move solution = parse_digits(take_word(rest)).value_or(Move{});
    return {id, game_of(entry.rules, rest), wins_in, solution, entry.idea, entry.difficulty};
}

} // namespace

PuzzleGroup Puzzle::group() const {
    if (!wins_in) {
        return PuzzleGroup::save;
    }
    return static_cast<PuzzleGroup>(std::clamp(*wins_in, 2, 4) - 2);
}

std::string Puzzle::line() const {
    return fmt::format("{} {} {} {}", id, wins_in ? fmt::format("win {}", *wins_in) : "save -",
                       to_digits(solution), to_digits(start.moves()));
}

const std::vector<Puzzle>& all_puzzles() {
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> all;
        std::ranges::transform(shipped, std::back_inserter(all), read);
        return all;
    }();
    return puzzles;
}

const Puzzle* find_puzzle(std::string_view id) {
    const auto found = std::ranges::find(all_puzzles(), fold_case(id), &Puzzle::id);
    return found == all_puzzles().end() ? nullptr : &*found;
}

const Puzzle& puzzle_of(Day day) {
    // Monday, Tuesday and Wednesday have the small boards, and the rest of the week Ultimate.
    constexpr std::size_t small_days = index_of(RuleSet::ultimate);
    constexpr std::size_t week_length = 7;
    constexpr Day a_monday(std::chrono::year(1) / 1 / 1);
    const auto days = static_cast<std::size_t>((day - a_monday).count());
    const std::size_t week = days / week_length;
    const std::size_t weekday = days % week_length;
    const bool is_small = weekday < small_days;
    const auto rules = static_cast<RuleSet>(std::min(weekday, small_days));

    std::vector<const Puzzle*> pool;
    for (const Puzzle& puzzle : all_puzzles()) {
        // The longest wins would end too many streaks.
        if (puzzle.start.rules() == rules && puzzle.group() != PuzzleGroup::longer_win) {
            pool.push_back(&puzzle);
        }
    }
    // The ids are hashes, so this shuffles them alike everywhere.
    std::ranges::sort(pool, {}, &Puzzle::id);
    const std::size_t dealt = is_small ? week : week * (week_length - small_days) + weekday;
    return *pool[dealt % pool.size()];
}

} // namespace ttt
