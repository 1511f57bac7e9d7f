#include "console/terminal_game.hpp"

#include "coach/thinker.hpp"
#include "console/board_text.hpp"
#include "console/line_reader.hpp"
#include "text/catalogue.hpp"
#include "text/coach_words.hpp"
#include "text/names.hpp"
#include "text/notices.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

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

Message opening_text(const Match& match) {
    const Mark first = match.game().first();
    if (match.state().loaded_from) {
        return tr("Continuing your game after move {number}.")
            .with("number", match.game().length());
    }
    if (match.was_tossed()) {
        return toss_text(first, match.player());
    }
    if (!match.player()) {
        return tr("{mark} goes first.").with("mark", letter_of(first));
    }
    return first == match.computer() ? tr("The computer goes first.") : tr("You go first.");
}

Message result_text(Outcome outcome, const Match& match) {
    const std::optional<Mark> winner = winner_of(outcome);
    if (!winner) {
        return tr("The game is a draw.");
    }
    if (!match.player()) {
        return tr("{mark} wins!").with("mark", letter_of(*winner));
    }
    return winner == match.player() ? tr("You win!") : tr("The computer wins. You lose.");
}

class Dialogue {
public:
    Dialogue(Streams streams, const Settings& settings, const Launch& launch, Store& store,
             EventLog& log)
        : streams_(streams), settings_(settings), launch_(launch), store_(store), log_(log) {}

    void run(Seed seed) {
        std::optional<Match> match = first_match(seed);
        while (match && play_game(*match)) {
            const std::optional<std::string> answer =
                ask(tr("Do you want to play again (yes or no)?"));
            if (answer == "undo" && match->can_undo()) {
                match->undo();
                continue;
            }
            const bool again = answer && answer->starts_with('y');
            const auto letter = again ? choose_letter(match->setup()) : std::nullopt;
            if (!letter) {
                break;
            }
            match->next_game(*letter);
            tell(opening_text(*match));
        }
        report_notices();
    }

private:
    std::optional<Match> first_match(Seed seed) {
        const std::optional<MatchState> saved =
            launch_.resume ? archive_.newest_unfinished().wait() : std::nullopt;
        const Opponent opponent = launch_.opponent.value_or(Opponent::computer);
        Setup setup = saved ? saved->setup : launch_.setup_for(opponent, settings_);
        tell(tr("Tic-Tac-Toe: {rules}. {brief}")
                 .with("rules", names::rule_sets[setup.rules])
                 .with("brief", names::rules_in_brief[setup.rules]));
        tell(tr("At your turn you can also type hint, undo, redo or quit."));
        const std::optional<Mark> letter = saved ? setup.letter : choose_letter(setup);
        if (!letter) {
            return std::nullopt;
        }
        setup.letter = *letter;
        Match match = saved ? Match(*saved, seed, archive_.journal())
                            : Match(setup, seed, archive_.journal(), launch_);
        tell(opening_text(match));
        return match;
    }

    std::optional<Mark> choose_letter(const Setup& setup) {
        if (!setup.computer || launch_.letter_given) {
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
    bool play_game(Match& match) {
        log_.scene("playing");
        for (;;) {
            if (const std::optional<Outcome> outcome = match.position().outcome()) {
                show_result(*outcome, match);
                return true;
            }
            if (match.is_computers_turn()) {
                const Move move =
                    thinker_
                        .ask(MoveRequest{match.position(),
                                         match.setup().computer.value_or(Level::medium),
                                         match.move_seed(), thinker_.effort().master_time})
                        .wait();
                tell(tr("The computer plays {move}.").with("move", to_digits(move)));
                match.play_for_computer(move);
            } else if (!take_turn(match)) {
                return false;
            }
        }
    }

    /// Asks until the position changes.
    bool take_turn(Match& match) {
        const std::size_t length = match.game().length();
        streams_.out << '\n' << board_text(match.position());
        if (settings_.move_values) {
            show_values(match);
        }
        while (match.game().length() == length) {
            const std::optional<std::string> answer = ask(question_for(match.position()));
            if (!answer) {
                return false;
            }
            obey(*answer, match);
        }
        return true;
    }

    void obey(const std::string& answer, Match& match) {
        if (answer == "hint") {
            const Advice best =
                thinker_.ask(AnalysisRequest{match.position(), thinker_.effort().hint_nodes})
                    .wait()
                    .best();
            match.note_assistance();
            log_.hint(best.move);
            tell(hint_text(match.position(), best, Keypad{}));
        } else if (answer == "undo") {
            match.can_undo() ? match.undo() : tell(tr("There is nothing to undo."));
        } else if (answer == "redo") {
            match.can_redo() ? match.redo() : tell(tr("There is nothing to redo."));
        } else {
            const std::optional<Move> move = parse_answer(answer, match.position());
            if (const auto refusal = move ? match.play(*move) : Refusal::not_a_move) {
                tell(refusal_text(*refusal, match.position()));
            }
        }
    }

    void show_values(Match& match) {
        match.note_assistance();
        const Analysis analysis =
            thinker_.ask(AnalysisRequest{match.position(), thinker_.effort().review_nodes}).wait();
        for (const Advice& advice : analysis.moves) {
            tell(tr("{move}: {value}")
                     .with("move", to_digits(advice.move))
                     .with("value", to_text(verdict_text(advice.verdict, false))));
        }
    }

    void show_result(Outcome outcome, const Match& match) {
        log_.scene("result");
        streams_.out << '\n' << board_text(match.position());
        if (const std::optional<Message> ending = ending_text(match.position())) {
            tell(*ending);
        }
        tell(result_text(outcome, match));
        const Score score = match.score();
        tell((match.player() ? tr("Score: you {wins}, computer {losses}, draws {draws}.")
                             : tr("Score: X {wins}, O {losses}, draws {draws}."))
                 .with("wins", score.wins)
                 .with("losses", score.losses)
                 .with("draws", score.draws));
    }

    /// The answer in lower case; nothing if the player quits or the input ends.
    std::optional<std::string> ask(const Passage& question) {
        for (;;) {
            report_notices();
            tell(question);
            streams_.out.flush();
            const std::optional<Line> line = read_line(streams_.in);
            if (!line || fold_case(line->text) == "quit") {
                return std::nullopt;
            }
            if (!line->too_long) {
                return fold_case(line->text);
            }
            tell(tr("That line is over 64 KiB, so it was ignored."));
        }
    }

    void tell(const Passage& passage) { streams_.out << to_text(passage) << '\n'; }

    void report_notices() {
        for (const Notice& notice : store_.take_notices()) {
            streams_.errors << to_text(notice.with_path()) << '\n';
        }
    }

    Streams streams_;
    Settings settings_;
    const Launch& launch_;
    Store& store_;
    EventLog& log_;
    Archive archive_ = store_.archive(log_);
    Thinker thinker_{Worker::Mode::at_once};
};

} // namespace

void play_in_terminal(Streams streams, const Settings& settings, const Launch& launch, Seed seed,
                      Store& store, EventLog& log) {
    Dialogue(streams, settings, launch, store, log).run(seed);
}

} // namespace ttt
