// Writes a code, and looks for one by the middle of it: a dash, a letter and a dash.
#include "rules/game_code.hpp"

#include "rules/code_id.hpp"

namespace ttt {
namespace {

using Found = std::variant<SentGame, CodeFault>;
using enum CodeFault::Kind;

/// What messengers, links and keyboards make of a code's letters, in lower case.
constexpr std::pair<std::string_view, std::string_view> disguises[]{
    // Dashes.
    {"\u2010", "-"},
    {"\u2011", "-"},
    {"\u2012", "-"},
    {"\u2013", "-"},
    {"\u2014", "-"},
    {"\u2015", "-"},
    {"\u2212", "-"},
    {"\u30FC", "-"},
    {"\uFF0D", "-"},
    // A Japanese or Chinese keyboard's digits.
    {"０", "0"},
    {"１", "1"},
    {"２", "2"},
    {"３", "3"},
    {"４", "4"},
    {"５", "5"},
    {"６", "6"},
    {"７", "7"},
    {"８", "8"},
    {"９", "9"},
    // Escapes and spaces.
    {"%2d", "-"},
    {"%c3%a8", "e"},
    {"%0a", "\n"},
    {"%0d", "\r"},
    {"%20", " "},
    {"\u00A0", " "},
    // What cannot be seen.
    {"\u00AD", ""},
    {"\u200B", ""},
    {"\u200C", ""},
    {"\u200D", ""},
    {"\u200E", ""},
    {"\u200F", ""},
    {"\u2060", ""},
    {"\uFEFF", ""}};

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view letters_and_digits = "abcdefghijklmnopqrstuvwxyz0123456789";

/// Where a mail program wraps a line, and quotes it.
constexpr std::string_view gaps = " \t\r\n>";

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

std::string_view after_gap(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(gaps), text.size()));
}

bool could_be_moves(std::string_view word) {
    return !word.empty() && word.find_first_not_of("123456789") == word.npos;
}

bool is_at_end_of_line(std::string_view text) {
    const std::size_t next = text.find_first_not_of(" \t.");
    return next == text.npos || text[next] == '\r' || text[next] == '\n';
}

/// What starts the next line, if that may be the rest of a wrapped code. A short number there is
/// more likely the sender's own.
std::string_view wrapped_part(std::string_view text) {
    constexpr std::size_t shortest_wrapped_part = 4;
    const std::string_view next = after_gap(text);
    const std::string_view part = moves_at(next);
    const bool is_new_line = text.substr(0, text.size() - next.size()).find('\n') != text.npos;
    return is_new_line && could_be_moves(part) && part.size() >= shortest_wrapped_part ? part : "";
}

/// Takes the moves off `text`, also from the next lines if they hold nothing else.
std::string take_moves(std::string_view& text) {
    if (could_be_moves(moves_at(after_gap(text)))) {
        const std::string_view next = after_gap(text);
        text = is_at_end_of_line(next.substr(moves_at(next).size())) ? next : text;
    }
    std::string moves(moves_at(text));
    text.remove_prefix(moves.size());
    for (std::string_view part; !(part = wrapped_part(text)).empty();) {
        const std::string_view rest = after_gap(text).substr(part.size());
        if (!is_at_end_of_line(rest)) {
            break;
        }
        moves += part;
        text = rest;
    }
    return moves;
}

/// Whether nothing but digits and spaces follows on a line.
bool has_stray_moves(std::string_view text) {
    const std::string_view next = after_gap(text);
    const std::size_t end = next.find_first_not_of("123456789 .");
    return starts_with_digit(next) && (end == next.npos || next[end] == '\r' || next[end] == '\n');
}

/// Without the last letter of an escape such as %3D.
std::string_view last_word(std::string_view text) {
    const std::size_t start = text.find_last_not_of(letters) + 1;
    const std::string_view word = text.substr(start);
    const bool follows_escape = start >= 2 && text[start - 2] == '%' && !word.empty();
    return follows_escape && !parse_name<RuleSet>(word) ? word.substr(1) : word;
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
    return digits.empty() ? Found(SentGame{game}) : CodeFault{cut_short};
}

std::string start_of_code(const Game& game) {
    return std::string(name_of(game.rules())).append("-").append(name_of(game.first())).append("-");
}

/// Nothing unless digits, a dash and a letter come next. The id's own check tells where it ends, so
/// the code may be broken anywhere, and be followed by anything.
std::optional<Found> played_with_id(const Game& start, std::string_view text) {
    std::string digits;
    for (text = after_gap(text); starts_with_digit(text); text = after_gap(text.substr(1))) {
        digits += text.front();
    }
    if (!text.starts_with('-')) {
        return std::nullopt;
    }
    const bool touches_digits = !digits.empty() && *(text.data() - 1) == digits.back();
    const bool touches_word = text.size() > 1 && letters.find(text[1]) != letters.npos;
    text.remove_prefix(1);
    const bool has_more_moves = starts_with_digit(text);
    const std::string checked = start_of_code(start) + digits;
    for (std::string written; written.size() < longest_code_id;) {
        text = after_gap(text);
        const std::string_view word = text.substr(0, text.find_first_not_of(letters_and_digits));
        if (word.empty()) {
            break;
        }
        written += word;
        text.remove_prefix(word.size());
        if (const std::optional<GameId> id = read_code_id(checked, written)) {
            Found found = played(start, digits);
            if (auto* const sent = std::get_if<SentGame>(&found)) {
                sent->id = id;
            }
            return found;
        }
    }
    // A dash that stands apart is the sender's own.
    const bool was_meant = (touches_digits || touches_word) && !has_more_moves;
    return was_meant ? std::optional<Found>(CodeFault{altered}) : std::nullopt;
}

Found played_from(const Game& start, std::string_view text) {
    if (std::optional<Found> found = played_with_id(start, text)) {
        return *found;
    }
    Found found = played(start, take_moves(text));
    const SentGame* const sent = std::get_if<SentGame>(&found);
    if (sent != nullptr && sent->game.position().outcome()) {
        return found;
    }
    if (text.starts_with("…") || text.starts_with("..")) {
        return CodeFault{shortened};
    }
    return has_stray_moves(text) || !wrapped_part(text).empty() ? CodeFault{split} : found;
}

/// Of two codes of one game, the one that says more. Nothing if they are of different games.
std::optional<SentGame> later_of(const SentGame& one, const SentGame& another) {
    if (one.id && another.id && one.id != another.id) {
        return std::nullopt;
    }
    if (one.game.leads_to(another.game) && (another.id || one.game != another.game)) {
        return another;
    }
    return another.game.leads_to(one.game) ? std::optional(one) : std::nullopt;
}

/// `before` and `after` lie on either side of a dash. Nothing if no code was meant there.
std::optional<Found> code_around(std::string_view before, std::string_view after) {
    const std::string_view name = last_word(before);
    after = after_gap(after);
    const std::string_view opener = after.substr(0, after.find_first_not_of(letters));
    after.remove_prefix(opener.size());
    after = after_gap(after).starts_with('-') ? after_gap(after) : after;
    const std::string_view moves = after.starts_with('-') ? after.substr(1) : "";
    const std::optional<RuleSet> rules = parse_name<RuleSet>(name);
    const std::optional<Mark> first = parse_name<Mark>(opener);
    if (rules && first) {
        // Messengers leave the last dash of an empty game out of the link.
        const bool lacks_dash = starts_with_digit(after) || has_stray_moves(after);
        return lacks_dash ? CodeFault{no_code} : played_from({*rules, *first}, moves);
    }
    if (!starts_with_digit(moves) || (!rules && !first)) {
        return std::nullopt;
    }
    return rules ? CodeFault{unknown_opener, std::string(opener)}
                 : CodeFault{unknown_rules, std::string(name)};
}

} // namespace

std::string code_of(const Game& game, GameId id) {
    std::string checked = start_of_code(game) + to_digits(game.moves());
    std::erase(checked, ' ');
    return checked + '-' + write_code_id(checked, id);
}

std::string undisguised(std::string_view text) {
    return replaced(fold_case(text), disguises);
}

Found game_in_text(std::string_view text) {
    if (text.size() > longest_text_with_code) {
        return CodeFault{text_too_long};
    }
    const std::string plain = undisguised(text);
    std::optional<SentGame> latest;
    CodeFault near_miss{no_code};
    for (std::size_t dash = plain.find('-'); dash != plain.npos; dash = plain.find('-', dash + 1)) {
        const std::optional<Found> found = code_around(std::string_view(plain).substr(0, dash),
                                                       std::string_view(plain).substr(dash + 1));
        if (!found) {
            continue;
        }
        if (const auto* fault = std::get_if<CodeFault>(&*found)) {
            // A link's other parts may happen to look a little like a code, and its label may
            // be a shortened one.
            if (fault->kind != unknown_rules && fault->kind != unknown_opener &&
                fault->kind != shortened && fault->kind != altered) {
                return *fault;
            }
            near_miss = near_miss.kind == altered ? near_miss : *fault;
            continue;
        }
        const SentGame& sent = std::get<SentGame>(*found);
        latest = later_of(latest.value_or(sent), sent);
        if (!latest) {
            return CodeFault{different_games};
        }
    }
    return latest ? Found(*latest) : near_miss;
}

} // namespace ttt
