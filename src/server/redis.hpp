// The little of hiredis that the server uses, with owned handles and errors as exceptions.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct redisContext;

namespace ttt::server::redis {

struct Address {
    /// From redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]. Throws std::invalid_argument.
    static Address in(std::string_view url);

    std::string host;
    int port = 0;
    std::string user;
    std::string password;
    std::string database;
};

using Command = std::vector<std::string>;
/// A reply's parts in order, each as text. One that is nil is empty.
using Reply = std::vector<std::string>;

/// Any call throws std::runtime_error, and it is then of no more use.
class Connection {
public:
    explicit Connection(const Address& address);

    /// All in one round trip.
    std::vector<Reply> run_all(const std::vector<Command>& commands);
    Reply run(const Command& command) { return run_all({command}).front(); }
    /// For one that has subscribed.
    std::optional<Reply> await_message(std::chrono::milliseconds patience);

private:
    void check(int status) const;

    std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
};

} // namespace ttt::server::redis
