// Asks the questions and passes the answers to the referee.
#include "console/terminal_game.hpp"

#include "coach/coach.hpp"
#include "console/analyze.hpp"
#include "console/terminal_practice.hpp"
#include "console/terminal_result.hpp"
#include "console/terminal_room.hpp"
#include "learn/lesson.hpp"
#include "live/visit.hpp"
#include "referee/link.hpp"
#include "rules/game_code.hpp"
#include "text/catalogue.hpp"
#include "text/coach/coach_words.hpp"
#include "text/code_words.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

// TRANSLATORS: The commands are typed in English.
constexpr Sentence commands =
    tr("At your turn you can also type hint, undo, redo, resign or quit.");
constexpr Sentence sharing = tr("To send the game to a friend, type share.");

Message opening_text(const Referee& referee) {
    const Mark first = referee.game().first();
    const std::optional<Mark> player = referee.setup().lone_player();
    if (referee.was_tossed()) {
        // The terminal has levels, and no rivals.
        return player && first != player ? tr("Coin toss: the computer goes first.")
                                         : toss_text(referee.setup(), first);
    }
    if (!player) {
        return tr("{mark} goes first.").with("mark", letter_of(first));
    }
    return first == player ? tr("You go first.") : tr("The computer goes first.");
}

class TerminalGame {
public:
    TerminalGame(Dialogue& dialogue, const Settings& settings, const Launch& launch, Store& store,
                 EventLog& log)
        : dialogue_(dialogue), settings_(settings), launch_(launch), store_(store), log_(log) {}

    void run(Seed seed) {
        seed_ = seed;
        const std::optional<Arrival> arrival =
            launch_.sent ? std::optional(take_in(*launch_.sent)) : std::nullopt;
        if (arrival && arrival->is_only_to_review()) {
            dialogue_.show(arrival->record.game.position());
            tell_review_of(dialogue_, arrival->record, thinker_);
            return;
        }
        start_first_game(arrival);
        while (table_ && play_game()) {
            const std::optional<std::string> answer = ask_what_next();
            if (answer == "undo" && send(command::Undo{})) {
                continue;
            }
            const auto letter = means_yes(answer) ? choose_letter(referee().setup()) : std::nullopt;
            if (!letter) {
                end_score();
                break;
            }
            send(command::Rematch{letter});
            tell(opening_text(referee()));
        }
    }

private:
    Table::Services services() {
        return {thinker_, seed_, std::bind_front(&TerminalGame::follow, this)};
    }

    const Referee& referee() const { return table_->referee(); }

    /// Returns whether it was allowed.
    bool send(const GameCommand& command) {
        const bool is_allowed = referee().can(command);
        table_->send(command);
        return is_allowed;
    }

    /// They have been asked, and play no more. A match still waits for them.
    void end_score() {
        if (const GameRecord next = referee().next_game(); next.holds_score()) {
            store_.save(next.discarded());
        }
    }

    /// With no answer, no stored game is changed.
    bool is_same_game(const PossibleMatch& possible) {
        if (possible.kind == PossibleMatch::Kind::answered) {
            return !means_yes(dialogue_.ask(
                tr("One of your games has gone on from here. Is this a new one (yes or no)?")));
        }
        tell(about_game_text(possible.stored));
        return means_yes(dialogue_.ask(
            possible.kind == PossibleMatch::Kind::only_fits
                ? tr("The code fits this game, but does not name it. Is it that game (yes or no)?")
                : tr("This begins like one of your games, but has moves that "
                     "you did not play here. Is it that game (yes or no)?")));
    }

    Arrival take_in(const SentGame& sent) {
        CodeMatch match = match_code(sent, store_.games_in_use(), store_.playing());
        while (!match.possible.empty()) {
            match.answer(is_same_game(match.possible.front()));
        }
        if (const Sentence news = arrival_text(match.arrival.kind); !news.empty()) {
            tell(news);
        }
        return match.arrival;
    }

    void start_first_game(const std::optional<Arrival>& arrival) {
        const Games stored = store_.games_in_use();
        const std::optional<GameRecord> continued =
            arrival ? arrival->record : launch_.game_to_continue(store_.playing().id, stored);
        const Opponent opponent = launch_.opponent.value_or(Opponent::computer);
        Setup setup = continued
                          ? continued->setup()
                          : launch_.game_options.setup_for(opponent, settings_, store_.playing());
        Passage more_help = commands;
        more_help.add(sharing);
        dialogue_.explain(setup.rules, more_help);
        Passage welcome = tr("Tic-Tac-Toe: {rules}.").with("rules", names::rule_sets[setup.rules]);
        welcome.add(names::rules_in_brief[setup.rules]);
        welcome.add_line(commands);
        tell(welcome);
        offer_lessons(setup.rules);

        if (continued) {
            const Referee& referee = (arrival ? table_.emplace(services(), *arrival, stored)
                                              : table_.emplace(services(), *continued, stored))
                                         .referee();
            if (continued->holds_score()) {
                tell(opening_text(referee));
            } else if (!referee.is_over()) {
                tell(tr("Continuing your game after move {number}.")
                         .with("number", referee.game().length()));
            }
            if (referee.series().best_of) {
                tell(standing_text(referee.series()));
            }
            if (const std::optional<Move> last = referee.game().last_move(); last && launch_.sent) {
                tell(move_text(other(referee.position().turn()), *last, {}));
            }
        } else if (const std::optional<Mark> letter = choose_letter(setup)) {
            setup.letter = *letter;
            table_.emplace(services(), Series{setup, {}, launch_.best_of},
                           launch_.game_options.game_after(launch_.moves));
            tell(opening_text(referee()));
        }
    }

    void offer_lessons(RuleSet rules) {
        if (const std::optional<Fact> offer = lessons_offer(rules, store_.profile());
            offer && !launch_.is_repeatable) {
            store_.keep(*offer);
            Passage text = lessons_offer_text(rules);
            text.add(tr("To take them, add --learn to the command."));
            tell(text);
        }
    }

    std::optional<std::string> ask_what_next() {
        tell(review_offer_text);
        const bool ran_out = referee().result().value_or(Result{}).ending == Ending::time;
        for (;;) {
            std::optional<std::string> answer = dialogue_.ask(question_after(referee()));
            if (answer == "review") {
                tell_review_of(dialogue_, {referee().series(), referee().game()}, thinker_);
            } else if (answer == "share") {
                share();
            } else if (ran_out && answer && answer->find_first_of("123456789") == 0) {
                // A move that came too late is no answer to this.
                tell(refusal_text(Refusal::game_over, referee().position()));
            } else {
                return answer;
            }
        }
    }

    void share() {
        send(command::Share{});
        const std::string code = code_of(referee().game(), referee().record().id);
        log_.share(code);
        tell(tr("Send this code to your friend: {code}").with("code", code));
    }

    /// With no frame to hold up, each change is saved before anyone hears of it.
    void follow(const GameEvent& event, const Referee& referee) {
        store_.follow(event, referee);
        store_.wait();
        if (event.kind == GameEvent::Kind::moved && is_computers_step_) {
            tell(tr("The computer plays {move}.")
                     .with("move", to_digits(referee.game().moves().back())));
        }
        log_.game(event, referee);
    }

    std::optional<Mark> choose_letter(const Setup& setup) {
        if (!setup.level() || launch_.letter_given) {
            return setup.letter;
        }
        log_.scene("choose-letter");
        while (const std::optional<std::string> answer =
                   dialogue_.ask(tr("Do you want to be X or O?"))) {
            if (const std::optional<Mark> letter = parse_name<Mark>(*answer)) {
                // Whatever the file says now, it is to say this.
                store_.save_settings({.letter = other(*letter)}, {.letter = *letter});
                return letter;
            }
            tell(tr("Please type X or O."));
        }
        return std::nullopt;
    }

    /// False if the player left before the end, or it is a friend's turn.
    bool play_game() {
        log_.scene("playing");
        while (!referee().is_over()) {
            if (referee().awaits_friend()) {
                dialogue_.show(referee().position());
                share();
                return false;
            }
            is_computers_step_ = !referee().awaits_person();
            if (is_computers_step_) {
                table_->advance();
            } else if (!take_turn()) {
                return false;
            }
        }
        log_.scene("result");
        tell_result(dialogue_, referee());
        if (referee().record().awaits_sending()) {
            share();
        } else if (referee().setup().is_by_link()) {
            tell_review_of(dialogue_, referee().record(), thinker_);
        }
        return true;
    }

    /// Asks until the position changes, or the game ends.
    bool take_turn() {
        const Position position = referee().position();
        const std::size_t length = referee().game().length();
        // The clock starts with the question, and not while the computer or the coach thinks.
        send(command::Pause{});
        dialogue_.show(position);
        if (settings_.move_values && send(command::AskCoach{})) {
            for (const Advice& advice : analysis().moves) {
                dialogue_.out() << to_digits(advice.move) << ": "
                                << to_text(verdict_text(advice.verdict, false)) << '\n';
            }
        }
        if (referee().setup().has_helper(position.turn())) {
            if (const std::optional<Message> warning =
                    dangers_text(position, dangers_in(position), {})) {
                tell(*warning);
            }
        }
        send(command::Time{dialogue_.now()});
        send(command::Pause{false});
        while (referee().game().length() == length && !referee().is_over()) {
            const std::optional<std::string> answer = dialogue_.ask_for_move(*table_);
            if (!answer) {
                return false;
            }
            if (referee().is_over() || catch_up()) {
                break;
            }
            obey(*answer);
        }
        return true;
    }

    /// Whether the game has gone on in another copy, so that the last answer was to an old
    /// position.
    bool catch_up() {
        store_.refresh();
        store_.wait();
        const std::optional<GameRecord> further = store_.gone_further(referee().record());
        if (further) {
            tell(gone_further_text);
            table_.emplace(services(), *further, store_.games_in_use());
        }
        return further.has_value();
    }

    void obey(const std::string& answer) {
        if (answer == "hint" && send(command::AskCoach{})) {
            const Hint hint = hint_from(referee().position(), analysis());
            log_.hint(hint.move);
            tell(hint_text(referee().position(), hint, Voice::of(referee().setup())));
        } else if (answer == "hint") {
            tell(tr("The coach stays out until the game is over."));
        } else if (answer == "share") {
            share();
        } else if (answer == "undo") {
            tell_unless(send(command::Undo{}), tr("There is nothing to undo."));
        } else if (answer == "redo") {
            tell_unless(send(command::Redo{}), tr("There is nothing to redo."));
        } else if (answer == "resign") {
            send(command::Resign{});
        } else {
            dialogue_.play(answer, *table_);
        }
    }

    /// The clock stands still while the coach thinks.
    Analysis analysis() {
        send(command::Pause{});
        Analysis found = Coach(thinker_).advise(referee().position()).wait();
        send(command::Time{dialogue_.now()});
        send(command::Pause{false});
        return found;
    }

    void tell(const Passage& passage) { dialogue_.tell(passage); }

    void tell_unless(bool possible, Sentence why_not) {
        if (!possible) {
            tell(why_not);
        }
    }

    Dialogue& dialogue_;
    Settings settings_;
    const Launch& launch_;
    Store& store_;
    EventLog& log_;
    Thinker thinker_{Worker::Mode::at_once};
    Seed seed_{};
    std::optional<Table> table_;
    bool is_computers_step_ = false;
};

} // namespace

void play_in_terminal(Streams streams, const Settings& settings, const Launch& launch, Seed seed,
                      Store& store, EventLog& log) {
    Dialogue dialogue(std::move(streams), store);
    store.wait();
    const std::unique_ptr<Courier> courier = system_courier([] {});
    if (launch.position) {
        Thinker thinker(Worker::Mode::at_once);
        dialogue.show(*launch.position);
        print_analysis(dialogue.out(), *launch.position, Coach(thinker),
                       thinker.effort().master_time);
    } else if (launch.practice != Launch::Practice::none) {
        if (practise_in_terminal(dialogue, launch, settings, store, log)) {
            TerminalGame(dialogue, settings, launch, store, log).run(seed);
        }
    } else if (!play_in_room(dialogue, launch, usual_server(settings), *courier, store, log)) {
        TerminalGame(dialogue, settings, launch, store, log).run(seed);
    }
}

} // namespace ttt
