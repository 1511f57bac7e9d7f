// Rooms in Redis. Each is a hash that expires by itself, and each change is published.
#include "base/number.hpp"
#include "server/redis.hpp"
#include "server/room_store.hpp"

#include <iostream>
#include <thread>

namespace ttt::server {
namespace {

constexpr const char* channel = "tictactoe:changes";

/// A gap in all the servers' beats is downtime.
constexpr const char* beat_script = R"(
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local gap = tonumber(ARGV[2])
if math.abs(now - (redis.call('HGET', KEYS[1], 'beat') or 0)) > gap then
    redis.call('HSET', KEYS[1], 'up_since', now)
end
redis.call('HSET', KEYS[1], 'beat', now)
redis.call('ZADD', KEYS[2], now, ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - gap)
return {now, redis.call('HGET', KEYS[1], 'up_since'), redis.call('DBSIZE'),
        redis.call('ZRANGE', KEYS[2], 0, -1)})";

constexpr const char* write_script = R"(
if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= ARGV[1] then
    return 0
end
redis.call('HSET', KEYS[1], 'revision', ARGV[2], 'text', ARGV[3])
redis.call('PEXPIREAT', KEYS[1], ARGV[4])
redis.call('PUBLISH', ARGV[5], ARGV[6])
return 1)";

constexpr const char* service_key = "tictactoe:service";
constexpr const char* servers_key = "tictactoe:servers";

std::string key_of(const std::string& room) {
    return "tictactoe:room:" + room;
}

std::int64_t number_in(const std::string& part) {
    return parse_number<std::int64_t>(part).value_or(0);
}

class RedisStore final : public RoomStore {
public:
    RedisStore(redis::Address address, ChangeListener on_change)
        : RoomStore(new_server_id()), address_(std::move(address)),
          name_(std::to_string(static_cast<std::int64_t>(self()))),
          on_change_(std::move(on_change)) {
        run({{"PING"}});
        warn_unless_durable();
        listener_ = std::jthread([this](const std::stop_token& stop) { listen(stop); });
    }

    Pulse beat(Date /*now*/) override {
        const redis::Reply reply = run({{"EVAL", beat_script, "2", service_key, servers_key, name_,
                                         std::to_string(Pulse::longest_gap.count())}})[0];
        const auto date = [&](std::size_t part) {
            return Date(std::chrono::milliseconds(number_in(reply.at(part))));
        };
        constexpr std::int64_t own_keys = 2;
        Pulse pulse{
            date(0), date(1), {}, static_cast<std::size_t>(number_in(reply.at(2)) - own_keys)};
        for (const std::string& server : std::span(reply).subspan(3)) {
            pulse.servers.insert(ServerId{number_in(server)});
        }
        return pulse;
    }

    void read(std::span<StoredRoom> rooms) override {
        std::vector<redis::Command> commands;
        for (const StoredRoom& room : rooms) {
            commands.push_back({"HMGET", key_of(room.id), "revision", "text"});
        }
        const std::vector<redis::Reply> replies = run(commands);
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            rooms[i].revision = number_in(replies[i].at(0));
            rooms[i].text = replies[i].at(1);
        }
    }

    std::vector<bool> write(std::span<const RoomUpdate> updates) override {
        using std::to_string;
        std::vector<redis::Command> commands;
        for (const auto& [room, from_revision, expires_at] : updates) {
            commands.push_back({"EVAL", write_script, "1", key_of(room.id),
                                to_string(from_revision), to_string(room.revision), room.text,
                                to_string(expires_at.time_since_epoch().count()), channel,
                                name_ + ' ' + room.id});
        }
        if (updates.empty()) {
            run({{"HINCRBY", service_key, "checks", "1"}});
        }
        std::vector<bool> are_written;
        for (const redis::Reply& reply : run(commands)) {
            are_written.push_back(reply.at(0) == "1");
        }
        return are_written;
    }

private:
    std::vector<redis::Reply> run(const std::vector<redis::Command>& commands) {
        try {
            return (connection_ ? *connection_ : connection_.emplace(address_)).run_all(commands);
        } catch (const std::runtime_error&) {
            connection_.reset();
            throw;
        }
    }

    void warn_unless_durable() try {
        const std::vector<redis::Reply> found =
            run({{"CONFIG", "GET", "appendonly"}, {"CONFIG", "GET", "appendfsync"}});
        if (found[0] != redis::Reply{"appendonly", "yes"} ||
            found[1] != redis::Reply{"appendfsync", "always"}) {
            std::cerr << "tictactoe-server: this Redis can lose moves if it stops. Set it to "
                         "\"appendonly yes\" and \"appendfsync always\".\n";
        }
    } catch (const std::runtime_error&) {
        // A hosted Redis may keep its settings to itself.
    }

    void listen(const std::stop_token& stop) const {
        constexpr std::chrono::milliseconds pause{200};
        while (!stop.stop_requested()) {
            try {
                redis::Connection connection(address_);
                connection.run({"SUBSCRIBE", channel});
                on_change_(std::nullopt);
                while (!stop.stop_requested()) {
                    const std::optional<redis::Reply> message = connection.await_message(pause);
                    if (message && !message->back().starts_with(name_ + ' ')) {
                        on_change_(message->back().substr(message->back().find(' ') + 1));
                    }
                }
            } catch (const std::runtime_error&) {
                std::this_thread::sleep_for(pause);
            }
        }
    }

    redis::Address address_;
    std::string name_;
    ChangeListener on_change_;
    std::optional<redis::Connection> connection_;
    std::jthread listener_;
};

} // namespace

std::unique_ptr<RoomStore> open_redis_store(std::string_view url, ChangeListener on_change) {
    return std::make_unique<RedisStore>(redis::Address::in(url), std::move(on_change));
}

} // namespace ttt::server
