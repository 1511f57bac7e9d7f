// Joins what two devices know of a person.
#include "match/players.hpp"

#include "base/name.hpp"

#include <tuple>

namespace ttt {
namespace {

Player combined(const Player& one, const Player& another) {
    const PlayerId id = std::min(one.id, another.id);
    const Role role = std::max(one.role, another.role);
    if (role == Role::removed) {
        return {id, role};
    }
    const auto [named_at, name] =
        std::max(std::pair(one.named_at, one.name), std::pair(another.named_at, another.name));
    return {id, role, name, named_at};
}

} // namespace

void Players::merge(const Player& news) {
    const PlayerId other_id = news.same_as == PlayerId::nobody ? news.id : news.same_as;
    const Player first = (*this)[news.id];
    const Player second = (*this)[other_id];
    const Player person = combined(combined(first, second), news);
    const auto alias = [&](PlayerId id) {
        return Player{.id = id, .role = Role::distant, .same_as = person.id};
    };
    if (first.id != second.id) {
        const PlayerId replaced = std::max(first.id, second.id);
        for (auto& [id, entry] : entries_) {
            entry = entry.same_as == replaced ? alias(id) : entry;
        }
        entries_[replaced] = alias(replaced);
    }
    entries_[person.id] = person;
}

Player Players::operator[](PlayerId id) const {
    const auto found = entries_.find(id);
    if (found == entries_.end()) {
        return {id, Role::distant};
    }
    const PlayerId in_use = found->second.same_as;
    return in_use == PlayerId::nobody ? found->second : entries_.at(in_use);
}

std::vector<Player> Players::listed(Role role) const {
    std::vector<Player> players;
    for (const auto& [id, entry] : entries_) {
        if (entry.role == role && entry.same_as == PlayerId::nobody) {
            players.push_back(entry);
        }
    }
    std::ranges::stable_sort(players, {}, &Player::name);
    return players;
}

std::optional<Player> Players::named(std::string_view name, Role role) const {
    for (const Player& player : listed(role)) {
        if (!name.empty() && is_same_name(player.name, name)) {
            return player;
        }
    }
    return std::nullopt;
}

} // namespace ttt
