// Turns, undo, and where one stored game ends and the next begins.
#include "match/referee.hpp"

#include <utility>

namespace ttt {
namespace {

/// No move's own seed is derived with this.
constexpr std::uint64_t next_game_salt = Move::most + 1;
/// Enough to answer a mistake, and over before the pause that shows it.
constexpr std::chrono::milliseconds refuting_time{150};

} // namespace

Referee::Referee(Staff staff, const Series& series, Scenario scenario)
    : staff_(std::move(staff)),
      scenario_(std::move(scenario)), record_{series, Game(series.setup.rules, Mark::x)} {
    if (auto* const distant = std::get_if<Friend>(&record_.series.setup.opponent)) {
        *distant = friend_in(record_.id, other(setup().letter));
    }
    begin(scenario_.opener.value_or(setup().opener), scenario_.moves);
}

Referee::Referee(Staff staff, const GameRecord& stored)
    : staff_(std::move(staff)), record_(stored),
      sent_moves_(setup().is_by_link() ? game().length() : 0),
      early_result_(position().outcome() ? std::nullopt : stored.result) {
    record_.status = GameStatus::open;
    if (record_.holds_score() && record_.undone.empty() && !setup().is_between_two()) {
        begin(setup().opener, {});
    } else {
        tell(GameEvent::continued);
    }
}

GameRecord Referee::record() const {
    // Undo and redo must not make two games of one.
    const bool is_repeat = std::ranges::count(earlier_endings_, MoveList(game().moves())) > 0;
    GameRecord record = record_;
    record.game = game().truncated(game().length());
    record.result = result();
    record.assisted = record.assisted || setup().has_helper(Mark::x) || setup().has_helper(Mark::o);
    return is_repeat ? record.discarded() : record;
}

GameRecord Referee::next_game() const {
    GameRecord finished = record_;
    finished.result = result();
    return finished.next_game();
}

Series Referee::series() const {
    Series series = record_.series;
    if (const std::optional<Result> ended = result(); ended && scenario_.counts) {
        series.score.add(ended->outcome, setup().letter);
    }
    return series;
}

std::optional<Result> Referee::result() const {
    return early_result_ ? early_result_ : Result::of(position());
}

std::optional<Mark> Referee::winner() const {
    const std::optional<Result> ended = result();
    return ended ? winner_of(ended->outcome) : std::nullopt;
}

bool Referee::a_person_won() const {
    const std::optional<Mark> won = winner();
    return is_solved() || (is_over() && won && setup().is_person(*won));
}

bool Referee::awaits_person() const {
    return !is_over() && !is_refuting() && setup().is_person(position().turn());
}

std::optional<Refusal> Referee::play(Move move) {
    if (!awaits_person()) {
        return is_over() ? Refusal::game_over : Refusal::out_of_turn;
    }
    const std::optional<Refusal> refusal = record_.game.play(move);
    if (!refusal) {
        note_move();
    }
    return refusal;
}

bool Referee::has_shown_refutation() const {
    const Refuted* const refuted = refutation();
    return refuted != nullptr && refuted_moves_ == refuted->line.size() &&
           (refuted_moves_ > 0 || position().outcome());
}

void Referee::prompt() {
    if (awaits_person() || result() || is_solved() || reply_.is_waiting()) {
        return;
    }
    // The seed depends on the game so far, not on how often or when the computer was asked.
    const Seed seed = derive(staff_.seed, game().length());
    const std::chrono::milliseconds time = staff_.thinker.effort().master_time;
    if (const Refuted* const refuted = refutation()) {
        if (refuted->line.empty()) {
            reply_ = staff_.thinker.ask(
                MoveRequest{position(), Level::master, seed, std::min(time, refuting_time)});
        }
    } else if (const std::optional<Level> level = setup().level()) {
        reply_ = staff_.thinker.ask(MoveRequest{position(), *level, seed, time});
    }
}

bool Referee::advance() {
    prompt();
    if (auto* const refuted = std::get_if<Refuted>(&judgement_)) {
        return advance_refutation(*refuted);
    }
    auto* const goes_on = std::get_if<GoOn>(&judgement_);
    const std::optional<Move> move = goes_on != nullptr && goes_on->reply
                                         ? std::exchange(goes_on->reply, std::nullopt)
                                         : reply_.take();
    if (move) {
        record_.game.play(*move);
        note_move();
    }
    return move.has_value();
}

bool Referee::advance_refutation(Refuted& refuted) {
    if (const std::optional<Move> reply = reply_.take()) {
        refuted.line.push_back(*reply);
    }
    if (has_shown_refutation()) {
        take_back_to(game().length() - refuted_moves_ - 1);
        return true;
    }
    if (refuted.line.empty()) {
        return false;
    }
    record_.game.play(refuted.line[refuted_moves_++]);
    tell(GameEvent::moved);
    return true;
}

void Referee::time_out() {
    early_result_ = {win_for(other(position().turn())), Ending::time};
    tell(GameEvent::timed_out);
}

bool Referee::can_undo() const {
    // Against the clock it would buy time, and a result in a match or by link stands.
    const bool result_stands = record_.series.best_of || setup().is_by_link();
    const bool is_final =
        setup().clock.count() > 0 || early_result_ || (result_stands && position().outcome());
    return scenario_.allows_undo && a_person_moved() && !is_final;
}

std::optional<std::size_t> Referee::undo_target() const {
    for (std::size_t index = game().length() - refuted_moves_; index-- > fixed_moves();) {
        if (setup().is_person(game().mover_of(index))) {
            return index;
        }
    }
    return std::nullopt;
}

void Referee::undo() {
    if (can_undo()) {
        take_back_to(undo_target().value_or(0));
    }
}

void Referee::redo() {
    while (can_redo()) {
        record_.game.redo();
        note_move();
        if (awaits_person() || is_refuting()) {
            return;
        }
    }
}

void Referee::note_assistance() {
    if (!std::exchange(record_.assisted, true)) {
        tell(GameEvent::assisted);
    }
}

void Referee::note_sharing() {
    sent_moves_ = setup().is_by_link() ? game().length() : 0;
    if (!std::exchange(record_.was_shared, true)) {
        tell(GameEvent::shared);
    }
}

void Referee::label_friend(const Friend& distant, Score score) {
    record_.series.setup.opponent = distant;
    record_.series.score = score;
    tell(GameEvent::labelled);
}

void Referee::restart() {
    leave_any_result();
    earlier_endings_.clear();
    record_.take_back_to(fixed_moves());
    record_.game = game().truncated(fixed_moves());
    record_.assisted = false;
    record_.started_at = current_date();
    staff_.seed = derive(staff_.seed, next_game_salt);
    tossed_ = false;
    tell(GameEvent::began);
}

void Referee::play_again(Mark letter) {
    if (!scenario_.counts) {
        restart();
        return;
    }
    const Opener opener = record_.series.next_opener(game().first());
    record_ = next_game();
    record_.series.setup.letter = letter;
    staff_.seed = derive(staff_.seed, next_game_salt);
    begin(opener, {});
}

void Referee::begin(Opener opener, const MoveList& moves) {
    record_.game = Game(setup().rules, record_.series.first_mover(opener, staff_.seed));
    for (const Move move : moves) {
        record_.game.play(move);
    }
    record_.assisted = !moves.empty();
    tossed_ = opener == Opener::toss && moves.empty();
    early_result_.reset();
    sent_moves_ = 0;
    earlier_endings_.clear();
    judgement_ = GoOn{};
    tell(GameEvent::began);
}

void Referee::take_back_to(std::size_t length) {
    const bool was_refuted = is_refuting();
    leave_any_result();
    record_.take_back_to(length);
    if (was_refuted) {
        record_.game = game().truncated(length);
    }
    record_.assisted = true;
    tell(GameEvent::undone);
}

/// A finished game stays as it was stored, so whatever is played from here on is another game.
void Referee::leave_any_result() {
    if (position().outcome()) {
        earlier_endings_.emplace_back(game().moves());
        record_.id = new_game_id();
        record_.undone.clear();
    }
    judgement_ = GoOn{};
    refuted_moves_ = 0;
}

void Referee::note_move() {
    if (scenario_.goal && setup().is_person(other(position().turn()))) {
        judgement_ = scenario_.goal(game());
    } else if (scenario_.goal && position().winner() == setup().letter) {
        // In misère the last move is the loser's.
        judgement_ = Solved{};
    }
    tell(GameEvent::moved);
    if (is_solved() || is_refuting()) {
        tell(is_solved() ? GameEvent::solved : GameEvent::refuted);
    }
}

void Referee::tell(GameEvent event) {
    if (event != GameEvent::assisted && event != GameEvent::shared) {
        stop_thinking();
    }
    if (staff_.listener) {
        staff_.listener(event, *this);
    }
}

} // namespace ttt
