// Narrows the move down to its board or, where there is no choice of board, to its row.
#include "text/coach/clues.hpp"

#include "coach/fault.hpp"
#include "text/coach/coach_words.hpp"
#include "text/names.hpp"

namespace ttt {

Miss Miss::in(const Exercise& exercise, const Referee& referee) {
    const Game earlier = referee.game().before_last_move();
    Miss miss{earlier.position(), referee.game().moves().back(), {}, referee.refutation()->why};
    if (exercise.kind == ExerciseKind::lesson) {
        miss.effect = effect_of(miss.before, miss.move, exercise.right_move(earlier));
        // Before a fault, this would read as praise.
        const bool is_harmless =
            miss.effect->why == Why::sends_harmless || miss.effect->why == Why::sends_to_empty;
        miss.effect = is_harmless && !miss.why.sentence().empty() ? std::nullopt : miss.effect;
    }
    return miss;
}

Passage Miss::words(const Voice& voice) const {
    Passage text = effect ? reason_text(before, move, *effect, voice) : why;
    if (effect && !why.sentence().empty()) {
        text.add(why);
    }
    return text;
}

Clue Clues::next(const Exercise& exercise, const Referee& referee, const Voice& voice) {
    const Game& game = referee.game();
    asked_ = game.length() == game_length_ ? asked_ + 1 : 1;
    game_length_ = game.length();

    const Position& position = game.position();
    const bool has_idea = !exercise.idea.empty() && game.length() == exercise.start.length();
    if (has_idea && asked_ == 1) {
        return {exercise.idea};
    }
    const Move move = referee.best_next().value_or(exercise.right_move(game));
    if (asked_ > (has_idea ? 2 : 1)) {
        return {
            tr("Hint: play {move}.").with("move", Callouts(position, voice, move).name_of(move)),
            {},
            move};
    }

    constexpr std::array rows{tr("Look in the top row."), tr("Look in the middle row."),
                              tr("Look in the bottom row.")};
    const bool by_board = position.playable_boards().several();
    Clue clue{by_board ? tr("Look in the {board}.").with("board", names::boards[move.board()])
                       : rows.at(static_cast<std::size_t>(move.cell().row()))};
    for (const Move legal : position.legal_moves()) {
        if (by_board ? legal.board() == move.board() : legal.cell().row() == move.cell().row()) {
            clue.among.push_back(legal);
        }
    }
    return clue;
}

} // namespace ttt
