// The API: requests in, and answers out, with the store behind a queue.
#pragma once

#include "server/audience.hpp"

namespace ttt::server {

struct ApiRequest {
    std::string_view method;
    /// From "api/" on, with no query.
    std::string_view path;
    std::string_view authorization{};
    std::string_view body{};
    std::string address{};
};

/// All on one thread.
class Service {
public:
    /// Those of `RoomAnswer`.
    struct Addresses {
        std::string site{};
        std::string household{};
    };

    Service(const Limits& limits, Addresses addresses, std::function<void(Errand)> submit);

    /// Every request counts, for the page too. False if that address has sent too many.
    bool admits(const std::string& address, Date now) { return requests_.take(address, now); }
    void handle(const ApiRequest& request, const std::shared_ptr<Caller>& caller, Date now);
    /// Answers the errands that the clerk has done.
    void take(const Batch& batch, Date now);
    void note_change(const std::optional<std::string>& room, Date now) {
        audience_.look_again(room, now);
    }
    /// A few times a second.
    void tick(Date now);

private:
    std::optional<Denied> past_a_limit(const Errand& errand, Date now);
    Answer answer_to(const Errand& errand, const Receipt& receipt) const;

    std::size_t most_streams_;
    Addresses addresses_;
    std::function<void(Errand)> submit_;
    Audience audience_{submit_};
    Allowance requests_;
    Allowance new_rooms_;
    Date swept_at_;
};

} // namespace ttt::server
