// A live game in the terminal.
#pragma once

#include "console/dialogue.hpp"
#include "live/courier.hpp"

namespace ttt {

/// Invites, joins or returns, as the launch asks. Returns false if it asks for none of them. Throws
/// std::runtime_error, with the cause, if the room cannot be reached.
bool play_in_room(Dialogue& dialogue, const Launch& launch, const std::string& usual_server,
                  Courier& courier, Store& store, EventLog& log);

} // namespace ttt
