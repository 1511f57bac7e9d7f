// What each player has done besides games. docs/files.md lists the items.
#pragma once

#include "base/enums.hpp"
#include "base/ids.hpp"

#include <map>
#include <string>
#include <vector>

namespace ttt {

enum class Topic : std::uint8_t { puzzle, lesson, day, offer, mistake, face, seat };
template <>
inline constexpr auto enum_names<Topic> = spelled("puzzle", "lesson", "day", "offer", "mistake",
                                                  "face", "seat");

/// One stored fact, such as that a puzzle was solved.
struct Fact {
    static constexpr std::string_view done = "done";

    PlayerId player;
    Topic topic;
    std::string item;
    /// A mistake that is yet to be mended has what its review found instead.
    std::string value{done};

    bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

class Progress {
public:
    /// What is done stays done. The result is the same in any order, and when repeated.
    void merge(const Fact& fact) {
        std::string& value = values_[{fact.player, fact.topic, fact.item}];
        if (value != Fact::done && (fact.value == Fact::done || fact.value > value)) {
            value = fact.value;
        }
    }

    /// Empty for an item that it knows nothing of.
    std::string value(PlayerId player, Topic topic, const std::string& item) const {
        const auto found = values_.find({player, topic, item});
        return found == values_.end() ? "" : found->second;
    }
    bool has(const Fact& fact) const {
        return value(fact.player, fact.topic, fact.item) == fact.value;
    }
    bool empty() const { return values_.empty(); }

    Facts facts() const {
        Facts all;
        for (const auto& [key, value] : values_) {
            const auto& [player, topic, item] = key;
            all.push_back({player, topic, item, value});
        }
        return all;
    }

    bool operator==(const Progress&) const = default;

private:
    std::map<std::tuple<PlayerId, Topic, std::string>, std::string> values_;
};

/// One player's share of the progress.
struct Profile {
    const Progress& progress;
    PlayerId player{};

    std::string value(Topic topic, const std::string& item) const {
        return progress.value(player, topic, item);
    }
    bool has(Topic topic, const std::string& item) const { return !value(topic, item).empty(); }
};

} // namespace ttt
