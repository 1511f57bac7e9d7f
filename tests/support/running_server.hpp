// The real server and a real Redis, on loopback, and players who speak the API.
#pragma once

#include "room/json.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace ttt::test {

class RunningServer {
public:
    /// With a store of its own, unless the options name one.
    explicit RunningServer(Words options = {}, std::function<void()> prepare = {});

    /// On the port that it had before.
    void start();
    /// Returns its exit status.
    int stop(int signal);

    Process& process() { return process_.value(); }
    std::uint16_t port() const { return port_; }
    std::string url() const { return "http://127.0.0.1:" + std::to_string(port_) + '/'; }
    std::filesystem::path store() const { return folder_ / "rooms.db"; }

private:
    TempFolder folder_;
    Words options_;
    std::function<void()> prepare_;
    std::uint16_t port_ = 0;
    std::optional<Process> process_;
};

class RunningRedis {
public:
    explicit RunningRedis(bool is_durable = true) : is_durable_(is_durable) { start(); }

    void start();
    void kill() { process_.reset(); }
    std::string url() const { return "redis://127.0.0.1:" + std::to_string(port_); }

private:
    TempFolder folder_;
    std::uint16_t port_ = free_port();
    bool is_durable_;
    std::optional<Process> process_;
};

/// Both seats of a room, in which game follows game.
class Duel {
public:
    /// Throws if the room cannot be opened.
    Duel(Wire& wire, RuleSet rules);

    /// As it was last acknowledged.
    const RoomState& state() const { return state_; }
    const std::string& secret(Mark seat) const { return secrets_[seat]; }
    std::string path(const std::string& verb) const { return "api/rooms/" + state_.id + verb; }

    /// Sends a move, or after a game one side's wish for the next. Until that is acknowledged it
    /// sends the same again.
    void send_next(Wire& wire) const;
    /// Returns the status.
    int take_answer(Wire& wire);
    int go_on(Wire& wire) {
        send_next(wire);
        return take_answer(wire);
    }
    /// Whether that has all that was acknowledged.
    bool is_kept_in(const RoomState& stored) const;

private:
    Per<Mark, std::string> secrets_;
    RoomState state_;
};

} // namespace ttt::test
