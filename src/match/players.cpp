// Reads the players out of the progress.
#include "match/players.hpp"

#include "base/enums.hpp"
#include "base/name.hpp"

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
        former_[fact.item.substr(was.size())] = fact.player;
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

std::string Players::present_name(const std::string& name) const {
    if (named(name) || !former_.contains(name)) {
        return name;
    }
    const auto found = std::ranges::find(all_, former_.at(name), &Player::key);
    return found == all_.end() || found->name.empty() ? name : found->name;
}

Player Players::newcomer(const std::string& name) const {
    const bool has_left =
        former_.contains(name) && std::ranges::count(all_, former_.at(name), &Player::key) == 0;
    std::string key = has_left ? former_.at(name) : name;
    // Someone who has since changed their name may have it.
    while (std::ranges::count(all_, key, &Player::key) > 0) {
        key += '+';
    }
    return {key, name};
}

} // namespace ttt
