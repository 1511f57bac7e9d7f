// Every request can safely be sent twice, and every event is a whole state. So after any failure
// it is enough to start again.
#include "live/room_connection.hpp"

#include "room/json.hpp"

namespace ttt {
namespace {

constexpr ClockTime longest_silence = 2.5 * heartbeat_interval;
constexpr ClockTime first_pause{0.25};
/// The server's grace after a restart allows for this.
constexpr ClockTime longest_pause{2};
constexpr ClockTime between_looks{3};

bool is_success(int status) {
    return status == 200 || status == 201;
}

std::string path_of(Verb verb, const std::string& room) {
    if (verb == Verb::create) {
        return "api/rooms";
    }
    return "api/rooms/" + room + (verb == Verb::look ? "" : "/" + std::string(name_of(verb)));
}

/// Nothing for a refusal that is only about the request.
std::optional<Outage> outage_in(int status, std::optional<Denial> denial) {
    constexpr int too_many_requests = 429;
    constexpr int bad_gateway = 502;
    if (status == too_many_requests) {
        return Outage::busy;
    }
    if (!denial) {
        // A proxy answers so for a server that is down.
        return status >= bad_gateway ? Outage::unreachable : Outage::not_a_server;
    }
    switch (*denial) {
    case Denial::no_room: return Outage::no_room;
    case Denial::cannot_store: return Outage::cannot_store;
    case Denial::no_path:
    case Denial::no_secret:
    case Denial::wrong_method: return Outage::not_a_server;
    default: return std::nullopt;
    }
}

} // namespace

void RoomConnection::use_secret(std::string secret) {
    secret_ = std::move(secret);
    stream_.call.reset();
    stream_.due = {};
}

bool RoomConnection::has_given_up() const {
    const std::optional<Outage> cause = outage();
    // In the middle of a game, a hotel's login page would look like any of these.
    const bool is_wrong_place = cause == Outage::not_a_server || cause == Outage::nonsense ||
                                cause == Outage::bad_certificate;
    return cause == Outage::no_room || cause == Outage::no_library || (is_wrong_place && !known_);
}

bool RoomConnection::poll(ClockTime now, Attention attention) {
    now_ = now;
    const std::optional<Outage> outage_before = outage();
    follow_request();
    follow_stream();
    drop_what_is_settled();
    if (attention != Attention::constant && !has_given_up()) {
        stream_ = {};
    }
    if (attention == Attention::now_and_then && unanswered_.empty() &&
        (!known_ || now >= known_at_ + between_looks)) {
        send({Verb::look});
    }
    const auto is_ready = [this](const Channel& channel) {
        return !channel.call && now_ >= channel.due && !has_given_up();
    };
    if (!unanswered_.empty() && is_ready(asking_)) {
        start(asking_, unanswered_.front());
    }
    if (attention == Attention::constant && !is_taking_seat() && is_ready(stream_)) {
        unread_.clear();
        start(stream_, {Verb::events});
    }
    return std::exchange(has_news_, false) || outage() != outage_before;
}

bool RoomConnection::is_taking_seat() const {
    return link_.room.empty() ||
           std::ranges::count(unanswered_, Verb::join, &RoomRequest::verb) > 0;
}

/// A move that the stream has shown must not keep the next waiting for an answer that was lost.
void RoomConnection::drop_what_is_settled() {
    while (known_ && !unanswered_.empty() && (unanswered_.size() > 1 || !asking_.call)) {
        const RoomRequest& first = unanswered_.front();
        if (first.verb != Verb::move || first.at.is_now_in(known_->state)) {
            return;
        }
        unanswered_.pop_front();
        asking_ = {};
    }
}

void RoomConnection::start(Channel& channel, const RoomRequest& request) {
    const Verb verb = request.verb;
    channel.call = std::make_unique<Call>(
        courier_, WebRequest{link_.server + path_of(verb, link_.room),
                             only_reads(verb) ? std::nullopt : std::optional(json_of(request)),
                             verb == Verb::look ? "" : secret_});
    channel.due = now_ + patience;
    channel.revision = known_ ? known_->state.revision : 0;
}

void RoomConnection::fail(Channel& channel, Outage outage) {
    channel.call.reset();
    channel.due = now_ + std::min(first_pause * channel.failures++, longest_pause);
    channel.outage = outage;
    // Whatever has swallowed a request has most likely cut the stream too.
    if (outage == Outage::no_answer && &channel == &asking_) {
        stream_.call.reset();
        stream_.due = {};
    }
}

void RoomConnection::succeed(Channel& channel) {
    channel.failures = 0;
    Channel& other_channel = &channel == &asking_ ? stream_ : asking_;
    if (std::exchange(channel.outage, std::nullopt) && !other_channel.call) {
        other_channel.due = {};
    }
}

void RoomConnection::follow_request() {
    if (!asking_.call) {
        return;
    }
    const Delivery delivery = asking_.call->take(false);
    if (delivery.failure || (!delivery.is_over && now_ >= asking_.due)) {
        fail(asking_, delivery.failure.value_or(Outage::no_answer));
    } else if (delivery.is_over && !is_success(delivery.status)) {
        take_refusal(asking_, delivery);
    } else if (delivery.is_over && take_state(asking_, delivery.bytes)) {
        unanswered_.pop_front();
        asking_ = {};
    }
}

void RoomConnection::follow_stream() {
    constexpr std::string_view event = "data:";
    if (!stream_.call) {
        return;
    }
    Delivery delivery = stream_.call->take(true);
    unread_ += delivery.bytes;
    stream_.due = delivery.bytes.empty() ? stream_.due : now_ + longest_silence;
    const bool is_open = is_success(delivery.status);
    std::size_t start = 0;
    for (std::size_t end = 0; is_open && (end = unread_.find('\n', start)) != unread_.npos;) {
        const std::string_view line = std::string_view(unread_).substr(start, end - start);
        start = end + 1;
        if (line.starts_with(event) && !take_state(stream_, line.substr(event.size()))) {
            return;
        }
        // A host that has one page for every path.
        if (line.starts_with('<')) {
            fail(stream_, Outage::not_a_server);
            return;
        }
    }
    unread_.erase(0, start);
    if (unread_.size() > Inbox::most_bytes) {
        fail(stream_, Outage::not_a_server);
    } else if (delivery.is_over && !delivery.failure && !is_open) {
        delivery.bytes = unread_;
        take_refusal(stream_, delivery);
    } else if (delivery.is_over || now_ >= stream_.due) {
        fail(stream_,
             delivery.failure.value_or(delivery.is_over ? Outage::unreachable : Outage::no_answer));
    }
}

void RoomConnection::take_refusal(Channel& channel, const Delivery& delivery) {
    const std::optional<Denial> denial = denial_in(delivery.bytes);
    const std::optional<Outage> outage = outage_in(delivery.status, denial);
    const Verb verb = &channel == &stream_ ? Verb::events : unanswered_.front().verb;
    const bool is_essential =
        verb <= Verb::events || (verb == Verb::join && denial != Denial::full);
    if (outage || !denial || is_essential) {
        fail(channel, outage.value_or(Outage::nonsense));
        return;
    }
    refusals_.emplace_back(verb, *denial);
    unanswered_.pop_front();
    asking_ = {};
    has_news_ = true;
}

bool RoomConnection::take_state(Channel& channel, std::string_view json) try {
    RoomAnswer answer = answer_in(json);
    const RoomState& state = answer.state;
    const Verb verb = &channel == &stream_ ? Verb::events : unanswered_.front().verb;
    const bool gives_seat = verb == Verb::create || verb == Verb::join;
    if ((!link_.room.empty() && state.id != link_.room) ||
        (known_ && state.terms != known_->state.terms) ||
        (gives_seat && !(answer.seat && state.seats[*answer.seat]))) {
        throw BadJson("That is another room.");
    }
    // One that is older than ours was overtaken, unless the server itself has gone back.
    const bool is_overtaken =
        known_ && state.revision < known_->state.revision && state.revision >= channel.revision;
    channel.revision = state.revision;
    link_.room = state.id;
    if (!known_ || gives_seat) {
        known_ = {known_ ? known_->state : state, gives_seat ? answer.seat : std::nullopt,
                  answer.site, answer.household};
    }
    if (!is_overtaken) {
        known_->state = state;
        known_at_ = now_;
    }
    has_news_ = true;
    succeed(channel);
    return true;
} catch (const BadJson&) {
    fail(channel, json.find("\"revision\"") == json.npos ? Outage::not_a_server : Outage::nonsense);
    return false;
}

} // namespace ttt
