// A room as the server keeps it, and what each request does to it.
#pragma once

#include "room/request.hpp"

#include <set>

namespace ttt::server {

/// One run of one server.
enum class ServerId : std::int64_t {};

struct Denied {
    Denial denial;
    /// Empty for the usual words.
    std::string message{};
};

struct Room {
    static constexpr std::chrono::days lifetime{30};
    /// A move that was made in time may take so long to arrive.
    static constexpr std::chrono::seconds lag{1};
    /// After the service has been down, everyone has so long to find it again.
    static constexpr std::chrono::seconds grace{3};

    struct Place {
        /// The hash of its secret. Empty while the seat is free.
        std::string key{};
        /// Those that hold a stream of its player's.
        std::set<ServerId> servers{};
        /// Since the last move, so that nobody can be pestered.
        Per<Offer, bool> has_offered{};
        /// Its player had a stream, and has not been heard of since that ended.
        bool has_left = false;

        bool operator==(const Place&) const = default;
    };

    static Room opened(const std::string& id, const RoomRequest& request, const std::string& key,
                       Date now);

    std::optional<Mark> seat_of(const std::string& key) const;
    /// For any verb but `create`. A refusal changes nothing, and nor does a repeat.
    std::optional<Denied> obey(const RoomRequest& request, const std::string& key, Date now);
    void set_present(Mark seat, ServerId server, bool is_present);
    /// Nobody loses on time a game that they never saw begin, so their clock waits for this.
    void welcome_back(Mark seat, Date now);
    void forget_all_but(const std::set<ServerId>& running);

    /// When the move in hand is due, if anyone is on the clock. Downtime gives it its whole time
    /// again.
    std::optional<Date> deadline(Date up_since) const;
    /// Ends the game if the time has run out.
    void keep_time(Date now, Date up_since);
    Date expires_at() const { return played_at + lifetime; }

    bool operator==(const Room&) const = default;

    /// Without the time that is left.
    RoomState state;
    Per<Mark, Place> places{};
    /// Of the last change on the board, or else of the last seat that was taken.
    Date played_at{};
};

} // namespace ttt::server
