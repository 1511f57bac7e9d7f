// The states of a game form a tree, and merging keeps its leaves.
#include "match/archive.hpp"

#include "match/records.hpp"

#include <functional>
#include <tuple>
#include <utility>

namespace ttt {
namespace {

/// Gives each seat the id that is in use, and its name. False for a removed player's own game.
bool take_names(Setup& setup, Players& players) {
    const auto look_up = [&players](PlayerId& id, std::string& name, Role role) {
        if (id != PlayerId::nobody && role == Role::player && players[id].role < role) {
            players.merge({id});
        }
        const Player known = players[id];
        id = known.role == Role::removed ? PlayerId::nobody : known.id;
        name = known.name;
        return known.role != Role::removed;
    };
    if (auto* const second = std::get_if<Person>(&setup.opponent)) {
        look_up(second->id, second->name, Role::player);
    } else if (auto* const distant = std::get_if<Friend>(&setup.opponent)) {
        look_up(distant->id, distant->name, Role::distant);
    }
    return look_up(setup.player.id, setup.player.name, Role::player) || setup.is_between_two();
}

template <class Test>
void forget_if(std::map<GameId, Games>& games, Test is_forgotten) {
    for (auto& [id, lines] : games) {
        std::erase_if(lines, is_forgotten);
    }
    std::erase_if(games, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace

Archive Archive::of(const Player& player) {
    Archive archive;
    archive.players.merge(player);
    return archive;
}

void Archive::merge(const Archive& theirs) {
    const Players before = players;
    for (const auto& [id, entry] : theirs.players.entries()) {
        players.merge(entry);
    }
    const auto take_all_of = [this](const Archive& other) {
        for (Fact& fact : other.progress.facts()) {
            merge(std::move(fact));
        }
        for (const auto& [id, lines] : other.games) {
            for (const GameRecord& game : lines) {
                merge(game);
            }
        }
    };
    if (players != before) {
        // Someone may have been renamed, joined or removed.
        take_all_of({{}, std::exchange(progress, {}), std::exchange(games, {})});
    }
    take_all_of(theirs);
}

void Archive::merge(GameRecord game) {
    if (!take_names(game.series.setup, players)) {
        return;
    }
    Games& lines = games[game.id];
    if (std::ranges::none_of(lines, std::bind_front(gives_way_to, std::cref(game)))) {
        std::erase_if(lines, [&](const GameRecord& line) { return gives_way_to(line, game); });
        lines.push_back(std::move(game));
        std::ranges::sort(lines, [](const GameRecord& one, const GameRecord& another) {
            return std::pair(one.precedence(), one.history()) <
                   std::pair(another.precedence(), another.history());
        });
    }
}

void Archive::merge(Fact fact) {
    if (players[fact.player].role < Role::player) {
        players.merge({fact.player});
    }
    if (const Player owner = players[fact.player]; owner.role != Role::removed) {
        fact.player = owner.id;
        progress.merge(fact);
    }
}

Games Archive::by_recency() const& {
    return Archive{.games = games}.by_recency();
}

Games Archive::by_recency() && {
    // By pointer, because a record is large.
    std::vector<std::pair<Date, GameRecord*>> order;
    for (auto& [id, lines] : games) {
        for (GameRecord& game : lines) {
            order.emplace_back(game.saved_at, &game);
        }
    }
    std::ranges::stable_sort(order, std::greater{}, [](const auto& one) { return one.first; });
    Games all;
    all.reserve(order.size());
    for (const auto& [date, game] : order) {
        all.push_back(std::move(*game));
    }
    return all;
}

void Archive::clear_records() {
    forget_if(games, std::not_fn(&GameRecord::can_continue));
}

void Archive::sweep() {
    std::map<PlayerId, Date> last_saves;
    for (const auto& [id, lines] : games) {
        for (const GameRecord& game : lines) {
            Date& last = last_saves[game.setup().player.id];
            last = std::max(last, game.saved_at);
        }
    }
    forget_if(games, [&](const GameRecord& game) {
        return game.is_blank() && game.saved_at < last_saves[game.setup().player.id];
    });
}

std::set<GameId> Archive::games_in_use() const {
    std::set<GameId> ids;
    std::map<std::tuple<PlayerId, RuleSet, std::optional<Level>>, LadderQuota> quotas;
    for (const GameRecord& game : by_recency()) {
        const Setup& setup = game.setup();
        const bool is_needed =
            game.result ? quotas[{setup.player.id, setup.rules, setup.level()}].takes(game)
                        : game.status == GameStatus::open;
        if (is_needed || setup.is_by_link()) {
            ids.insert(game.id);
        }
    }
    return ids;
}

} // namespace ttt
