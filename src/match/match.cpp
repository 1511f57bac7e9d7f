#include "match/match.hpp"

namespace ttt {
namespace {

Mark first_mover(Opener opener, Mark letter, Seed seed) {
    switch (opener) {
    case Opener::player: return letter;
    case Opener::computer: return other(letter);
    case Opener::x: return Mark::x;
    case Opener::o: return Mark::o;
    case Opener::toss: break;
    }
    return Random(seed).chance(0.5F) ? letter : other(letter);
}

} // namespace

Match::Match(const Setup& setup, Seed seed, Listener listener, const Launch& launch)
    : state_{setup, Game(setup.rules, Mark::x)}, game_seed_(seed), listener_(std::move(listener)) {
    begin(launch.first_opener(setup), launch.moves);
}

Match::Match(const MatchState& state, Seed seed, Listener listener)
    : state_(state), game_seed_(seed), listener_(std::move(listener)) {
    tell(MatchEvent::began);
}

Score Match::score() const {
    Score score = state_.earlier_score;
    if (const std::optional<Outcome> outcome = position().outcome(); outcome && !is_practice()) {
        score.add(*outcome, setup().letter);
    }
    return score;
}

std::optional<Refusal> Match::play(Move move) {
    const std::optional<Refusal> refusal =
        is_computers_turn() ? Refusal::out_of_turn : state_.game.play(move);
    if (!refusal) {
        tell(MatchEvent::moved);
    }
    return refusal;
}

void Match::play_for_computer(Move move) {
    if (is_computers_turn() && !state_.game.play(move)) {
        tell(MatchEvent::moved);
    }
}

std::optional<std::size_t> Match::undo_target() const {
    for (std::size_t index = game().length(); index-- > state_.practice_from.value_or(0);) {
        if (game().mover_of(index) != computer()) {
            return index;
        }
    }
    return std::nullopt;
}

void Match::undo() {
    if (const std::optional<std::size_t> length = undo_target()) {
        state_.game.undo_to(*length);
        state_.assisted = true;
        tell(MatchEvent::undone);
    }
}

void Match::redo() {
    while (can_redo()) {
        state_.game.redo();
        tell(MatchEvent::moved);
        if (!is_computers_turn()) {
            return;
        }
    }
}

void Match::note_assistance() {
    if (!state_.assisted) {
        state_.assisted = true;
        tell(MatchEvent::assisted);
    }
}

void Match::restart() {
    state_.game = game().truncated(state_.practice_from.value_or(0));
    state_.assisted = false;
    game_seed_ = derive(game_seed_, Move::most + 1);
    tossed_ = false;
    tell(MatchEvent::restarted);
}

void Match::next_game(Mark letter) {
    state_.earlier_score = score();
    state_.setup.letter = letter;
    state_.practice_from.reset();
    state_.loaded_from.reset();
    game_seed_ = derive(game_seed_, Move::most + 1);
    const Opener alternate = game().first() == Mark::x ? Opener::o : Opener::x;
    begin(setup().computer ? setup().opener : alternate, {});
}

void Match::begin(Opener opener, const MoveList& moves) {
    state_.game = Game(setup().rules, first_mover(opener, setup().letter, game_seed_));
    for (const Move move : moves) {
        state_.game.play(move);
    }
    state_.assisted = !moves.empty();
    tossed_ = opener == Opener::toss && moves.empty();
    tell(MatchEvent::began);
}

void Match::tell(MatchEvent event) const {
    if (listener_) {
        listener_(event, *this);
    }
}

MatchState practice_from(const MatchState& original, std::size_t length) {
    MatchState practice{original.setup, original.game.truncated(length), original.earlier_score};
    const std::optional<Outcome> outcome = original.game.position().outcome();
    if (outcome && !original.practice_from) {
        practice.earlier_score.add(*outcome, original.setup.letter);
    }
    practice.practice_from = length;
    return practice;
}

} // namespace ttt
