// Turns what the player does into requests, and the server's states into records and news.
#include "live/visit.hpp"

#include "live/room_records.hpp"
#include "live/tickets.hpp"

namespace ttt {
namespace {

constexpr ClockTime longest_wait_for_disk{1};
constexpr ClockTime bubble_time{4};

RoomLink trusted(const RoomLink& link, const Store& store) {
    const std::optional<Ticket> ticket = ticket_for(store.profile(), link.room);
    return ticket ? ticket->link : link;
}

} // namespace

std::string usual_server(const Settings& settings) {
    return server_address(settings.server.empty() ? TTT_SERVER : settings.server).value_or("");
}

Visit::Visit(Services services, const std::string& server, const Invitation& invitation)
    : services_(std::move(services)), connection_(services_.courier, {server, ""}),
      secret_(new_secret()) {
    connection_.use_secret(secret_);
    send({.verb = Verb::create,
          .name = player_.name,
          .terms = invitation.terms,
          .letter = invitation.letter});
}

Visit::Visit(Services services, const RoomLink& link)
    : services_(std::move(services)),
      connection_(services_.courier, trusted(link, services_.store)) {}

bool Visit::poll(bool is_hidden) {
    const ClockTime now = services_.now();
    Store& store = services_.store;
    // It may have been taken in another tab.
    if (const std::optional<Ticket> ticket =
            secret_.empty() ? ticket_for({store.progress(), player_.id}, room().room)
                            : std::nullopt;
        ticket && ticket->link == room()) {
        take_seat(ticket->secret);
    }
    if (unsent_join_ && (!store.is_saving() || now >= *unsent_join_)) {
        unsent_join_.reset();
        connection_.use_secret(secret_);
        connection_.send({.verb = Verb::join, .name = player_.name});
    }
    using enum RoomConnection::Attention;
    attention_ = is_hidden ? now_and_then : constant;
    if (connection_.poll(now, unsent_join_ ? none : attention_) ||
        std::exchange(has_changed_, false)) {
        take_refusals();
        take_state();
        note_outage();
        if (follower_) {
            follower_(standing());
        }
        return true;
    }
    bool has_burst = false;
    for (Bubble& bubble : bubbles_.values) {
        has_burst = (now >= bubble.until && std::exchange(bubble.emote, std::nullopt)) || has_burst;
    }
    return has_burst;
}

void Visit::take_seat(const std::string& secret) {
    secret_ = secret;
    unsent_join_ = services_.now() + longest_wait_for_disk;
}

void Visit::join() {
    if (!secret_.empty()) {
        return;
    }
    Store& store = services_.store;
    const Ticket ticket =
        ticket_for(store.profile(), room().room).value_or(Ticket{room(), new_secret()});
    // They may have given a name, or changed places with someone, since they opened the link.
    player_ = store.playing();
    store.keep(fact_of(player_.id, ticket));
    take_seat(ticket.secret);
    has_changed_ = true;
}

void Visit::take_refusals() {
    for (const auto& [verb, denial] : connection_.take_refusals()) {
        // The board itself shows what has come instead of a move.
        if (verb != Verb::join && verb != Verb::move) {
            news_.push_back({RoomNews::Kind::too_late});
        }
    }
}

void Visit::take_state() {
    const std::optional<RoomAnswer>& known = connection_.known();
    if (!known) {
        return;
    }
    const bool is_newly_seated = !std::exchange(seat_, known->seat) && seat_;
    const std::optional<RoomState> before = std::exchange(state_, known->state);
    Store& store = services_.store;
    if (is_newly_seated) {
        store.keep(fact_of(player_.id, Ticket{room(), secret_}));
    }
    if (seat_) {
        keep_room(store, player_, known->state, *seat_);
    }
    for (const RoomNews news :
         news_between(is_newly_seated ? std::nullopt : before, known->state, seat_)) {
        using enum RoomNews::Kind;
        if (news.kind == came || news.kind == left) {
            services_.log.presence(news.kind == came);
        } else if (news.kind == emoted) {
            bubbles_[news.who] = {known->state.guest(news.who).emote,
                                  services_.now() + bubble_time};
        }
        news_.push_back(news);
    }
    if (is_newly_seated && is_our_turn()) {
        const std::optional<Move> move = unsent_move({store.progress(), player_.id}, known->state);
        if (move && !known->state.game.position().refusal(*move)) {
            send({Verb::move, ply(), move});
        }
    }
}

void Visit::note_outage() {
    if (outage() == Outage::no_room) {
        give_up_room(services_.store, player_, room().room);
    }
    if (state_ && std::exchange(is_lost_, outage().has_value()) != outage().has_value()) {
        services_.log.connection(!is_lost_);
        news_.push_back({is_lost_ ? RoomNews::Kind::lost : RoomNews::Kind::back});
    }
}

RoomLink Visit::link() const {
    const std::optional<RoomAnswer>& known = connection_.known();
    if (known && !known->site.empty()) {
        return {known->site, room().room};
    }
    const bool is_only_ours = known && is_this_machine(room().server) && !known->household.empty();
    return is_only_ours ? RoomLink{known->household, room().room} : room();
}

std::optional<Move> Visit::move_under_way() const {
    for (const RoomRequest& request : connection_.unanswered()) {
        if (request.verb == Verb::move && state_ && request.at.is_now_in(*state_) &&
            !has_given_up()) {
            return request.move;
        }
    }
    return std::nullopt;
}

Ply Visit::ply() const {
    Ply at = Ply::of(state_.value());
    at.moves += move_under_way() ? 1U : 0U;
    return at;
}

bool Visit::is_our_turn() const {
    return can(Verb::resign) && state_->game.position().turn() == seat_ && !move_under_way();
}

command::Follow Visit::standing() const {
    const RoomState& state = state_.value();
    command::Follow follow{record_of(state, seat_, player_)};
    if (const std::optional<Move> move = move_under_way()) {
        follow.record.game.play(*move);
        follow.time_left = state.terms.clock;
    } else if (state.time_left) {
        const ClockTime since = services_.now() - connection_.known_at();
        follow.time_left = std::max<ClockTime>(*state.time_left - since, {});
    }
    return follow;
}

std::optional<bool> Visit::is_present(Mark mark) const {
    return state_ && !outage() ? std::optional(state_->guest(mark).is_present) : std::nullopt;
}

std::optional<Offer> Visit::offer_to_us() const {
    const bool is_open = can(Verb::resign) && !move_under_way() && !is_sending(Verb::accept) &&
                         !is_sending(Verb::decline);
    return is_open ? state_->guest(other(*seat_)).offer : std::nullopt;
}

std::optional<Offer> Visit::our_offer() const {
    return seat_ && state_ && !move_under_way() ? state_->guest(*seat_).offer : std::nullopt;
}

bool Visit::wants_rematch(Mark mark) const {
    return state_ &&
           (state_->guest(mark).wants_rematch || (mark == seat_ && is_sending(Verb::rematch)));
}

bool Visit::can(Verb verb, Offer offer) const {
    if (!seat_ || !has_begun() || has_given_up()) {
        return false;
    }
    const bool is_on = !state_->result && !is_sending(Verb::resign);
    switch (verb) {
    case Verb::move: return is_our_turn();
    case Verb::resign: return is_on;
    case Verb::rematch: return state_->result && !wants_rematch(*seat_);
    case Verb::offer:
        return is_on && our_offer() != offer && offered_at_[offer] != ply() &&
               (offer == Offer::draw || move_under_way() ||
                state_->game.length_before_last(*seat_));
    case Verb::accept:
    case Verb::decline: return offer_to_us() == offer;
    default: return !is_sending(Verb::react);
    }
}

void Visit::send(const RoomRequest& request) {
    connection_.send(request);
    // Now, and not at the next frame, which may be a while.
    connection_.poll(services_.now(), attention_);
    has_changed_ = true;
}

void Visit::play(Move move) {
    if (can(Verb::move)) {
        services_.store.keep(fact_of(player_.id, *state_, move));
        send({Verb::move, ply(), move});
    }
    has_changed_ = true;
}

bool Visit::ask(Verb verb, Offer offer) {
    if (!can(verb, offer)) {
        return false;
    }
    offered_at_[offer] = verb == Verb::offer ? ply() : offered_at_[offer];
    send({.verb = verb, .at = ply(), .offer = offer});
    return true;
}

void Visit::react(Emote emote) {
    if (can(Verb::react)) {
        send({.verb = Verb::react,
              .emote = emote,
              .emote_number = state_->guest(*seat_).emotes + 1});
    }
}

} // namespace ttt
