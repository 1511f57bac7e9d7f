// A choice is stored as its moment and its name, so that the later one is the greater text.
#include "match/avatar.hpp"

#include "base/number.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

constexpr const char* avatar_item = "own";
constexpr std::size_t moment_digits = 15;

} // namespace

std::optional<Avatar> avatar_of(const Profile& profile) {
    const std::string value = profile.value(Topic::face, avatar_item);
    return parse_name<Avatar>(value.substr(std::min(moment_digits + 1, value.size())));
}

Fact choice_of(std::optional<Avatar> avatar, const Profile& profile, Date now) {
    const std::string before = profile.value(Topic::face, avatar_item).substr(0, moment_digits);
    const std::int64_t moment = std::max<std::int64_t>(
        now.time_since_epoch().count(), parse_number<std::int64_t>(before).value_or(0) + 1);
    return {profile.player, Topic::face, avatar_item,
            fmt::format("{:0{}} {}", moment, moment_digits, avatar ? name_of(*avatar) : "none")};
}

} // namespace ttt
