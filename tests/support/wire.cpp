#include "support/wire.hpp"

#include "support/process.hpp"

#include <array>
#include <utility>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ttt::test {
namespace {

sockaddr_in loopback(std::uint16_t port) {
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
}

} // namespace

std::uint16_t free_port() {
    const int probe = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    if (::bind(probe, reinterpret_cast<sockaddr*>(&address), size) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    ::getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
    ::close(probe);
    return ntohs(address.sin_port);
}

Wire::Wire(std::uint16_t port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval limit{patience.count(), 0};
    const int yes = 1;
    ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    ::setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    const sockaddr_in address = loopback(port);
    is_open_ = ::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

Wire::~Wire() {
    ::close(socket_);
}

void Wire::send(std::string_view bytes) {
    is_open_ = is_open_ && ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0;
}

void Wire::request(const std::string& path, const std::string& secret, const std::string& body) {
    send((body.empty() ? "GET /" : "POST /") + path + " HTTP/1.1\r\nHost: localhost\r\n" +
         (secret.empty() ? "" : "Authorization: Bearer " + secret + "\r\n") +
         "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
}

HttpAnswer Wire::answer() {
    constexpr std::string_view length_field = "Content-Length: ";
    const std::string head = read_through("\r\n\r\n");
    const std::size_t field = head.find(length_field);
    const std::size_t length =
        field == head.npos ? 0 : std::stoul(head.substr(field + length_field.size()));
    while (unread_.size() < length && read_more()) {
    }
    if (head.empty() || unread_.size() < length) {
        return {};
    }
    std::string body = unread_.substr(0, length);
    unread_.erase(0, length);
    return {std::stoi(head.substr(head.find(' '))), head, std::move(body)};
}

std::string Wire::event() {
    return read_through("data: ").empty() ? "" : read_through("\n\n");
}

std::string Wire::read_through(std::string_view ending) {
    while (unread_.find(ending) == unread_.npos) {
        if (!read_more()) {
            return "";
        }
    }
    const std::size_t end = unread_.find(ending) + ending.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

bool Wire::read_more() {
    std::array<char, 4096> bytes{};
    const ssize_t size = ::recv(socket_, bytes.data(), bytes.size(), 0);
    is_open_ = is_open_ && size > 0;
    unread_.append(bytes.data(), is_open_ ? static_cast<std::size_t>(size) : 0);
    return is_open_;
}

} // namespace ttt::test
