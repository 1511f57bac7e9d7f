// The whole server but its sockets and threads, on a clock that the test moves.
#pragma once

#include "live/courier.hpp"
#include "server/clerk.hpp"
#include "server/service.hpp"

#include <map>
#include <random>
#include <sstream>

namespace ttt::test {

/// Hears the answer to one request, or its stream.
class Ear final : public server::Caller, public std::enable_shared_from_this<Ear> {
public:
    explicit Ear(std::function<void(const Delivery&)> hear) : hear_(std::move(hear)) {}

    void answer(server::Answer answer) override;
    std::unique_ptr<server::EventStream> start_stream(std::function<void()> on_end) override;
    /// The server notices when it next works.
    void hang_up() { has_hung_up_ = true; }

private:
    friend class RoomServer;
    class Stream;

    std::function<void(const Delivery&)> hear_;
    std::function<void()> on_end_;
    bool has_hung_up_ = false;
};

class RoomServer {
public:
    static constexpr const char* address = "https://rooms.test/";

    explicit RoomServer(server::Limits limits = {});
    RoomServer(const RoomServer&) = delete;
    RoomServer& operator=(const RoomServer&) = delete;
    ~RoomServer();

    /// With no warning, as a crash does. The store stays.
    void stop();
    void start();
    bool is_running() const { return service_.has_value(); }
    void set_disk_full(bool is_full);

    Date now() const { return now_; }
    void pass(std::chrono::milliseconds time);
    /// Does every errand, and those that they lead to.
    void work();

    /// `secret` may be empty. The ear hears at once, if the server is running.
    void take(const server::ApiRequest& request, const std::shared_ptr<Ear>& ear);
    Delivery ask(std::string_view method, const std::string& path, const std::string& secret = "",
                 const std::string& body = "");
    /// Throws if there is no such room.
    RoomState state_of(const std::string& room);

    server::RoomStore& store();
    std::string log() const { return log_.str(); }

private:
    class Disk;

    server::Limits limits_;
    Date now_ = std::chrono::sys_days(std::chrono::year(2026) / 1 / 1);
    std::ostringstream log_;
    std::shared_ptr<server::RoomStore> rooms_ = server::open_sqlite_store({});
    std::unique_ptr<Disk> disk_;
    std::vector<server::Errand> waiting_;
    std::vector<std::weak_ptr<Ear>> ears_;
    std::optional<server::Clerk> clerk_;
    std::optional<server::Service> service_;
};

/// A player's way to a RoomServer. It is perfect until it is spoiled.
class Line final : public Courier {
public:
    explicit Line(RoomServer& server) : server_(server) {}

    /// From now on requests and answers are dropped and delayed, and requests are repeated.
    void spoil(std::uint32_t seed) { chance_.emplace(seed); }
    void mend() { chance_.reset(); }
    /// As a tunnel does: nothing gets through, and nobody is told.
    void set_cut(bool is_cut) { is_cut_ = is_cut; }
    /// Hands on what is due by the server's clock.
    void carry();

    const std::vector<WebRequest>& requests() const { return requests_; }

private:
    struct Wire;

    Cancel start(const WebRequest& request, std::shared_ptr<Inbox> inbox) override;
    void send(const WebRequest& request, const std::shared_ptr<Ear>& ear);
    void send_back(Wire& wire, const Delivery& delivery);
    bool happens(int in_a_hundred);
    Date some_time_later(int most_ms);

    RoomServer& server_;
    std::optional<std::mt19937> chance_;
    bool is_cut_ = false;
    std::multimap<Date, std::function<void()>> under_way_;
    std::vector<WebRequest> requests_;
    /// The server's streams may outlast it.
    std::shared_ptr<bool> life_ = std::make_shared<bool>();
};

} // namespace ttt::test
