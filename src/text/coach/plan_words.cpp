// The sentences about the big board, and the one sentence about a lost game.
#include "text/coach/review_words.hpp"
#include "text/names.hpp"

namespace ttt {
namespace {

Message aim_text(const Plan::Aim& aim, Cell deciding, const Voice& voice) {
    // TRANSLATORS: {name} is a rival's name or a letter. {board} and {other} name boards.
    constexpr std::array of_you{tr("You need only the {board} for the {line}."),
                                tr("You need the {board} and the {other} for the {line}."),
                                tr("You are playing for the {line}, and need the {board} for it.")};
    constexpr std::array of_them{
        tr("{name} needs only the {board} for the {line}."),
        tr("{name} needs the {board} and the {other} for the {line}."),
        tr("{name} is playing for the {line}, and needs the {board} for it.")};
    const CellSet others = aim.missing - deciding;
    return (voice.you == aim.side ? of_you : of_them)
        .at(static_cast<std::size_t>(others.size()))
        .with("name", voice.name_of(aim.side))
        .with("line", names::line_in(aim.boards))
        .with("board", names::boards[deciding])
        .with("other", names::boards[others.empty() ? deciding : others.lowest()]);
}

Sentence small_loss(Why why, RuleSet rules) {
    // TRANSLATORS: Each is the reason for a lost game. {them} is the winner's name or letter.
    switch (why) {
    case Why::allows_win:
    case Why::blocks_one_of_two: return tr("Move {number} left {them} a line to finish.");
    case Why::our_blocker_vanishes:
    case Why::allows_waiting_line:
        return tr("Move {number} let {them} use the cell of a vanishing mark.");
    case Why::allows_fork:
    case Why::allows_forcing: return tr("Move {number} let {them} get two ways to win.");
    case Why::completes_line: return tr("Move {number} made a line while a safe cell was left.");
    case Why::allows_only_lines:
    case Why::runs_out: return tr("Move {number} let {them} have the last safe cell.");
    case Why::blocks_in_vain:
    case Why::allows_forced_win:
        return rules == RuleSet::classic ? tr("Move {number} let {them} get two ways to win.")
                                         : tr("Move {number} let {them} force a win.");
    default: return tr("Move {number} passed up a win.");
    }
}

/// For a move whose only fault is where it sent the winner.
Message ill_sent(const Review& review, std::size_t index, bool leads_to_line) {
    const Verdict after = review.played(index)->verdict;
    if (leads_to_line) {
        return tr("Move {number} sent {them} to the {board}, on the way to the {line}.");
    }
    if (after.worth == Worth::loss) {
        return tr("Move {number} sent {them} to the {board}, to force a win from there.");
    }
    return tr("Move {number} sent {them} to the {board}, which cut the chances from {before}% to "
              "{after}%.")
        .with("before", percent_of(review.analysis(index)->best().verdict))
        .with("after", percent_of(after));
}

/// The line is the one that the game was in fact won with. It is not named beside a board that is
/// no part of it.
Message ultimate_loss(const Review& review, std::size_t index) {
    const CellSet line = review.game().position().final_line();
    const std::optional<Cell> sent_to =
        review.game().truncated(index + 1).position().forced_board();
    const std::optional<Reason>& fault = review.mistake(index)->fault;
    const Why why = fault ? fault->why : Why::loses_by_force;
    Cell board = sent_to.value_or(centre);
    Message words = sent_to
                        ? ill_sent(review, index, line.contains(board))
                        : tr("Move {number} gave {them} a free choice, on the way to the {line}.");
    if (review.analysis(index)->best().verdict.worth == Worth::win && why != Why::allows_win) {
        words = tr("Move {number} passed up a win.");
    } else if (fault && fault->board && why == Why::passes_up_board) {
        words = tr("Move {number} passed up the {board}.");
        board = *fault->board;
    } else if (fault && fault->board && why == Why::leaves_line) {
        words = tr("Move {number} left {them} a line to finish in the {board}.");
        board = *fault->board;
    } else if (fault &&
               (why == Why::gives_board || why == Why::frees_for_board || why == Why::allows_win)) {
        board = fault->spots[0].board();
        words = line.contains(board)
                    ? tr("Move {number} offered {them} the {board}, on the way to the {line}.")
                    : tr("Move {number} offered {them} the {board}.");
    }
    return std::move(words).with("board", names::boards[board]).with("line", names::line_in(line));
}

} // namespace

void add_plan(Passage& text, const Plan& plan, const Voice& voice) {
    const Mark rival = other(plan.aim.side);
    const bool is_you = voice.you == rival;
    text.add_line(aim_text(plan.aim, plan.deciding_board, voice));
    if (plan.crossing) {
        text.add((is_you ? tr("You need the {board} too, for the {line}.")
                         : tr("{name} needs the {board} too, for the {line}."))
                     .with("name", voice.name_of(rival))
                     .with("board", names::boards[plan.deciding_board])
                     .with("line", names::line_in(plan.crossing->boards)));
    }
    if (plan.squeeze) {
        text.add_line((is_you
                           ? tr("As play goes on, you run out of safe cells in the {board}.")
                           : tr("As play goes on, {name} runs out of safe cells in the {board}."))
                          .with("name", voice.name_of(rival))
                          .with("board", names::boards[plan.squeeze->board]));
    }
}

Message loss_text(const Review& review, const Voice& voice) {
    const Position& end = review.game().position();
    const Mark winner = end.winner().value();
    const std::optional<std::size_t> index = review.turning_point(other(winner));
    if (!index) {
        return tr("{them} could force a win from the first move on.")
            .with("them", voice.name_of(winner));
    }
    Message words = end.is_nested()
                        ? ultimate_loss(review, *index)
                        : small_loss(review.mistake(*index)->fault.value().why, end.rules());
    return std::move(words).with("number", *index + 1).with("them", voice.name_of(winner));
}

} // namespace ttt
