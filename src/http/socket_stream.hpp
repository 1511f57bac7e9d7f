// Server-Sent Events over a bare socket, which is all that an open stream costs.
#pragma once

#include "http/connection.hpp"

namespace ttt::server {

std::unique_ptr<EventStream> stream_over(Socket socket, Admission admission,
                                         std::function<void()> on_end);

} // namespace ttt::server
