// A bare connection to a port of this machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ttt::test {

/// One that nobody listens on just now.
std::uint16_t free_port();

struct HttpAnswer {
    /// Zero if the connection was lost first.
    int status = 0;
    std::string head{};
    std::string body{};
};

/// No read waits longer than `patience`.
class Wire {
public:
    explicit Wire(std::uint16_t port);
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire();

    int socket() const { return socket_; }
    bool is_open() const { return is_open_; }

    void send(std::string_view bytes);
    /// A POST if it has a body.
    void request(const std::string& path, const std::string& secret = "",
                 const std::string& body = "");
    /// With no body, unless it has a length.
    HttpAnswer answer();
    HttpAnswer ask(const std::string& path, const std::string& secret = "",
                   const std::string& body = "") {
        request(path, secret, body);
        return answer();
    }
    /// The next state of a stream. Empty once it has ended.
    std::string event();
    /// Whether `event` has something to go on without reading.
    bool has_unread() const { return !unread_.empty(); }
    /// Up to that ending, and with it. Empty if it never comes.
    std::string read_through(std::string_view ending);

private:
    bool read_more();

    int socket_;
    bool is_open_ = false;
    std::string unread_;
};

} // namespace ttt::test
