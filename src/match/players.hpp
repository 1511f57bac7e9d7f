// Everyone who has a name or a record. A name is only a label: two may share one.
#pragma once

#include "base/date.hpp"
#include "base/enums.hpp"
#include "base/ids.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

/// Where two devices disagree, the later of these wins.
enum class Role : std::uint8_t {
    /// Plays from elsewhere, by link.
    distant,
    /// Plays at this screen, and has stars and progress of their own.
    player,
    /// Nothing of theirs is kept, or taken in again.
    removed
};
template <>
inline constexpr auto enum_names<Role> = spelled("friend", "player", "removed");

struct Player {
    PlayerId id = PlayerId::nobody;
    Role role = Role::player;
    std::string name{};
    /// The name that was given last wins.
    Date named_at{};
    /// Another id of the same person, who was known on two devices before they met.
    PlayerId same_as = PlayerId::nobody;

    Player renamed(const std::string& new_name) const {
        return {id, role, new_name,
                std::max(current_date(), named_at + std::chrono::milliseconds(1))};
    }
    Player joined_to(PlayerId other) const { return {.id = id, .role = role, .same_as = other}; }
    Player removed() const { return {id, Role::removed}; }
    bool operator==(const Player&) const = default;
};

/// Of the ids of one person the lowest is in use, and each of the others is `same_as` that one.
class Players {
public:
    /// So many can be added by hand. An import may bring more.
    static constexpr std::size_t most = 8;

    /// The result is the same in any order, and when repeated.
    void merge(const Player& news);

    /// Every id's entry, in order.
    const std::map<PlayerId, Player>& entries() const { return entries_; }
    bool knows(PlayerId id) const { return entries_.contains(id); }
    /// Under the id that is in use. A stranger is nameless, and distant.
    Player operator[](PlayerId id) const;
    /// By name, the nameless first.
    std::vector<Player> listed(Role role = Role::player) const;
    std::optional<Player> named(std::string_view name, Role role = Role::player) const;

    bool operator==(const Players&) const = default;

private:
    std::map<PlayerId, Player> entries_;
};

} // namespace ttt
