// The face that a player has picked.
#pragma once

#include "base/date.hpp"
#include "match/progress.hpp"

namespace ttt {

enum class Avatar : std::uint8_t { bear, frog, panda, dog, penguin, pig };
template <>
inline constexpr auto enum_names<Avatar> = spelled("bear", "frog", "panda", "dog", "penguin",
                                                   "pig");

std::optional<Avatar> avatar_of(const Profile& profile);
/// The fact to keep. Of two devices' choices the later wins, and this one wins over any that
/// `profile` knows of, whatever the clock says.
Fact choice_of(std::optional<Avatar> avatar, const Profile& profile, Date now);

} // namespace ttt
