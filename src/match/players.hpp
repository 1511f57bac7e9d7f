// The people who have given a name. Each is a profile, with stars and progress of its own.
#pragma once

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
    Fact as_former() const { return {key, "was/" + name}; }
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
    /// What whoever played under this name is called now.
    std::string present_name(const std::string& name) const;
    /// Someone who left the list under this name gets their stars back.
    Player newcomer(const std::string& name) const;

private:
    std::vector<Player> all_;
    std::size_t current_ = 0;
    /// From each name that was given up to its player's key.
    std::map<std::string, std::string> former_;
};

inline Profile current_profile(const Progress& progress) {
    return {progress, Players(progress).current().key};
}

} // namespace ttt
