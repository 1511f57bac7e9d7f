// Checks who asks and when, and leaves the rest to the referee.
#include "server/room.hpp"

#include "referee/referee.hpp"

namespace ttt::server {
namespace {

using Verdict = std::optional<Denied>;

Referee referee_of(const RoomState& state) {
    const Setup setup{.rules = state.terms.rules, .clock = state.terms.clock};
    return {Seed{}, GameRecord{.series = {setup, state.score_before(Mark::x), state.terms.best_of},
                               .game = state.game,
                               .result = state.result,
                               .id = {}}};
}

void follow(Room& room, const Referee& referee, Date now) {
    RoomState& state = room.state;
    const Score score = referee.score();
    state.game = referee.game();
    state.result = referee.result();
    state.draws = score.draws;
    for (const Mark mark : every<Mark>()) {
        Guest& guest = state.seats[mark].value();
        guest.wins = mark == Mark::x ? score.wins : score.losses;
        guest.offer.reset();
        guest.wants_rematch = false;
        room.places[mark].has_offered = {};
    }
    room.played_at = now;
}

/// That side's first move is due, and it has gone.
bool is_awaited(const Room& room, Mark seat) {
    const Game& game = room.state.game;
    return room.places[seat].has_left && !room.state.result && game.length() == 1 &&
           game.position().turn() == seat;
}

/// One player's request to a room whose seats are both taken.
class Hearing {
public:
    Hearing(Room& room, const RoomRequest& request, Mark seat, Date now)
        : room_(room), state_(room.state), request_(request), seat_(seat), now_(now) {}

    Verdict decide() {
        switch (request_.verb) {
        case Verb::move: return move();
        case Verb::resign: return resign();
        case Verb::rematch: return rematch();
        case Verb::react: return react();
        default: break;
        }
        if (!request_.at.is_now_in(state_)) {
            return Denied{Denial::out_of_date};
        }
        return request_.verb == Verb::offer ? offer() : answer(request_.verb == Verb::accept);
    }

private:
    Guest& us() { return state_.seats[seat_].value(); }
    Guest& them() { return state_.seats[other(seat_)].value(); }

    Verdict apply(const GameCommand& command) {
        Referee referee = referee_of(state_);
        if (!referee.apply(command)) {
            return Denied{Denial::illegal};
        }
        follow(room_, referee, now_);
        return {};
    }

    Verdict move() {
        const Game& game = state_.game;
        const std::size_t ply = request_.at.moves;
        if (request_.at.is_in_line_of(state_) && ply < game.length() &&
            game.mover_of(ply) == seat_ && game.moves()[ply] == request_.move) {
            return {};
        }
        if (!request_.at.is_now_in(state_)) {
            return Denied{Denial::out_of_date};
        }
        if (game.position().turn() != seat_) {
            return Denied{Denial::out_of_turn};
        }
        return request_.move ? apply(command::Play{*request_.move}) : Denied{Denial::illegal};
    }

    Verdict resign() {
        const bool is_repeat = state_.result == Result{win_for(other(seat_)), Ending::resignation};
        if (request_.at.game != state_.number || (state_.result && !is_repeat)) {
            return Denied{Denial::out_of_date};
        }
        return is_repeat ? Verdict() : apply(command::Resign{seat_});
    }

    Verdict rematch() {
        if (request_.at.game > 0 && request_.at.game == state_.number - 1) {
            return {};
        }
        if (request_.at.game != state_.number) {
            return Denied{Denial::out_of_date};
        }
        if (!state_.result || state_.number == RoomState::most_games) {
            return Denied{Denial::illegal, state_.result ? "This room can hold no more games."
                                                         : "The game is not over yet."};
        }
        if (!them().wants_rematch) {
            us().wants_rematch = true;
            return {};
        }
        const Verdict verdict = apply(command::Rematch{});
        ++state_.number;
        state_.takebacks = 0;
        return verdict;
    }

    Verdict offer() {
        const Offer offer = request_.offer;
        if (us().offer == offer) {
            return {};
        }
        if (offer == Offer::draw && them().offer == offer) {
            return answer(true);
        }
        if (offer == Offer::takeback && !referee_of(state_).can(command::TakeBack{seat_})) {
            return Denied{Denial::illegal, "You have made no move to take back."};
        }
        if (std::exchange(room_.places[seat_].has_offered[offer], true)) {
            return Denied{Denial::offered_already};
        }
        us().offer = offer;
        return {};
    }

    Verdict answer(bool is_yes) {
        if (them().offer != request_.offer) {
            return is_yes ? Verdict(Denied{Denial::out_of_date}) : Verdict();
        }
        them().offer.reset();
        if (!is_yes) {
            return {};
        }
        if (request_.offer == Offer::draw) {
            return apply(command::AgreeDraw{});
        }
        const Verdict verdict = apply(command::TakeBack{other(seat_)});
        ++state_.takebacks;
        return verdict;
    }

    Verdict react() {
        if (request_.emote_number.value_or(us().emotes + 1) > us().emotes) {
            us().emote = request_.emote;
            ++us().emotes;
        }
        return {};
    }

    Room& room_;
    RoomState& state_;
    const RoomRequest& request_;
    Mark seat_;
    Date now_;
};

} // namespace

Room Room::opened(const std::string& id, const RoomRequest& request, const std::string& key,
                  Date now) {
    Room room{.state = {.id = id, .terms = request.terms}, .played_at = now};
    room.state.seats[request.letter] = Guest{request.name};
    room.places[request.letter].key = key;
    return room;
}

std::optional<Mark> Room::seat_of(const std::string& key) const {
    for (const Mark mark : every<Mark>()) {
        if (!key.empty() && places[mark].key == key) {
            return mark;
        }
    }
    return std::nullopt;
}

std::optional<Denied> Room::obey(const RoomRequest& request, const std::string& key, Date now) {
    const std::optional<Mark> seat = seat_of(key);
    if (only_reads(request.verb) || (request.verb == Verb::join && seat)) {
        return {};
    }
    if (request.verb == Verb::join) {
        if (state.is_full()) {
            return Denied{Denial::full};
        }
        const Mark free = state.seats[Mark::x] ? Mark::o : Mark::x;
        state.seats[free] = Guest{request.name};
        places[free].key = key;
        played_at = now;
        return {};
    }
    if (!seat || !state.is_full()) {
        return Denied{seat ? Denial::not_begun : Denial::no_seat};
    }
    const std::size_t moves = state.game.length();
    std::optional<Denied> denied = Hearing(*this, request, *seat, now).decide();
    places[*seat].has_left = places[*seat].has_left && moves == state.game.length();
    return denied;
}

void Room::set_present(Mark seat, ServerId server, bool is_present) {
    std::set<ServerId>& servers = places[seat].servers;
    if (is_present) {
        servers.insert(server);
    } else {
        servers.erase(server);
    }
    if (std::optional<Guest>& guest = state.seats[seat]) {
        places[seat].has_left = places[seat].has_left || (guest->is_present && servers.empty());
        guest->is_present = !servers.empty();
    }
}

void Room::welcome_back(Mark seat, Date now) {
    if (is_awaited(*this, seat)) {
        played_at = now;
    }
    places[seat].has_left = false;
}

void Room::forget_all_but(const std::set<ServerId>& running) {
    for (const Mark mark : every<Mark>()) {
        for (const ServerId server : std::set(places[mark].servers)) {
            set_present(mark, server, running.contains(server));
        }
    }
}

std::optional<Date> Room::deadline(Date up_since) const {
    if (state.terms.clock.count() == 0 || !referee_of(state).time_left() ||
        is_awaited(*this, state.game.position().turn())) {
        return std::nullopt;
    }
    return (played_at < up_since ? up_since + grace : played_at) + state.terms.clock;
}

void Room::keep_time(Date now, Date up_since) {
    if (const std::optional<Date> due = deadline(up_since)) {
        Referee referee = referee_of(state);
        referee.apply(command::Time{});
        referee.apply(command::Time{now - lag - (*due - state.terms.clock)});
        if (referee.is_over()) {
            follow(*this, referee, played_at);
        }
    }
}

} // namespace ttt::server
