// Writes a code, and looks for one by the middle of it: a dash, a letter and a dash.
#include "rules/game_code.hpp"

namespace ttt {
namespace {

using Found = std::variant<Game, CodeFault>;
using enum CodeFault::Kind;

/// What messengers, links and keyboards make of a code's letters, in lower case.
constexpr std::pair<std::string_view, std::string_view> disguises[]{
    {"\u2010", "-"}, {"\u2011", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},
    {"%2d", "-"},    {"%c3%a8", "e"}, {"\u00AD", ""},  {"\u200B", ""},  {"\u2060", ""}};

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view letters_and_digits = "abcdefghijklmnopqrstuvwxyz0123456789";

bool starts_with_digit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

/// With any dash that has a digit after it, so that "5-1-9" is refused and not read as "5".
std::string_view moves_at(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size() && (letters_and_digits.find(text[end]) != text.npos ||
                                 (text[end] == '-' && starts_with_digit(text.substr(end + 1))))) {
        ++end;
    }
    return text.substr(0, end);
}

Found played(Game game, std::string_view digits) {
    const std::size_t width = game.position().is_nested() ? 2 : 1;
    if (digits.size() > width * Move::most) {
        return CodeFault{too_many_moves};
    }
    for (; digits.size() >= width; digits.remove_prefix(width)) {
        if (std::optional<IllegalMove> illegal = play_moves(game, digits.substr(0, width))) {
            return CodeFault{illegal_move, {}, std::pair(std::move(*illegal), game)};
        }
    }
    return digits.empty() ? Found(game) : CodeFault{cut_short};
}

/// `before` and `after` lie on either side of a dash. Nothing if no code was meant there.
std::optional<Found> code_around(std::string_view before, std::string_view after) {
    const std::string_view name = before.substr(before.find_last_not_of(letters) + 1);
    const std::string_view opener = after.substr(0, after.find_first_not_of(letters));
    after.remove_prefix(opener.size());
    const bool has_dash = after.starts_with('-');
    const std::string_view digits = has_dash ? moves_at(after.substr(1)) : "";
    const std::optional<RuleSet> rules = parse_name<RuleSet>(name);
    const std::optional<Mark> first = parse_name<Mark>(opener);
    if (rules && first) {
        // Messengers leave the last dash of an empty game out of the link.
        return starts_with_digit(after) ? CodeFault{no_code} : played({*rules, *first}, digits);
    }
    if (!starts_with_digit(digits) || (!rules && !first)) {
        return std::nullopt;
    }
    return rules ? CodeFault{unknown_opener, std::string(opener)}
                 : CodeFault{unknown_rules, std::string(name)};
}

} // namespace

std::string code_of(const Game& game) {
    std::string digits = to_digits(game.moves());
    std::erase(digits, ' ');
    return std::string(name_of(game.rules()))
        .append("-")
        .append(name_of(game.first()))
        .append("-")
        .append(digits);
}

Found game_in_text(std::string_view text) {
    if (text.size() > longest_text_with_code) {
        return CodeFault{text_too_long};
    }
    const std::string plain = replaced(fold_case(text), disguises);
    std::optional<Game> latest;
    CodeFault near_miss{no_code};
    for (std::size_t dash = plain.find('-'); dash != plain.npos; dash = plain.find('-', dash + 1)) {
        const std::optional<Found> found = code_around(std::string_view(plain).substr(0, dash),
                                                       std::string_view(plain).substr(dash + 1));
        if (!found) {
            continue;
        }
        if (const auto* fault = std::get_if<CodeFault>(&*found)) {
            // A link's other parts may happen to look a little like a code.
            if (fault->kind != unknown_rules && fault->kind != unknown_opener) {
                return *fault;
            }
            near_miss = *fault;
            continue;
        }
        const Game& game = std::get<Game>(*found);
        if (!latest || latest->leads_to(game)) {
            latest = game;
        } else if (!game.leads_to(*latest)) {
            return CodeFault{different_games};
        }
    }
    return latest ? Found(*latest) : near_miss;
}

} // namespace ttt
