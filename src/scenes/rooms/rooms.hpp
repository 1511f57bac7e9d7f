// The scenes of live play, as they lead to each other.
#pragma once

#include "scenes/scenes.hpp"

namespace ttt {

using SharedVisit = std::shared_ptr<Visit>;

/// Shows the link until someone joins.
ScenePointer invite_scene(Context& context, SharedVisit visit);
/// The board or the result, once the visit has begun.
ScenePointer room_game_scene(Context& context, SharedVisit visit);
/// For a room that cannot even be tried.
ScenePointer no_room_scene(Context& context, const Passage& why);

/// What is being waited for, or else why it does not come.
View connection_note(const Visit& visit, const Passage& waiting);
/// Announces a failure of the first request, which is no news of the room.
void announce_outage(Context& context, const Visit& visit, std::optional<Outage>& announced);

} // namespace ttt
