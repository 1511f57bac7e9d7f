// The whole server, from listening until it is told to stop.
#pragma once

#include "server/limits.hpp"

#include <cstdint>
#include <filesystem>

namespace ttt::server {

struct ServerOptions {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8000;
    /// Empty for none.
    std::filesystem::path site;
    /// A file, or a Redis's URL.
    std::string store;
    /// As `server_address` gives it, or empty.
    std::string public_url;
    bool trusts_proxy = false;
    Limits limits;
};

/// Returns after SIGINT or SIGTERM. Throws std::runtime_error, with the cause, if it cannot start.
void serve(const ServerOptions& options);

} // namespace ttt::server
