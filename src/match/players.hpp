// The people who have given a name. Each is a profile, with stars and progress of its own.
#pragma once

#include "base/date.hpp"
#include "match/progress.hpp"

#include <optional>

namespace ttt {

struct Player {
    /// What their games and facts are stored under. It outlasts a change of name.
    std::string key;
    /// Only the first player's can be empty.
    std::string name;

    /// With no name, anyone but the first player leaves the list.
    Fact as_fact() const { return {key, "name", name}; }

    /// So that games under this name stay theirs once they have another.
    Fact as_former(Date until = current_date()) const {
        return {key, "was/" + name, std::to_string(until.time_since_epoch().count())};
    }
    Fact as_current() const { return {"", "playing", key}; }
    bool operator==(const Player&) const = default;
};

class Players {
public:
    static constexpr std::size_t most = 8;

    explicit Players(const Progress& progress);

    /// The first player, to whom all belongs that was played with no name, is always the first.
    const std::vector<Player>& all() const { return all_; }
    /// Whoever plays alone now.
    const Player& current() const { return all_[current_]; }
    std::optional<Player> named(std::string_view name) const;
    /// Whether that key goes by that name, or once did.
    bool has_known(const Player& player) const;
    /// What whoever played under this name is called now. The date counts only if two have had it.
    std::string present_name(const std::string& name, Date played) const;
    /// Someone who left the list under this name gets their stars back.
    Player newcomer(const std::string& name) const;

private:
    bool is_listed(const std::string& key) const;

    std::vector<Player> all_;
    std::size_t current_ = 0;
    /// For each name that was given up: until when, and whose key.
    std::map<std::string, std::multimap<Date, std::string>> former_;
};

inline Profile current_profile(const Progress& progress) {
    return {progress, Players(progress).current().key};
}

} // namespace ttt
