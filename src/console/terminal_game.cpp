// Asks the questions and passes the answers to the referee.
#include "console/terminal_game.hpp"

#include "coach/coach.hpp"
#include "console/review_text.hpp"
#include "console/terminal_practice.hpp"
#include "learn/lesson.hpp"
#include "match/link.hpp"
#include "rules/game_code.hpp"
#include "text/catalogue.hpp"
#include "text/coach_words.hpp"
#include "text/code_words.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

// TRANSLATORS: The commands are typed in English.
constexpr Sentence commands = tr("At your turn you can also type hint, undo, redo or quit.");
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

/// Fuller than the window's headline, since no picture goes with it.
Message spelled_out_result(const Referee& referee) {
    if (referee.a_person_won()) {
        return result_text(referee);
    }
    if (!referee.winner()) {
        return tr("The game is a draw.");
    }
    return referee.setup().is_by_link() ? result_text(referee) : tr("The computer wins. You lose.");
}

class TerminalGame {
public:
    TerminalGame(Dialogue& dialogue, const Settings& settings, const Launch& launch, Store& store,
                 EventLog& log)
        : dialogue_(dialogue), settings_(settings), launch_(launch), store_(store), log_(log) {}

    void run(Seed seed) {
        const std::optional<GameRecord> continued = game_to_continue();
        if (continued && continued->result && !continued->setup().is_by_link()) {
            dialogue_.show(continued->game.position());
            review(*continued);
            return;
        }
        seed_ = seed;
        start_first_game(continued);
        while (referee_ && play_game()) {
            const std::optional<std::string> answer = ask_what_next(*referee_);
            if (answer == "undo" && referee_->can_undo()) {
                referee_->undo();
                continue;
            }
            const bool again = means_yes(answer);
            const auto letter = again ? choose_letter(referee_->setup()) : std::nullopt;
            if (!letter) {
                end_score();
                break;
            }
            referee_->play_again(*letter);
            tell(opening_text(*referee_));
        }
    }

private:
    Referee::Staff staff() {
        return {thinker_, seed_, std::bind_front(&TerminalGame::follow, this)};
    }

    /// They have been asked, and play no more. A match still waits for them.
    void end_score() {
        if (const GameRecord next = referee_->next_game(); next.holds_score()) {
            store_.save(next.discarded());
        }
    }

    /// With no answer, no stored game is changed.
    bool is_same_game(const Doubt& doubt) {
        if (doubt.kind == Doubt::Kind::answered) {
            return !means_yes(dialogue_.ask(
                tr("One of your games has gone on from here. Is this a new one (yes or no)?")));
        }
        tell(about_game_text(doubt.stored));
        return means_yes(dialogue_.ask(
            doubt.kind == Doubt::Kind::only_fits
                ? tr("The code fits this game, but does not name it. Is it that game (yes or no)?")
                : tr("This begins like one of your games, but has moves that "
                     "you did not play here. Is it that game (yes or no)?")));
    }

    GameRecord take_in(const SentGame& sent) {
        const CodeMatch match = match_code(sent, store_.games_in_use(), store_.playing());
        const auto same = std::ranges::find_if(
            match.doubts, [this](const Doubt& doubt) { return is_same_game(doubt); });
        const Arrival& chosen = same == match.doubts.end() ? match.arrival : same->if_same_game;
        for (const GameRecord& change : chosen.changes()) {
            store_.save(change);
        }
        if (const Sentence news = arrival_text(chosen.kind); !news.empty()) {
            tell(news);
        }
        return chosen.record;
    }

    std::optional<GameRecord> game_to_continue() {
        if (launch_.sent) {
            return take_in(*launch_.sent);
        }
        return launch_.game_to_continue(store_.playing().id, store_.games_in_use());
    }

    void start_first_game(const std::optional<GameRecord>& continued) {
        const Opponent opponent = launch_.opponent.value_or(Opponent::computer);
        Setup setup = continued ? continued->setup()
                                : launch_.openers.setup_for(opponent, settings_, store_.playing());
        Passage more_help = commands;
        more_help.add(sharing);
        dialogue_.explain(setup.rules, more_help);
        Passage welcome = tr("Tic-Tac-Toe: {rules}.").with("rules", names::rule_sets[setup.rules]);
        welcome.add(names::rules_in_brief[setup.rules]);
        welcome.add_line(commands);
        tell(welcome);
        offer_lessons(setup.rules);

        if (continued) {
            const Referee& referee =
                referee_.emplace(staff(), with_friends_score(*continued, store_.games_in_use()));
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
            tell(opening_text(referee_.emplace(staff(), Series{setup, {}, launch_.best_of},
                                               launch_.openers.game_after(launch_.moves))));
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

    std::optional<std::string> ask_what_next(Referee& referee) {
        // TRANSLATORS: "review" is typed in English.
        tell(tr("Type review to see where the game turned."));
        const Sentence question = referee.series().is_in_mid_match()
                                      ? tr("Do you want to play the next game (yes or no)?")
                                      : tr("Do you want to play again (yes or no)?");
        for (;;) {
            std::optional<std::string> answer = dialogue_.ask(question);
            if (answer == "review") {
                review({referee.series(), referee.game()});
            } else if (answer == "share") {
                share(referee);
            } else {
                return answer;
            }
        }
    }

    void review(const GameRecord& record) {
        tell_review(dialogue_.out(), record.game, record.learner(), Voice::of(record.setup()),
                    Coach(thinker_), dialogue_.board_style());
    }

    void share(Referee& referee) {
        referee.note_sharing();
        const std::string code = code_of(referee.game(), referee.record().id);
        log_.share(code);
        tell(tr("Send this code to your friend: {code}").with("code", code));
    }

    /// With no frame to hold up, each change is saved before anyone hears of it.
    void follow(GameEvent event, const Referee& referee) {
        store_.follow(event, referee);
        store_.wait();
        if (event == GameEvent::moved && is_referees_step_) {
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
        Referee& referee = *referee_;
        log_.scene("playing");
        while (!referee.is_over()) {
            if (referee.awaits_friend()) {
                dialogue_.show(referee.position());
                share(referee);
                return false;
            }
            is_referees_step_ = !referee.awaits_person();
            if (is_referees_step_) {
                referee.advance();
            } else if (!take_turn(referee)) {
                return false;
            }
        }
        show_result(referee);
        if (referee.record().awaits_sending()) {
            share(referee);
        } else if (referee.setup().is_by_link()) {
            review(referee.record());
        }
        return true;
    }

    /// Asks until the position changes.
    bool take_turn(Referee& referee) {
        const std::size_t length = referee.game().length();
        dialogue_.show(referee.position());
        if (settings_.move_values && referee.can_hint()) {
            for (const Advice& advice : ask_coach(referee).moves) {
                dialogue_.out() << to_digits(advice.move) << ": "
                                << to_text(verdict_text(advice.verdict, false)) << '\n';
            }
        }
        if (const Position& position = referee.position();
            referee.setup().has_helper(position.turn())) {
            if (const std::optional<Message> warning =
                    dangers_text(position, dangers_in(position), {})) {
                tell(*warning);
            }
        }
        while (referee.game().length() == length) {
            const std::optional<std::string> answer = dialogue_.ask_for_move(referee.position());
            if (!answer) {
                return false;
            }
            if (catch_up()) {
                return true;
            }
            obey(*answer, referee);
        }
        return true;
    }

    /// Whether the game has gone on in another copy, so that the last answer was to an old
    /// position.
    bool catch_up() {
        store_.refresh();
        store_.wait();
        const std::optional<GameRecord> further = store_.gone_further(referee_->record());
        if (further) {
            tell(gone_further_text);
            referee_.emplace(staff(), with_friends_score(*further, store_.games_in_use()));
        }
        return further.has_value();
    }

    void obey(const std::string& answer, Referee& referee) {
        if (answer == "hint" && referee.can_hint()) {
            const Hint hint = hint_from(referee.position(), ask_coach(referee));
            log_.hint(hint.move);
            tell(hint_text(referee.position(), hint, Voice::of(referee.setup())));
        } else if (answer == "hint") {
            tell(tr("The coach stays out until the game is over."));
        } else if (answer == "share") {
            share(referee);
        } else if (answer == "undo") {
            tell_unless(referee.can_undo(), tr("There is nothing to undo."));
            referee.undo();
        } else if (answer == "redo") {
            tell_unless(referee.can_redo(), tr("There is nothing to redo."));
            referee.redo();
        } else {
            dialogue_.play(answer, referee);
        }
    }

    Analysis ask_coach(Referee& referee) {
        referee.note_assistance();
        return Coach(thinker_).advise(referee.position()).wait();
    }

    void show_result(const Referee& referee) {
        log_.scene("result");
        dialogue_.show(referee.position());
        if (const std::optional<Message> ending = ending_text(referee.position())) {
            tell(*ending);
        }
        tell(spelled_out_result(referee));
        const Score score = referee.score();
        const Sentence with_people =
            referee.setup().is_by_link()
                ? tr("Score: you {wins}, your friend {losses}, draws {draws}.")
                : tr("Score: X {wins}, O {losses}, draws {draws}.");
        tell((referee.setup().level() ? tr("Score: you {wins}, computer {losses}, draws {draws}.")
                                      : with_people)
                 .with("wins", score.wins)
                 .with("losses", score.losses)
                 .with("draws", score.draws));
        if (referee.series().best_of) {
            tell(standing_text(referee.series()));
        }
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
    std::optional<Referee> referee_;
    bool is_referees_step_ = false;
};

} // namespace

void play_in_terminal(Streams streams, const Settings& settings, const Launch& launch, Seed seed,
                      Store& store, EventLog& log) {
    Dialogue dialogue(streams, store);
    store.wait();
    if (launch.practice == Launch::Practice::none) {
        TerminalGame(dialogue, settings, launch, store, log).run(seed);
    } else {
        practise_in_terminal(dialogue, launch, settings.rules, store, log);
    }
}

} // namespace ttt
