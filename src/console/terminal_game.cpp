// Asks the questions and passes the answers to the referee.
#include "console/terminal_game.hpp"

#include "coach/coach.hpp"
#include "console/review_text.hpp"
#include "console/terminal_practice.hpp"
#include "learn/lesson.hpp"
#include "text/catalogue.hpp"
#include "text/coach_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

// TRANSLATORS: The four commands are typed in English.
constexpr Sentence commands = tr("At your turn you can also type hint, undo, redo or quit.");

Message opening_text(const Referee& referee) {
    const Mark first = referee.game().first();
    const std::optional<Mark> player = referee.setup().lone_player();
    if (referee.was_tossed()) {
        return toss_text(first, player);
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
    return referee.position().winner() ? tr("The computer wins. You lose.")
                                       : tr("The game is a draw.");
}

class TerminalGame {
public:
    TerminalGame(Dialogue& dialogue, const Settings& settings, const Launch& launch, Store& store,
                 EventLog& log)
        : dialogue_(dialogue), settings_(settings), launch_(launch), store_(store), log_(log) {}

    void run(Seed seed) {
        std::optional<Referee> referee = first_game(seed);
        while (referee && play_game(*referee)) {
            const std::optional<std::string> answer = ask_what_next(*referee);
            if (answer == "undo" && referee->can_undo()) {
                referee->undo();
                continue;
            }
            const bool again = means_yes(answer);
            const auto letter = again ? choose_letter(referee->setup()) : std::nullopt;
            if (!letter) {
                break;
            }
            referee->play_again(*letter);
            tell(opening_text(*referee));
        }
    }

private:
    std::optional<Referee> first_game(Seed seed) {
        const Games& unfinished = store_.unfinished();
        const bool continues = launch_.resume && !unfinished.empty();
        const Opponent opponent = launch_.opponent.value_or(Opponent::computer);
        Setup setup =
            continues ? unfinished.front().setup() : launch_.openers.setup_for(opponent, settings_);
        dialogue_.explain(setup.rules, commands);
        Passage welcome = tr("Tic-Tac-Toe: {rules}.").with("rules", names::rule_sets[setup.rules]);
        welcome.add(names::rules_in_brief[setup.rules]);
        welcome.add_line(commands);
        tell(welcome);
        offer_lessons(setup.rules);

        const Referee::Staff staff{thinker_, seed, std::bind_front(&TerminalGame::follow, this)};
        if (continues) {
            Referee referee(staff, unfinished.front());
            tell(tr("Continuing your game after move {number}.")
                     .with("number", referee.game().length()));
            return referee;
        }
        const std::optional<Mark> letter = choose_letter(setup);
        if (!letter) {
            return std::nullopt;
        }
        setup.letter = *letter;
        Referee referee(staff, {setup}, launch_.openers.game_after(launch_.moves));
        tell(opening_text(referee));
        return referee;
    }

    void offer_lessons(RuleSet rules) {
        if (const std::optional<Fact> offer = lessons_offer(rules, {store_.progress()})) {
            store_.keep(*offer);
            Passage text = lessons_offer_text(rules);
            text.add(tr("To take them, add --learn to the command."));
            tell(text);
        }
    }

    std::optional<std::string> ask_what_next(const Referee& referee) {
        // TRANSLATORS: "review" is typed in English.
        tell(tr("Type review to see where the game turned."));
        for (;;) {
            std::optional<std::string> answer =
                dialogue_.ask(tr("Do you want to play again (yes or no)?"));
            if (answer != "review") {
                return answer;
            }
            tell_review(dialogue_.out(), referee.game(), referee.record().learner(),
                        Voice::of(referee.setup()), Coach(thinker_));
        }
    }

    /// With no frame to hold up, each change is saved before anyone hears of it.
    void follow(GameEvent event, const Referee& referee) {
        store_.follow(event, referee);
        store_.wait();
        if (event == GameEvent::moved && is_referees_step_) {
            tell(tr("The computer plays {move}.")
                     .with("move", to_digits(referee.game().moves().back())));
        }
        log_.game(event, referee.game());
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

    /// False if the player left before the end.
    bool play_game(Referee& referee) {
        log_.scene("playing");
        while (!referee.is_over()) {
            is_referees_step_ = !referee.awaits_person();
            if (is_referees_step_) {
                referee.advance();
            } else if (!take_turn(referee)) {
                return false;
            }
        }
        show_result(referee);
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
        while (referee.game().length() == length) {
            const std::optional<std::string> answer = dialogue_.ask_for_move(referee.position());
            if (!answer) {
                return false;
            }
            obey(*answer, referee);
        }
        return true;
    }

    void obey(const std::string& answer, Referee& referee) {
        if (answer == "hint" && referee.can_hint()) {
            const Hint hint = hint_from(referee.position(), ask_coach(referee));
            log_.hint(hint.move);
            tell(hint_text(referee.position(), hint, Voice::of(referee.setup())));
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
        tell((referee.setup().level() ? tr("Score: you {wins}, computer {losses}, draws {draws}.")
                                      : tr("Score: X {wins}, O {losses}, draws {draws}."))
                 .with("wins", score.wins)
                 .with("losses", score.losses)
                 .with("draws", score.draws));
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
