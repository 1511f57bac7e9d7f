// Reads the players out of the progress.
#include "match/players.hpp"

#include "base/enums.hpp"
#include "base/name.hpp"
#include "base/number.hpp"

#include <cstdint>

namespace ttt {

Players::Players(const Progress& progress) : all_{{}} {
    for (const Fact& fact : progress.facts_of(Player{}.as_fact().item)) {
        const Player player{fact.player, clean_name(fact.value)};
        if (player.key.empty()) {
            all_.front() = player;
        } else if (!player.name.empty() && all_.size() < most) {
            all_.push_back(player);
        }
    }
    const std::string was = Player{}.as_former().item;
    for (const Fact& fact : progress.facts_of(was)) {
        const std::chrono::milliseconds until(parse_number<std::int64_t>(fact.value).value_or(0));
        former_[fact.item.substr(was.size())].emplace(Date(until), fact.player);
    }
    const std::string key = progress.value("", Player{}.as_current().item);
    current_ = static_cast<std::size_t>(std::ranges::find(all_, key, &Player::key) - all_.begin()) %
               all_.size();
}

std::optional<Player> Players::named(std::string_view name) const {
    const auto found = std::ranges::find(
        all_, fold_case(name), [](const Player& player) { return fold_case(player.name); });
    return found == all_.end() || name.empty() ? std::nullopt : std::optional(*found);
}

bool Players::is_listed(const std::string& key) const {
    return std::ranges::count(all_, key, &Player::key) > 0;
}

bool Players::has_known(const Player& player) const {
    const auto holders = former_.find(player.name);
    return std::ranges::count(all_, player) > 0 ||
           (holders != former_.end() &&
            std::ranges::any_of(holders->second,
                                [&](const auto& holder) { return holder.second == player.key; }));
}

std::string Players::present_name(const std::string& name, Date played) const {
    if (!former_.contains(name)) {
        return name;
    }
    const auto& holders = former_.at(name);
    const auto holder = holders.lower_bound(played);
    if (holder == holders.end() && named(name)) {
        return name;
    }
    const std::string& key = holder == holders.end() ? holders.rbegin()->second : holder->second;
    const auto found = std::ranges::find(all_, key, &Player::key);
    return found == all_.end() || found->name.empty() ? name : found->name;
}

Player Players::newcomer(const std::string& name) const {
    std::string key = name;
    if (former_.contains(name) && !is_listed(former_.at(name).rbegin()->second)) {
        key = former_.at(name).rbegin()->second;
    }
    // Someone who has since changed their name may have it.
    while (is_listed(key)) {
        key += '+';
    }
    return {key, name};
}

} // namespace ttt
