// Asks the questions and passes the answers to the referee.
#include "console/terminal_game.hpp"

#include "coach/coach.hpp"
#include "console/board_text.hpp"
#include "console/line_reader.hpp"
#include "console/review_text.hpp"
#include "text/catalogue.hpp"
#include "text/coach_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

// TRANSLATORS: The four commands are typed in English.
constexpr Sentence commands = tr("At your turn you can also type hint, undo, redo or quit.");

/// Takes "57", "5 7" or, when there is only one board to play in, "7".
std::optional<Move> parse_answer(std::string answer, const Position& position) {
    std::erase(answer, ' ');
    const std::optional<Move> move = parse_digits(answer);
    const std::optional<Cell> board = position.forced_board();
    return move && !move->is_nested() && board ? Move(*board, move->cell()) : move;
}

Message question_for(const Position& position) {
    const std::string_view mark = letter_of(position.turn());
    if (const std::optional<Cell> board = position.forced_board()) {
        return tr("Your move, {mark}, in board {digit}, the {board} (1-9)?")
            .with("mark", mark)
            .with("digit", board->digit())
            .with("board", names::boards[*board]);
    }
    return (position.is_nested() ? tr("Your move, {mark}, in any open board (board, then cell)?")
                                 : tr("Your move, {mark} (1-9)?"))
        .with("mark", mark);
}

Passage help_text(RuleSet rules) {
    Passage help = names::rules_in_brief[rules];
    help.add_line(tr("To play a cell, type its digit: 7 8 9 is the top row, as on a numpad."));
    if (Position(rules, Mark::x).is_nested()) {
        help.add_line(tr("Play in a board that has [brackets]. If several have, type the board’s "
                         "digit and then the cell’s, as in 57."));
    }
    help.add_line(commands);
    return help;
}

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

class Dialogue {
public:
    Dialogue(Streams streams, const Settings& settings, const Launch& launch, Store& store,
             EventLog& log)
        : streams_(streams), settings_(settings), launch_(launch), store_(store), log_(log) {}

    void run(Seed seed) {
        std::optional<Referee> referee = first_game(seed);
        while (referee && play_game(*referee)) {
            const std::optional<std::string> answer = ask_what_next(*referee);
            if (answer == "undo" && referee->can_undo()) {
                referee->undo();
                continue;
            }
            const bool again = answer && answer->starts_with('y');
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
        store_.wait();
        const Games& unfinished = store_.unfinished();
        const bool continues = launch_.resume && !unfinished.empty();
        const Opponent opponent = launch_.opponent.value_or(Opponent::computer);
        Setup setup =
            continues ? unfinished.front().setup() : launch_.openers.setup_for(opponent, settings_);
        rules_ = setup.rules;
        Passage welcome = tr("Tic-Tac-Toe: {rules}.").with("rules", names::rule_sets[rules_]);
        welcome.add(names::rules_in_brief[rules_]);
        welcome.add_line(commands);
        tell(welcome);

        const Referee::Staff staff{thinker_, seed, std::bind_front(&Dialogue::follow, this)};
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

    std::optional<std::string> ask_what_next(const Referee& referee) {
        // TRANSLATORS: "review" is typed in English.
        tell(tr("Type review to see where the game turned."));
        for (;;) {
            std::optional<std::string> answer = ask(tr("Do you want to play again (yes or no)?"));
            if (answer != "review") {
                return answer;
            }
            tell_review(streams_.out, referee.game(), referee.record().learner(),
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
        while (const std::optional<std::string> answer = ask(tr("Do you want to be X or O?"))) {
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
        streams_.out << '\n' << board_text(referee.position());
        if (settings_.move_values && referee.can_hint()) {
            for (const Advice& advice : ask_coach(referee).moves) {
                streams_.out << to_digits(advice.move) << ": "
                             << to_text(verdict_text(advice.verdict, false)) << '\n';
            }
        }
        while (referee.game().length() == length) {
            const std::optional<std::string> answer = ask(question_for(referee.position()));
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
            const std::optional<Move> move = parse_answer(answer, referee.position());
            if (const auto refusal = move ? referee.play(*move) : Refusal::not_a_move) {
                tell(refusal_text(*refusal, referee.position()));
            }
        }
    }

    Analysis ask_coach(Referee& referee) {
        referee.note_assistance();
        return Coach(thinker_).advise(referee.position()).wait();
    }

    void show_result(const Referee& referee) {
        log_.scene("result");
        streams_.out << '\n' << board_text(referee.position());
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

    /// The answer in lower case; nothing if the player quits or either stream ends.
    std::optional<std::string> ask(const Passage& question) {
        for (;;) {
            for (const Notice& notice : store_.take_notices()) {
                streams_.errors << to_text(notice.with_path()) << '\n';
            }
            tell(question);
            const std::optional<InputLine> line =
                streams_.out.flush() ? read_line(streams_.in) : std::nullopt;
            const std::string answer = line ? fold_case(line->text) : "quit";
            if (answer == "quit") {
                return std::nullopt;
            }
            if (line->too_long) {
                tell(tr("That line is over 64 KiB, so it was ignored."));
            } else if (answer == "help" || answer == "?") {
                tell(help_text(rules_));
            } else {
                return answer;
            }
        }
    }

    void tell(const Passage& passage) { streams_.out << to_text(passage) << '\n'; }

    void tell_unless(bool possible, Sentence why_not) {
        if (!possible) {
            tell(why_not);
        }
    }

    Streams streams_;
    Settings settings_;
    const Launch& launch_;
    Store& store_;
    EventLog& log_;
    Thinker thinker_{Worker::Mode::at_once};
    RuleSet rules_ = RuleSet::classic;
    bool is_referees_step_ = false;
};

} // namespace

void play_in_terminal(Streams streams, const Settings& settings, const Launch& launch, Seed seed,
                      Store& store, EventLog& log) {
    Dialogue(streams, settings, launch, store, log).run(seed);
}

} // namespace ttt
