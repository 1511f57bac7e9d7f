// Asio's types, for one thread.
#pragma once

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace ttt::server {

namespace asio = boost::asio;

using ErrorCode = boost::system::error_code;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// What a limit counts by. One household has a whole /64 of IPv6.
inline std::string party_of(const asio::ip::address& address) {
    if (address.is_v4()) {
        return address.to_string();
    }
    if (address.to_v6().is_v4_mapped()) {
        return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    }
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string();
}

} // namespace ttt::server
