// Reads answers as people type them.
#include "console/dialogue.hpp"

#include "console/board_text.hpp"
#include "console/line_reader.hpp"
#include "text/catalogue.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"

#include <ostream>

namespace ttt {
namespace {

/// Takes "57", "5 7" or, when there is only one board to play in, "7".
std::optional<Move> parse_answer(std::string answer, const Position& position) {
    std::erase(answer, ' ');
    const std::optional<Move> move = parse_digits(answer);
    const std::optional<Cell> board = position.forced_board();
    return move && !move->is_nested() && board ? Move(*board, move->cell()) : move;
}

} // namespace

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

void Dialogue::explain(RuleSet rules, const Passage& commands) {
    help_ = names::rules_in_brief[rules];
    help_.add_line(tr("To play a cell, type its digit: 7 8 9 is the top row, as on a numpad."));
    if (Position(rules, Mark::x).is_nested()) {
        help_.add_line(streams_.board_style == BoardStyle::words
                           ? tr("When you may play in any open board, type the board’s digit and "
                                "then the cell’s, as in 57.")
                           : tr("Play in a board that has [brackets]. If several have, type the "
                                "board’s digit and then the cell’s, as in 57."));
    }
    for (const Passage::Part& part : commands.parts()) {
        help_.add_line(part.message);
    }
    // TRANSLATORS: "board" is typed in English.
    help_.add(tr("To have the position read out, type board."));
}

std::optional<std::string> Dialogue::ask(const Passage& question,
                                         std::optional<ClockTime> deadline) {
    for (;;) {
        tell_notices();
        tell(question);
        const Heard heard = hear(deadline ? std::optional(*deadline - now()) : std::nullopt);
        if (heard.has_ended) {
            return std::nullopt;
        }
        if (heard.line || heard.is_too_late) {
            return heard.line.value_or("");
        }
    }
}

Dialogue::Heard Dialogue::hear(std::optional<ClockTime> patience) {
    using std::chrono::milliseconds;
    tell_notices();
    if (!streams_.out.flush()) {
        return {.has_ended = true};
    }
    if (!streams_.await_input(
            patience ? std::optional(std::chrono::ceil<milliseconds>(std::max(*patience, {})))
                     : std::nullopt)) {
        return {.is_too_late = true};
    }
    const std::optional<InputLine> line = read_line(streams_.in);
    if (!line) {
        return {.has_ended = true};
    }
    const std::string answer = fold_case(line->text);
    if (line->too_long) {
        tell(tr("That line is over 64 KiB, so it was ignored."));
    } else if (answer == "help" || answer == "?") {
        tell(help_);
    } else if (answer == "board" && shown_) {
        streams_.out << board_text(*shown_, BoardStyle::words);
    } else {
        return {answer, answer == "quit"};
    }
    return {};
}

void Dialogue::tell_notices() {
    for (const Notice& notice : store_.take_notices()) {
        streams_.errors << to_text(notice.with_path()) << '\n';
    }
}

std::optional<std::string> Dialogue::ask_for_move(Table& table) {
    table.send(command::Time{now()});
    if (table.referee().is_over()) {
        return "";
    }
    const std::optional<ClockTime> left = table.referee().time_left();
    if (left) {
        tell(time_left_text(*left));
    }
    std::optional<std::string> answer = ask(question_for(table.referee().position()),
                                            left ? std::optional(now() + *left) : std::nullopt);
    table.send(command::Time{now()});
    return answer;
}

std::optional<Move> Dialogue::move_in(const std::string& answer, const Referee& referee) {
    const std::optional<Move> move = parse_answer(answer, referee.position());
    if (const auto refusal = move ? referee.refusal(*move) : Refusal::not_a_move) {
        tell(refusal_text(*refusal, referee.position()));
        return std::nullopt;
    }
    return move;
}

void Dialogue::play(const std::string& answer, Table& table) {
    if (const std::optional<Move> move = move_in(answer, table.referee())) {
        table.send(command::Play{*move});
    }
}

void Dialogue::tell(const Passage& passage) {
    streams_.out << to_text(passage) << '\n';
}

void Dialogue::show(const Position& position) {
    streams_.out << '\n' << board_text(position, streams_.board_style);
    shown_ = position;
}

bool means_yes(const std::optional<std::string>& answer) {
    const auto is_among = [&](Sentence words) {
        return (" " + fold_case(to_text(words)) + " ").find(" " + *answer + " ") !=
               std::string::npos;
    };
    // TRANSLATORS: Every way to type yes, and no, with spaces between. Beyond A to Z, give each in
    // both cases. The English ones always work.
    return answer && !answer->empty() && !is_among(tr_as("answers", "no n")) &&
           (answer->starts_with('y') || is_among(tr_as("answers", "yes y")));
}

} // namespace ttt
