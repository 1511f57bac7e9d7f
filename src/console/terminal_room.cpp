// Listens to the room and to the keyboard by turns, since either may speak first.
#include "console/terminal_room.hpp"

#include "console/terminal_result.hpp"
#include "live/tickets.hpp"
#include "live/visit.hpp"
#include "room/qr_code.hpp"
#include "text/catalogue.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"
#include "text/room_words.hpp"

#include <thread>

namespace ttt {
namespace {

constexpr std::chrono::milliseconds turn_about{20};
/// A script whose input has ended still sees how its friend answers, if that is soon.
constexpr ClockTime last_wait{3};

Passage room_commands() {
    // TRANSLATORS: The commands are typed in English.
    return tr("You can also type resign, draw, undo, quit, or say and one of: {words}.")
        .with("words", listed_names<Emote>());
}

class TerminalRoom {
public:
    TerminalRoom(Dialogue& dialogue, Visit& visit, Store& store, EventLog& log)
        : dialogue_(dialogue), visit_(visit), store_(store), log_(log) {}

    void run() {
        while (!dialogue_.is_interrupted() && !is_done()) {
            if (visit_.poll(false)) {
                follow();
            }
            if (const std::optional<Outage> outage = visit_.outage();
                visit_.has_given_up() || (outage && !visit_.state() && is_quiet_for(last_wait))) {
                throw std::runtime_error(to_text(outage_text(outage.value(), visit_.room())));
            }
            listen();
        }
        if (visit_.is_sending(Verb::move)) {
            dialogue_.tell(tr(
                "Your move has not reached the server yet. It will be sent when you come back."));
        }
        if (visit_.seat()) {
            dialogue_.tell(
                tr("To come back to this game, open {link}").with("link", visit_.link().text()));
        }
    }

private:
    enum class Farewell : std::uint8_t { none, input_ended, quit };

    bool is_quiet_for(ClockTime time) const { return dialogue_.now() - last_news_ > time; }
    bool awaits_answer() const { return visit_.is_our_turn() || visit_.can(Verb::rematch); }

    bool is_done() const {
        if (farewell_ == Farewell::none || !visit_.state()) {
            return false;
        }
        if (!visit_.has_sent_all()) {
            return is_quiet_for(RoomConnection::patience);
        }
        return farewell_ == Farewell::quit || awaits_answer() || is_quiet_for(last_wait);
    }

    void listen() {
        if (held_ || farewell_ != Farewell::none) {
            dialogue_.out().flush();
            std::this_thread::sleep_for(turn_about);
        } else if (const Dialogue::Heard heard = dialogue_.hear(turn_about); heard.has_ended) {
            farewell_ = heard.line || dialogue_.is_typed() ? Farewell::quit : Farewell::input_ended;
            last_news_ = dialogue_.now();
        } else if (heard.line && !heard.line->empty()) {
            held_ = heard.line;
        }
        if (held_ && is_time_for(*held_) && !visit_.is_sending(Verb::react)) {
            obey(*std::exchange(held_, std::nullopt));
        }
    }

    /// A script's lines are all there from the start, so each waits for the question that it
    /// answers.
    bool is_time_for(const std::string& line) const {
        const bool needs_no_turn = line == "resign" || line == "draw" || line == "undo" ||
                                   line.starts_with("say") || visit_.offer_to_us();
        return dialogue_.is_typed() || awaits_answer() ||
               (visit_.has_begun() && (!visit_.seat() || (needs_no_turn && !is_move(line))));
    }

    static bool is_move(const std::string& line) { return line.find_first_of("0123456789") == 0; }

    void follow() {
        // With no frame to hold up, each change is saved before anyone hears of it.
        store_.wait();
        last_news_ = visit_.outage() ? last_news_ : dialogue_.now();
        if (visit_.awaits_guest() && !std::exchange(has_shown_link_, true)) {
            show_link();
        }
        for (const RoomNews news : visit_.take_news()) {
            tell_of(news);
        }
        if (visit_.has_begun() && !referee_) {
            begin();
        }
        if (referee_) {
            referee_->apply(command::Time{dialogue_.now()});
            referee_->apply(visit_.standing());
            show(referee_->take_events());
        }
    }

    void show_link() {
        const std::string link = visit_.link().text();
        dialogue_.tell(terms_text(visit_.state()->terms));
        dialogue_.tell(tr("Send this link to your friend: {link}").with("link", link));
        if (dialogue_.is_typed() && dialogue_.board_style() == BoardStyle::picture) {
            dialogue_.out() << QrCode(link).in_letters();
        }
        dialogue_.tell(waiting_for_guest_text);
        log_.room(link);
    }

    void tell_of(RoomNews news) {
        if (const std::optional<Outage> outage = visit_.outage();
            news.kind != RoomNews::Kind::lost) {
            dialogue_.tell(news_text(news, visit_.state().value()));
        } else if (outage && !visit_.has_given_up()) {
            dialogue_.tell(connection_text(*outage, visit_.room(), false));
        }
        if (news.kind == RoomNews::Kind::offered) {
            // TRANSLATORS: Both are typed in English.
            dialogue_.tell(tr("Type accept or decline."));
        }
    }

    void begin() {
        const RoomState& state = visit_.state().value();
        const RuleSet rules = state.terms.rules;
        dialogue_.explain(rules, room_commands());
        Passage welcome = tr("Tic-Tac-Toe: {rules}.").with("rules", names::rule_sets[rules]);
        welcome.add(names::rules_in_brief[rules]);
        dialogue_.tell(welcome);
        if (const std::optional<Mark> seat = visit_.seat()) {
            dialogue_.tell(tr("You play {mark}.").with("mark", letter_of(*seat)));
            dialogue_.tell(room_commands());
        } else {
            dialogue_.tell(tr("Both seats are taken, so you are watching."));
        }
        referee_.emplace(Seed{}, visit_.standing().record);
    }

    void show(const GameEvents& events) {
        using enum GameEvent::Kind;
        const Game& game = referee_->game();
        bool has_changed = false;
        for (const GameEvent& event : events) {
            log_.game(event, *referee_);
            has_changed = has_changed || event.kind != clock_ticked;
            if (event.kind == began || event.kind == continued) {
                log_.scene("playing");
            } else if (event.kind == undone) {
                dialogue_.tell(tr("The move is taken back."));
            } else if (event.kind == moved && game.mover_of(event.length - 1) != visit_.seat()) {
                dialogue_.tell(
                    move_text(game.mover_of(event.length - 1), game.moves()[event.length - 1], {}));
            }
        }
        if (has_changed && referee_->is_over()) {
            log_.scene("result");
            tell_result(dialogue_, *referee_);
            dialogue_.tell(review_offer_text);
        } else if (has_changed && !game.position().outcome()) {
            dialogue_.show(game.position());
        }
        if (has_changed) {
            prompt();
        }
    }

    void prompt() {
        if (visit_.can(Verb::rematch)) {
            dialogue_.tell(question_after(*referee_));
        } else if (visit_.is_our_turn()) {
            referee_->apply(command::Time{dialogue_.now()});
            if (const std::optional<ClockTime> left = referee_->time_left()) {
                dialogue_.tell(time_left_text(*left));
            }
            dialogue_.tell(question_for(referee_->position()));
        } else if (!referee_->position().outcome() && !referee_->is_over()) {
            dialogue_.tell(waiting_text(visit_.state().value(), referee_->position().turn()));
        }
    }

    void obey(const std::string& line) {
        last_news_ = dialogue_.now();
        if (!referee_) {
            dialogue_.tell(waiting_for_guest_text);
        } else if (line == "review" && referee_->is_over()) {
            Thinker thinker(Worker::Mode::at_once);
            tell_review_of(dialogue_, referee_->record(), thinker);
            prompt();
        } else if (!visit_.seat()) {
            dialogue_.tell(tr("Both seats are taken, so you are watching."));
        } else if (line.starts_with("say")) {
            say(line.substr(std::min(line.find_first_not_of(' ', 3), line.size())));
        } else if (referee_->is_over()) {
            answer_after_game(line);
        } else {
            answer_in_game(line);
        }
    }

    void say(std::string word) {
        std::ranges::replace(word, ' ', '-');
        if (const std::optional<Emote> emote = parse_name<Emote>(word)) {
            visit_.react(*emote);
        } else {
            dialogue_.tell(room_commands());
        }
    }

    void answer_after_game(const std::string& line) {
        const auto late = spelled("resign", "draw", "undo", "accept", "decline");
        if (means_yes(line) || line == "rematch") {
            visit_.ask(Verb::rematch);
            dialogue_.tell(waiting_text(visit_.state().value(), other(visit_.seat().value())));
        } else if (is_move(line) || std::ranges::count(late, line) > 0) {
            dialogue_.tell(refusal_text(Refusal::game_over, referee_->position()));
            prompt();
        } else {
            farewell_ = Farewell::quit;
        }
    }

    void answer_in_game(const std::string& line) {
        const std::optional<Offer> offer = visit_.offer_to_us();
        if (line == "resign") {
            visit_.ask(Verb::resign);
        } else if (line == "draw" || line == "undo") {
            const bool is_sent =
                visit_.ask(Verb::offer, line == "draw" ? Offer::draw : Offer::takeback);
            dialogue_.tell(is_sent
                               ? waiting_text(visit_.state().value(), other(visit_.seat().value()))
                               : tr("You cannot ask for that now."));
        } else if (line == "accept" || line == "decline" ||
                   (offer && (line == "no" || means_yes(line)))) {
            const Verb verb = line == "decline" || line == "no" ? Verb::decline : Verb::accept;
            if (!offer || !visit_.ask(verb, *offer)) {
                dialogue_.tell(tr("Nothing has been offered."));
            }
            prompt();
        } else if (line == "hint") {
            dialogue_.tell(tr("The coach stays out until the game is over."));
        } else if (const std::optional<Move> move = dialogue_.move_in(line, *referee_)) {
            visit_.play(*move);
        } else {
            prompt();
        }
    }

    Dialogue& dialogue_;
    Visit& visit_;
    Store& store_;
    EventLog& log_;
    std::optional<Referee> referee_;
    /// A line that has been read, and whose time has not come.
    std::optional<std::string> held_;
    Farewell farewell_ = Farewell::none;
    ClockTime last_news_ = dialogue_.now();
    bool has_shown_link_ = false;
};

std::optional<RoomLink> room_to_enter(const Launch& launch, const Store& store) {
    const std::optional<GameRecord> stored =
        launch.sent ? std::nullopt
                    : launch.game_to_continue(store.playing().id, store.games_in_use());
    if (launch.room || !stored || !stored->setup().is_in_room) {
        return launch.room;
    }
    const std::optional<Ticket> ticket = ticket_for(store.profile(), stored->id);
    if (!ticket) {
        throw std::runtime_error(to_text(no_ticket_text));
    }
    return ticket->link;
}

} // namespace

bool play_in_room(Dialogue& dialogue, const Launch& launch, const std::string& usual_server,
                  Courier& courier, Store& store, EventLog& log) {
    std::optional<RoomLink> link = room_to_enter(launch, store);
    if (!link && !launch.invitation) {
        return false;
    }
    const std::string server = link && !link->server.empty() ? link->server : usual_server;
    if (server.empty()) {
        throw std::runtime_error(to_text(no_server_text));
    }
    const Visit::Services services{courier, store, log, [&dialogue] { return dialogue.now(); }};
    Visit visit =
        link ? Visit(services, {server, link->room}) : Visit(services, server, *launch.invitation);
    if (link) {
        visit.join();
    }
    dialogue.tell(connecting_text(visit.room()));
    TerminalRoom(dialogue, visit, store, log).run();
    return true;
}

} // namespace ttt
