// Finds out who played each old game, and when.
#include "format/old_rows.hpp"

#include "base/name.hpp"
#include "base/number.hpp"

#include <tuple>

namespace ttt {
namespace {

using OldFacts = std::map<std::pair<std::string, std::string>, std::string>;

/// One row of the old table of games. Version 1 ends at `practice_from`, and version 2 at
/// `opponent_name`.
struct OldCells {
    enum Name : std::uint8_t {
        revision,
        saved_at,
        state,
        rules,
        opponent,
        letter,
        opener,
        first,
        moves,
        result,
        wins,
        draws,
        losses,
        assisted,
        practice_from,
        game_id,
        started_at,
        sequence,
        ending,
        player_name,
        opponent_name,
        best_of,
        clock,
        helpers,
        shared,
        count
    };

    OldCells(std::int64_t number_of_row, std::string_view row)
        : row_number(number_of_row), text(cells_of(row, count)) {}

    std::int64_t number(Name name) const {
        return parse_number<std::int64_t>(text[name]).value_or(0);
    }
    bool is_version_1() const { return text[game_id].empty(); }
    bool is_between_two() const { return text[opponent] == "human"; }
    /// As release 2 worked it out, so that it is the same where that has upgraded a copy.
    GameId id() const {
        const auto from_date = static_cast<std::uint64_t>(number(saved_at)) << 20;
        return GameId{is_version_1() ? static_cast<std::int64_t>(from_date) | (row_number & 0xFFFFF)
                                     : number(game_id)};
    }
    std::int64_t began() const { return number(number(started_at) > 0 ? started_at : saved_at); }
    /// Release 2 gave an imported or exported game the date of that day, and its first revision.
    bool has_false_date() const { return !is_version_1() && number(revision) == 1; }

    std::int64_t row_number;
    std::vector<std::string_view> text;
    /// Its place in the order of saves, and a date that keeps to that order.
    std::int64_t place = number(sequence);
    std::int64_t played = has_false_date() ? began() : number(saved_at);
};

using OldGames = std::vector<OldCells>;

/// Version 1 had only the row's number, which another file uses for other games.
bool is_earlier_state(const OldCells& earlier, const OldCells& later) {
    const auto terms = [](const OldCells& game) {
        return std::span(game.text).subspan(OldCells::rules, OldCells::moves - OldCells::rules);
    };
    return earlier.is_version_1() && std::ranges::equal(terms(earlier), terms(later)) &&
           later.text[OldCells::moves].starts_with(earlier.text[OldCells::moves]);
}

OldGames latest_states(OldGames found) {
    std::ranges::stable_sort(found, std::greater{},
                             [](const OldCells& game) { return game.number(OldCells::revision); });
    OldGames kept;
    std::set<GameId> ids;
    std::multimap<std::int64_t, const OldCells*> by_number;
    for (const OldCells& game : found) {
        const auto [first, last] = by_number.equal_range(game.row_number);
        const auto is_later = [&](const auto& other) {
            return is_earlier_state(game, *other.second);
        };
        if (std::none_of(first, last, is_later) && ids.insert(game.id()).second) {
            by_number.emplace(game.row_number, &game);
            kept.push_back(game);
        }
    }
    return kept;
}

/// A game that a wrong clock saved in the future keeps its place among the others.
void put_dates_in_order(OldGames& games) {
    const std::int64_t now = current_date().time_since_epoch().count();
    std::ranges::sort(games, {}, &OldCells::row_number);
    std::int64_t last_place = 0;
    for (OldCells& game : games) {
        if (game.is_version_1()) {
            game.place = game.played <= now ? game.played : last_place;
        }
        last_place = std::max(last_place, game.place);
    }
    std::ranges::stable_sort(games, {}, &OldCells::place);
    std::int64_t next = INT64_MAX;
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        if (!game->has_false_date()) {
            next = game->played =
                std::clamp<std::int64_t>(next - 1, 0, std::max<std::int64_t>(game->played, 0));
        }
    }
}

/// Who had which name, and until when. A player's key was the name that they first had.
class OldNames {
public:
    explicit OldNames(const OldFacts& facts) {
        constexpr std::string_view was = "was/";
        for (const auto& [key_and_item, value] : facts) {
            const auto& [key, item] = key_and_item;
            if (item == "name" && !value.empty()) {
                terms_.insert({INT64_MAX, key, clean_name(value)});
            } else if (item.starts_with(was)) {
                terms_.insert({parse_number<std::int64_t>(value).value_or(0), key,
                               clean_name(item.substr(was.size()))});
            }
        }
    }

    /// Of whoever went by that name at that time, or else did last.
    std::string key_of(std::string_view given, std::int64_t date) const {
        std::string key = clean_name(given);
        const std::string name = key;
        for (const Term& term : terms_) {
            key = term.name == name ? term.key : key;
            if (term.name == name && term.until >= date) {
                break;
            }
        }
        return key;
    }

    /// Someone who had left the list is on it again, under their last name.
    Player player(const std::string& key, PlayerId id) const {
        Player player{id, Role::player, clean_name(key)};
        for (const Term& term : terms_) {
            player.name = term.key == key ? term.name : player.name;
            if (term.key == key && term.until != INT64_MAX) {
                player.named_at =
                    Date(std::chrono::milliseconds(std::max<std::int64_t>(term.until, 0)));
            }
        }
        return player;
    }

private:
    struct Term {
        std::int64_t until;
        std::string key;
        std::string name;

        auto operator<=>(const Term&) const = default;
    };

    std::set<Term> terms_;
};

/// Nothing for a seat that had no name, or no person.
std::optional<std::string> key_in_seat(const OldCells& game, OldCells::Name seat,
                                       const OldNames& names) {
    if (!game.is_between_two()) {
        return seat == OldCells::player_name ? std::optional(std::string(game.text[seat]))
                                             : std::nullopt;
    }
    return game.text[seat].empty() ? std::nullopt
                                   : std::optional(names.key_of(game.text[seat], game.began()));
}

/// A player's id comes from their first game: if possible one that they played alone, and that was
/// not imported, since release 2 could take someone else's for theirs.
std::map<std::string, PlayerId> ids_of_players(OldGames games, const OldFacts& facts,
                                               const OldNames& names) {
    std::map<std::string, PlayerId> ids;
    for (const auto& [key_and_item, value] : facts) {
        if (const auto id = parse_number<std::int64_t>(value);
            key_and_item.second == OldRows::id_item && id > 0) {
            ids[key_and_item.first] = PlayerId{*id};
        }
    }
    std::ranges::sort(games, {}, [](const OldCells& game) {
        return std::tuple(game.is_between_two(), game.has_false_date(), game.began(), game.id());
    });
    for (const OldCells& game : games) {
        for (const auto& [seat, offspring] :
             {std::pair(OldCells::player_name, Offspring::its_player),
              std::pair(OldCells::opponent_name, Offspring::its_opponent)}) {
            if (const std::optional<std::string> key = key_in_seat(game, seat, names)) {
                ids.try_emplace(*key, id_derived_from<PlayerId>(game.id(), offspring));
            }
        }
    }
    for (const auto& [key_and_item, value] : facts) {
        if (!ids.contains(key_and_item.first)) {
            ids[key_and_item.first] = new_player_id();
        }
    }
    return ids;
}

Row todays_row(const OldCells& game, PlayerId player, PlayerId second) {
    using enum OldCells::Name;
    const auto& text = game.text;
    const auto whole = [](auto value) { return std::to_string(static_cast<std::int64_t>(value)); };
    const bool is_by_link = text[opponent] == "friend";
    const PlayerId its_friend = friend_in(game.id(), text[letter] == "x" ? Mark::o : Mark::x).id;
    return row_of_cells({whole(game.id()),
                         text[state],
                         text[rules],
                         text[opponent],
                         text[letter],
                         text[opener],
                         text[first],
                         text[moves],
                         text[result],
                         text[ending],
                         text[wins],
                         text[draws],
                         text[losses],
                         text[best_of],
                         whole(game.number(clock)),
                         text[helpers],
                         text[assisted],
                         text[shared],
                         is_by_link || text[shared] == "1" ? "1" : "0",
                         whole(player),
                         whole(is_by_link ? its_friend : second),
                         whole(game.began()),
                         whole(game.played),
                         ""});
}

} // namespace

bool OldRows::add_game(std::int64_t number, std::string_view row) {
    const OldCells game(number, row);
    const std::string_view state = game.text[OldCells::state];
    if (state != "finished" && !parse_name<GameStatus>(state)) {
        return false;
    }
    // Release 1 also stored practice and empty boards, and never showed them.
    if (game.text[OldCells::practice_from].empty() &&
        (!game.text[OldCells::moves].empty() || game.number(OldCells::best_of) > 0)) {
        games_.push_back({number, Row(row)});
    }
    return true;
}

bool OldRows::add_fact(std::string_view row) {
    const std::vector<std::string_view> cells = cells_of(row, 4);
    const std::string_view item = cells[1];
    const std::string_view topic = item.substr(0, item.find('/'));
    const bool is_known = topic == item ? item == "name" || item == "playing" || item == id_item
                                        : topic == "was" || parse_name<Topic>(topic);
    if (is_known && cells[3].empty()) {
        facts_.try_emplace({std::string(cells[0]), std::string(item)}, cells[2]);
    }
    return is_known;
}

Upgrade OldRows::upgraded() const {
    OldGames games;
    for (const OldGame& game : games_) {
        games.emplace_back(game.number, game.row);
    }
    games = latest_states(std::move(games));
    put_dates_in_order(games);
    OldFacts facts = facts_;
    // Before there were lessons. Whoever has played a rule set is not offered them.
    for (const OldCells& game : facts_.empty() ? games : OldGames()) {
        facts[{"", std::string("offer/").append(game.text[OldCells::rules])}] = Fact::done;
    }
    const OldNames names(facts);

    Upgrade upgrade{.ids = ids_of_players(games, facts, names), .unreadable = unreadable_};
    for (const auto& [key, id] : upgrade.ids) {
        upgrade.archive.merge(names.player(key, id));
    }
    const auto id_of = [&upgrade](const std::optional<std::string>& key) {
        return key && upgrade.ids.contains(*key) ? upgrade.ids.at(*key) : PlayerId::nobody;
    };
    upgrade.playing = id_of(facts.contains({"", "playing"}) ? facts.at({"", "playing"}) : "");
    for (const auto& [key_and_item, value] : facts) {
        const auto& [key, item] = key_and_item;
        const std::size_t slash = item.find('/');
        if (const auto topic = parse_name<Topic>(item.substr(0, slash)); topic && !value.empty()) {
            upgrade.archive.merge(
                Fact{id_of(key), *topic, as_one_line(item.substr(slash + 1)), as_one_line(value)});
        }
    }
    for (const OldCells& game : games) {
        if (!take_row(upgrade.archive,
                      todays_row(game, id_of(key_in_seat(game, OldCells::player_name, names)),
                                 id_of(key_in_seat(game, OldCells::opponent_name, names))))) {
            upgrade.unreadable.push_back(game.row_number);
        }
    }
    return upgrade;
}

} // namespace ttt
