// What each player has done besides games. docs/files.md lists the items.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace ttt {

/// One stored fact, such as that a puzzle was solved.
struct Fact {
    /// Empty for the first player, whatever their name.
    std::string player;
    std::string item;
    /// An empty one says that the fact no longer holds.
    std::string value = "done";

    bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

class Progress {
public:
    Progress() = default;
    explicit Progress(const Facts& facts) {
        for (const Fact& fact : facts) {
            add(fact);
        }
    }

    /// It replaces what was known of that item.
    void add(const Fact& fact) { values_[{fact.player, fact.item}] = fact.value; }
    bool knows(const Fact& fact) const { return values_.contains({fact.player, fact.item}); }

    std::string value(const std::string& player, const std::string& item) const {
        const auto found = values_.find({player, item});
        return found == values_.end() ? "" : found->second;
    }

    Facts facts() const { return facts_of(""); }
    /// Every player's items that start so.
    Facts facts_of(std::string_view start) const {
        Facts found;
        for (const auto& [key, value] : values_) {
            if (key.second.starts_with(start)) {
                found.push_back({key.first, key.second, value});
            }
        }
        return found;
    }

private:
    std::map<std::pair<std::string, std::string>, std::string> values_;
};

/// One player's share of the progress.
struct Profile {
    const Progress& progress;
    std::string player{};

    std::string value(const std::string& item) const { return progress.value(player, item); }
    bool has(const std::string& item) const { return !value(item).empty(); }
};

} // namespace ttt
