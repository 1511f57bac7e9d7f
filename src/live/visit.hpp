// One person's stay in a room, the same under the window and the terminal.
#pragma once

#include "live/room_connection.hpp"
#include "match/event_log.hpp"
#include "match/launch.hpp"
#include "store/store.hpp"

namespace ttt {

/// The one in the settings, or else the one that this build was made with. Empty for none.
std::string usual_server(const Settings& settings);

/// Keeps the seat, saves the games, and logs what happens. Nothing here waits.
class Visit {
public:
    struct Services {
        Courier& courier;
        Store& store;
        EventLog& log;
        std::function<ClockTime()> now;
    };

    /// Opens a new room.
    Visit(Services services, const std::string& server, const Invitation& invitation);
    /// Returns to the player's seat if they have one, and otherwise only looks until `join`.
    Visit(Services services, const RoomLink& link);

    /// Returns whether anything has changed.
    bool poll(bool is_hidden);
    std::vector<RoomNews> take_news() { return std::exchange(news_, {}); }
    /// Hears from `poll` how the game stands, whenever that may have changed.
    void set_follower(std::function<void(const command::Follow&)> follower) {
        follower_ = std::move(follower);
    }

    /// Nothing until the server has answered.
    const std::optional<RoomState>& state() const { return state_; }
    std::optional<Mark> seat() const { return seat_; }
    const RoomLink& room() const { return connection_.link(); }
    /// To pass on. Its server may be named otherwise than the one in `room`.
    RoomLink link() const;
    std::optional<Outage> outage() const { return connection_.outage(); }
    bool has_given_up() const { return connection_.has_given_up(); }

    /// The request for a seat waits for the disk, which must have its secret first.
    bool is_saving_seat() const { return unsent_join_.has_value(); }
    bool can_join() const { return state_ && !state_->is_full() && !seat_ && !is_joining(); }
    bool awaits_guest() const { return seat_ && state_ && !state_->is_full(); }
    /// For a player, or for someone who watches.
    bool has_begun() const { return state_ && state_->is_full() && !is_joining(); }
    bool is_our_turn() const;
    bool is_sending(Verb verb) const {
        return std::ranges::count(connection_.unanswered(), verb, &RoomRequest::verb) > 0;
    }
    bool has_sent_all() const { return connection_.unanswered().empty() && !unsent_join_; }

    /// With the player's move, if one is on its way. It must have begun.
    command::Follow standing() const;
    /// Nothing while our own connection is lost, since nobody can tell then.
    std::optional<bool> is_present(Mark mark) const;
    /// For a few seconds after it came.
    std::optional<Emote> emote_of(Mark mark) const { return bubbles_[mark].emote; }
    std::optional<Offer> offer_to_us() const;
    std::optional<Offer> our_offer() const;
    bool wants_rematch(Mark mark) const;

    /// For any verb from `move` on. A move must also be one that the referee allows.
    bool can(Verb verb, Offer offer = Offer::draw) const;
    void join();
    void play(Move move);
    /// To resign, ask for a rematch, or make or answer an offer. False if that is not possible.
    bool ask(Verb verb, Offer offer = Offer::draw);
    void react(Emote emote);

private:
    struct Bubble {
        std::optional<Emote> emote;
        ClockTime until;
    };

    bool is_joining() const { return unsent_join_ || is_sending(Verb::join); }
    std::optional<Move> move_under_way() const;
    Ply ply() const;
    void send(const RoomRequest& request);
    void take_seat(const std::string& secret);
    void take_state();
    void take_refusals();
    void note_outage();

    Services services_;
    Person player_ = services_.store.playing();
    RoomConnection connection_;
    /// Empty until the player asks for a seat.
    std::string secret_;
    /// When it goes, even if the disk has not answered.
    std::optional<ClockTime> unsent_join_;
    std::optional<RoomState> state_;
    std::optional<Mark> seat_;
    std::function<void(const command::Follow&)> follower_;
    std::vector<RoomNews> news_;
    Per<Mark, Bubble> bubbles_;
    Per<Offer, std::optional<Ply>> offered_at_;
    RoomConnection::Attention attention_ = RoomConnection::Attention::constant;
    bool has_changed_ = false;
    bool is_lost_ = false;
};

} // namespace ttt
