// The status and the usual words of each refusal.
#include "server/caller.hpp"

#include "room/json.hpp"

namespace ttt::server {

Answer Answer::of(const Denied& denied) {
    static constexpr Per<Denial, std::pair<unsigned, std::string_view>> usual{{{
        {400, "The request is malformed."},
        {401, "Send \"Authorization: Bearer HEX\", with a secret of 32 to 128 hexadecimal digits."},
        {403, "That secret has no seat in this room."},
        {404, "There is no such room. A room closes 30 days after its last move."},
        {404, "There is nothing at that path."},
        {405, "That path does not take that method."},
        {409, "Both seats are taken."},
        {409, "The game starts when the other seat is taken."},
        {409, "The rules do not allow that move."},
        {409, "It is the other side's turn."},
        {409, "The game does not stand so. Read its state again."},
        {409, "That has been offered once since the last move."},
        {413, "A request may have 16 KiB of headers and 4 KiB of body."},
        {429, "Too many requests have come from this address."},
        {503, "The server cannot store anything just now. Try again."},
    }}};
    const auto& [status, message] = usual[denied.denial];
    return {status, json_of(denied.denial, denied.message.empty() ? message : denied.message)};
}

} // namespace ttt::server
