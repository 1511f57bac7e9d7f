// The sentences about invitations, offers and the connection.
#include "text/room_words.hpp"

#include "text/names.hpp"

namespace ttt {

std::string guest_text(const RoomState& state, Mark mark) {
    const std::string& name = state.guest(mark).name;
    return name.empty() ? std::string(letter_of(mark)) : name;
}

Message match_length_text(std::optional<int> best_of) {
    return best_of ? tr_plural("Best of {count}", "Best of {count}").with("count", *best_of)
                   : tr("No limit");
}

Message clock_text(std::chrono::seconds time) {
    return time.count() == 0
               ? tr("No clock")
               : tr_plural("{count} second", "{count} seconds").with("count", time.count());
}

Passage terms_text(const Terms& terms) {
    Passage text = names::rule_sets[terms.rules];
    if (terms.best_of) {
        text.add(Message::plain("·"));
        text.add(match_length_text(terms.best_of));
    }
    text.add(Message::plain("·"));
    text.add(terms.clock.count() == 0 ? clock_text(terms.clock)
                                      : tr_plural("{count} second a move", "{count} seconds a move")
                                            .with("count", terms.clock.count()));
    return text;
}

Message invitation_text(const RoomState& state) {
    const std::string& name = state.guest(state.seats[Mark::x] ? Mark::x : Mark::o).name;
    return name.empty() ? tr("A friend invites you") : tr("{name} invites you").with("name", name);
}

Message outage_text(Outage outage, const RoomLink& room) {
    const auto sentence = [outage] {
        // TRANSLATORS: {host} is a server's name, such as example.org.
        switch (outage) {
        case Outage::unreachable: return tr("{host} cannot be reached.");
        case Outage::no_such_host: return tr("{host} cannot be found. Check the connection.");
        case Outage::no_answer: return tr("{host} does not answer.");
        case Outage::bad_certificate: return tr("The certificate of {host} cannot be trusted.");
        case Outage::no_library: return tr("Live play needs libcurl, which is not installed.");
        case Outage::not_a_server:
            return tr("Live play needs the game’s own server, and {host} does not run it.");
        case Outage::nonsense: return tr("{host} sends a game that is against the rules.");
        case Outage::busy: return tr("{host} is too busy.");
        case Outage::cannot_store: return tr("{host} cannot store moves just now.");
        case Outage::no_room: break;
        }
        return tr("There is no such room. The link may be cut short. A room also closes 30 days "
                  "after its last move.");
    };
    return sentence().with("host", host_of(room.server));
}

Passage connection_text(Outage outage, const RoomLink& room, bool has_given_up) {
    Passage text = outage_text(outage, room);
    if (!has_given_up) {
        text.add(tr("Reconnecting…"));
    }
    return text;
}

Message offer_text(const RoomState& state, Mark by, Offer offer) {
    // TRANSLATORS: Here and below, {name} is a friend's name or letter, and may be of any gender.
    return (offer == Offer::draw ? tr("{name} offers a draw.")
                                 : tr("{name} asks to take a move back."))
        .with("name", guest_text(state, by));
}

Message waiting_text(const RoomState& state, Mark for_whom) {
    return tr("Waiting for {name}…").with("name", guest_text(state, for_whom));
}

Message news_text(RoomNews news, const RoomState& state) {
    using enum RoomNews::Kind;
    const Guest& guest = state.guest(news.who);
    const std::string name = guest_text(state, news.who);
    switch (news.kind) {
    case came: return tr("{name} is here.").with("name", name);
    case left: return tr("{name} is away.").with("name", name);
    case offered: return offer_text(state, news.who, guest.offer.value_or(Offer::draw));
    case declined: return tr("{name} says no.").with("name", name);
    case emoted:
        return tr("{name}: {words}")
            .with("name", name)
            .with("words", emote_words[guest.emote.value_or(Emote::hello)]);
    case wants_rematch: return tr("{name} is ready for the next game.").with("name", name);
    case too_late: return tr("That came too late: the game has moved on.");
    default: return tr("Connected again.");
    }
}

Message connecting_text(const RoomLink& room) {
    return tr("Connecting to {host}…").with("host", host_of(room.server));
}

} // namespace ttt
