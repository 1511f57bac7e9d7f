// One client's requests, one after another.
#pragma once

#include "http/socket.hpp"
#include "server/service.hpp"
#include "server/site.hpp"

namespace ttt::server {

/// What all connections share.
struct Front {
    Service& service;
    const Site& site;
    /// That of the public URL, with both its slashes, for a proxy that leaves it on.
    std::string folder;
    bool trusts_proxy;
};

/// A connection counts for as long as it holds this.
using Admission = std::shared_ptr<void>;

void converse(Socket socket, std::string address, Admission admission, const Front& front);
/// Without reading or waiting for anything.
void turn_away(Socket socket);

} // namespace ttt::server
