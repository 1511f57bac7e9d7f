// Sends commands, and flattens their replies.
#include "server/redis.hpp"

#include "base/number.hpp"

#include <hiredis/hiredis.h>

#include <stdexcept>

#include <poll.h>
#include <sys/time.h>

namespace ttt::server::redis {
namespace {

constexpr timeval time_limit{2, 0};
constexpr int usual_port = 6379;

void flatten(const redisReply& reply, Reply& parts) {
    if (reply.type == REDIS_REPLY_ERROR) {
        throw std::runtime_error(reply.str);
    }
    if (reply.type == REDIS_REPLY_ARRAY) {
        for (std::size_t i = 0; i < reply.elements; ++i) {
            flatten(*reply.element[i], parts);
        }
    } else if (reply.type == REDIS_REPLY_INTEGER) {
        parts.push_back(std::to_string(reply.integer));
    } else {
        parts.emplace_back(reply.str == nullptr ? "" : reply.str, reply.len);
    }
}

Reply taken(void* reply) {
    const std::unique_ptr<void, void (*)(void*)> owned(reply, freeReplyObject);
    Reply parts;
    flatten(*static_cast<const redisReply*>(reply), parts);
    return parts;
}

/// Cuts off what follows the last such sign, and the sign.
std::optional<std::string_view> take_end(std::string_view& text, char sign) {
    const std::size_t place = text.rfind(sign);
    if (place == text.npos) {
        return std::nullopt;
    }
    const std::string_view end = text.substr(place + 1);
    text = text.substr(0, place);
    return end;
}

} // namespace

Address Address::in(std::string_view url) {
    constexpr std::string_view scheme = "redis://";
    Address address;
    std::string_view login = url.starts_with(scheme) ? url.substr(scheme.size()) : "";
    std::string_view host = take_end(login, '@').value_or(login);
    if (host.data() != login.data()) {
        const std::size_t colon = login.find(':');
        address.user = colon == login.npos ? "" : login.substr(0, colon);
        address.password = login.substr(colon + 1);
    }
    address.database = take_end(host, '/').value_or("");
    const auto port = host.ends_with(']') ? std::nullopt : take_end(host, ':');
    address.port = port ? parse_number<std::uint16_t>(*port).value_or(0) : usual_port;
    address.host = host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
    if (address.host.empty() || address.port == 0) {
        throw std::invalid_argument("a Redis is given as redis://HOST:PORT");
    }
    return address;
}

Connection::Connection(const Address& address)
    : context_(redisConnectWithTimeout(address.host.c_str(), address.port, time_limit), redisFree) {
    if (!context_) {
        throw std::bad_alloc();
    }
    check(context_->err == 0 ? redisSetTimeout(context_.get(), time_limit) : REDIS_ERR);
    check(redisEnableKeepAlive(context_.get()));
    if (!address.password.empty()) {
        run(address.user.empty() ? Command{"AUTH", address.password}
                                 : Command{"AUTH", address.user, address.password});
    }
    if (!address.database.empty()) {
        run({"SELECT", address.database});
    }
}

std::vector<Reply> Connection::run_all(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        std::vector<const char*> words;
        std::vector<std::size_t> sizes;
        for (const std::string& word : command) {
            words.push_back(word.data());
            sizes.push_back(word.size());
        }
        check(redisAppendCommandArgv(context_.get(), static_cast<int>(words.size()), words.data(),
                                     sizes.data()));
    }
    std::vector<Reply> replies;
    while (replies.size() < commands.size()) {
        void* reply = nullptr;
        check(redisGetReply(context_.get(), &reply));
        replies.push_back(taken(reply));
    }
    return replies;
}

std::optional<Reply> Connection::await_message(std::chrono::milliseconds patience) {
    void* reply = nullptr;
    check(redisGetReplyFromReader(context_.get(), &reply));
    pollfd readable{.fd = context_->fd, .events = POLLIN, .revents = 0};
    if (reply == nullptr && ::poll(&readable, 1, static_cast<int>(patience.count())) > 0) {
        check(redisGetReply(context_.get(), &reply));
    }
    return reply == nullptr ? std::nullopt : std::optional(taken(reply));
}

void Connection::check(int status) const {
    if (status != REDIS_OK) {
        throw std::runtime_error(context_->errstr);
    }
}

} // namespace ttt::server::redis
