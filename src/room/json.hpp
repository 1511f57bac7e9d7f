// States and requests as JSON. The server distrusts what it reads, and so does the game.
#pragma once

#include "room/request.hpp"

#include <stdexcept>

namespace ttt {

/// Its message names the field, and repeats nothing that was sent.
struct BadJson : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string json_of(const RoomState& state);
/// Adds a field of text to an object, unless the text is empty.
void add_field(std::string& object, std::string_view key, std::string_view text);
/// Plays the moves through the rules, and cleans the names. Throws BadJson.
RoomAnswer answer_in(std::string_view json);

std::string json_of(const RoomRequest& request);
/// Throws BadJson.
RoomRequest request_in(Verb verb, std::string_view json);

std::string json_of(Denial denial, std::string_view message);
/// Nothing unless that is a server's refusal.
std::optional<Denial> denial_in(std::string_view json);

} // namespace ttt
