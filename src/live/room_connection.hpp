// The game's side of the API: it sends each request until it is answered, and keeps a stream open.
#pragma once

#include "live/courier.hpp"
#include "referee/commands.hpp"
#include "room/link.hpp"
#include "room/request.hpp"

#include <deque>

namespace ttt {

class RoomConnection {
public:
    static constexpr ClockTime patience{8};

    /// The link has no room yet if the first request is to create one.
    RoomConnection(Courier& courier, RoomLink link) : courier_(courier), link_(std::move(link)) {}

    /// The requests and the stream from now on are that seat's.
    void use_secret(std::string secret);
    /// They go one at a time and in order, at the next `poll`.
    void send(const RoomRequest& request) { unanswered_.push_back(request); }

    enum class Attention : std::uint8_t {
        none,
        /// A browser allows only six streams to a host, so a hidden tab leaves them to the others.
        now_and_then,
        constant
    };
    /// Never waits. Returns whether there is anything new.
    bool poll(ClockTime now, Attention attention);

    const RoomLink& link() const { return link_; }
    /// The latest. Its seat and addresses are those that were given last.
    const std::optional<RoomAnswer>& known() const { return known_; }
    ClockTime known_at() const { return known_at_; }
    const std::deque<RoomRequest>& unanswered() const { return unanswered_; }
    std::vector<std::pair<Verb, Denial>> take_refusals() { return std::exchange(refusals_, {}); }
    std::optional<Outage> outage() const {
        return asking_.outage ? asking_.outage : stream_.outage;
    }
    /// Trying again would be of no use.
    bool has_given_up() const;

private:
    /// One call after another, with a pause after each that fails.
    struct Channel {
        std::unique_ptr<Call> call{};
        /// It has failed if nothing comes by then. With no call, the next may start then.
        ClockTime due{};
        int failures = 0;
        std::optional<Outage> outage{};
        /// The revision that we had when it was last heard from, or began.
        std::int64_t revision = 0;
    };

    void start(Channel& channel, const RoomRequest& request);
    void fail(Channel& channel, Outage outage);
    void succeed(Channel& channel);
    void follow_request();
    void follow_stream();
    /// For an answer that is no state.
    void take_refusal(Channel& channel, const Delivery& delivery);
    /// False, having failed the channel, if it makes no sense.
    bool take_state(Channel& channel, std::string_view json);
    void drop_what_is_settled();
    bool is_taking_seat() const;

    Courier& courier_;
    RoomLink link_;
    std::string secret_;
    ClockTime now_{};
    std::deque<RoomRequest> unanswered_;
    Channel asking_;
    Channel stream_;
    std::string unread_;
    std::optional<RoomAnswer> known_;
    ClockTime known_at_{};
    std::vector<std::pair<Verb, Denial>> refusals_;
    bool has_news_ = false;
};

} // namespace ttt
