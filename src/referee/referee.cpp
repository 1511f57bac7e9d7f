// Turns, the clock, undo, and where one stored game ends and the next begins.
#include "referee/referee.hpp"

#include <algorithm>
#include <cmath>

namespace ttt {
namespace {

/// No move's own seed is derived with this.
constexpr std::uint64_t next_game_salt = Move::most + 1;

} // namespace

Referee::Referee(Seed seed, const Series& series, Scenario scenario)
    : seed_(seed),
      scenario_(std::move(scenario)), record_{series, Game(series.setup.rules, Mark::x)} {
    if (auto* const distant = std::get_if<Friend>(&record_.series.setup.opponent)) {
        *distant = friend_in(record_.id, other(setup().letter));
    }
    begin(scenario_.opener.value_or(setup().opener), scenario_.moves);
}

Referee::Referee(Seed seed, const GameRecord& stored, const Games& others)
    : seed_(seed), record_(stored),
      early_result_(position().outcome() && !setup().is_in_room ? std::nullopt : stored.result) {
    record_.status = GameStatus::open;
    if (setup().is_by_code()) {
        sent_moves_ = game().length();
        record_.series.score = score_with_friend(stored, others);
    }
    if (record_.holds_score() && record_.undone.empty() && !setup().is_between_two()) {
        begin(setup().opener, {});
    } else {
        report_position(GameEvent::Kind::continued);
    }
}

Referee::Referee(Seed seed, const Arrival& arrival, const Games& others)
    : Referee(seed, arrival.record, others) {
    if (arrival.kind == Arrival::Kind::news) {
        replaced_ = arrival.replaced;
        events_.front().kind = GameEvent::Kind::arrived;
    }
}

bool Referee::can(const GameCommand& command) const {
    return std::visit([this](const auto& one) { return this->allows(one); }, command);
}

bool Referee::apply(const GameCommand& command) {
    if (!can(command)) {
        return false;
    }
    std::visit([this](const auto& one) { this->obey(one); }, command);
    return true;
}

std::optional<Refusal> Referee::refusal(Move move) const {
    if (!awaits_person()) {
        return is_over() ? Refusal::game_over : Refusal::out_of_turn;
    }
    return position().refusal(move);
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
    return early_result_ || setup().is_in_room ? early_result_ : Result::of(position());
}

std::optional<Mark> Referee::winner() const {
    const std::optional<Result> ended = result();
    return ended ? winner_of(ended->outcome) : std::nullopt;
}

bool Referee::is_over() const {
    return is_solved() || (result() && !is_refuting() && !awaits_judgement_);
}

bool Referee::a_person_won() const {
    const std::optional<Mark> won = winner();
    return is_solved() || (is_over() && won && setup().is_person(*won));
}

std::optional<ClockTime> Referee::time_left() const {
    const bool runs =
        setup().clock.count() > 0 && game().length() > 0 &&
        (setup().is_in_room ? !is_over() && !position().outcome() && !is_paused_ : awaits_person());
    return runs ? std::optional(time_left_) : std::nullopt;
}

bool Referee::awaits_person() const {
    return !is_over() && !is_refuting() && !awaits_judgement_ &&
           setup().is_person(position().turn());
}

std::optional<Move> Referee::scripted_reply() const {
    if (const Refuted* const refuted = refutation()) {
        return refuted_moves_ < refuted->line.size() ? std::optional(refuted->line[refuted_moves_])
                                                     : std::nullopt;
    }
    const auto* const goes_on = std::get_if<GoOn>(&judgement_);
    return goes_on == nullptr ? std::nullopt : goes_on->reply;
}

std::optional<std::size_t> Referee::undo_target() const {
    for (std::size_t index = game().length() - refuted_moves_; index-- > fixed_moves();) {
        if (setup().is_person(game().mover_of(index))) {
            return index;
        }
    }
    return std::nullopt;
}

bool Referee::allows(const command::Reply& reply) const {
    return !awaits_person() && !is_over() && !awaits_judgement_ && !allows(command::Retry{}) &&
           !setup().is_in_room && !position().refusal(reply.move);
}

bool Referee::allows(command::Retry /*retry*/) const {
    return is_refuting() && !scripted_reply() && (refuted_moves_ > 0 || position().outcome());
}

bool Referee::allows(command::Undo /*undo*/) const {
    // Against the clock it would buy time, and a result in a match or by link stands.
    const bool result_stands = record_.series.best_of || setup().is_by_link();
    const bool is_final =
        setup().clock.count() > 0 || early_result_ || (result_stands && position().outcome());
    return scenario_.allows_undo && !setup().is_in_room && a_person_moved() && !is_final;
}

void Referee::obey(const command::Play& play) {
    record_.game.play(play.move);
    note_move();
}

void Referee::obey(const command::Reply& reply) {
    record_.game.play(reply.move);
    if (is_refuting()) {
        ++refuted_moves_;
        report_position(GameEvent::Kind::moved);
        return;
    }
    judgement_ = GoOn{};
    note_move();
    // In misère the last move is the loser's.
    if (scenario_.is_judged && position().winner() == setup().letter) {
        obey(command::Judge{Solved{}});
    }
}

void Referee::obey(const command::Judge& judge) {
    awaits_judgement_ = false;
    judgement_ = judge.judgement;
    if (const auto* const goes_on = std::get_if<GoOn>(&judgement_)) {
        best_next_ = goes_on->best_next;
    } else {
        report(is_solved() ? GameEvent::Kind::solved : GameEvent::Kind::refuted);
    }
}

void Referee::obey(command::Retry /*retry*/) {
    take_back_to(game().length() - refuted_moves_ - 1);
}

void Referee::obey(command::Undo /*undo*/) {
    take_back_to(undo_target().value_or(0));
}

void Referee::obey(command::Redo redo) {
    do {
        record_.game.redo();
        note_move();
    } while (allows(redo) && !awaits_person() && !awaits_judgement_);
}

void Referee::obey(command::Restart /*restart*/) {
    leave_any_result();
    earlier_endings_.clear();
    record_.take_back_to(fixed_moves());
    record_.game = game().truncated(fixed_moves());
    record_.assisted = false;
    record_.started_at = current_date();
    seed_ = derive(seed_, next_game_salt);
    tossed_ = false;
    best_next_.reset();
    report_position(GameEvent::Kind::began);
}

void Referee::obey(command::Rematch rematch) {
    if (!scenario_.counts) {
        obey(command::Restart{});
        return;
    }
    const Opener opener = record_.series.next_opener(game().first());
    record_ = next_game();
    record_.series.setup.letter = rematch.letter.value_or(setup().letter);
    seed_ = derive(seed_, next_game_salt);
    begin(opener, {});
}

void Referee::obey(command::Resign resign) {
    end_early({win_for(other(resign.by.value_or(record_.resigner()))), Ending::resignation});
}

void Referee::obey(command::TakeBack back) {
    take_back_to(game().length_before_last(back.whose).value_or(0));
    record_.game = game().truncated(game().length());
}

void Referee::obey(const command::Follow& follow) {
    const Game before = game();
    const Game& after = follow.record.game;
    const bool is_same_game = follow.record.id == record_.id && before.first() == after.first();
    const bool is_same_end = is_same_game && before == after && result() == follow.record.result;
    record_ = follow.record;
    early_result_ = follow.record.result;
    time_left_ = follow.time_left.value_or(setup().clock);
    is_paused_ = !follow.time_left;
    if (is_same_game) {
        const auto parting = std::ranges::mismatch(before.moves(), after.moves()).in2;
        auto length = static_cast<std::size_t>(parting - after.moves().begin());
        if (length < before.length()) {
            events_.push_back({GameEvent::Kind::undone, length});
        }
        while (length++ < after.length()) {
            events_.push_back({GameEvent::Kind::moved, length});
        }
    } else {
        report(GameEvent::Kind::began);
    }
    if (result() && !is_same_end) {
        report(GameEvent::Kind::ended);
    }
}

void Referee::obey(command::Discard /*discard*/) {
    record_.status = GameStatus::discarded;
    report(GameEvent::Kind::noted);
}

void Referee::obey(command::AskCoach /*ask*/) {
    if (!std::exchange(record_.assisted, true)) {
        report(GameEvent::Kind::noted);
    }
}

void Referee::obey(command::Share share) {
    // In any other game the code can be read off the screen, and a reply must find the game.
    if (setup().is_in_room || (setup().is_by_link() && !share.is_sent)) {
        return;
    }
    sent_moves_ = setup().is_by_link() ? game().length() : 0;
    if (!std::exchange(record_.was_shared, true)) {
        report(GameEvent::Kind::noted);
    }
}

void Referee::obey(const command::NameFriend& name) {
    record_.series.setup.opponent = name.named;
    record_.series.score = name.score;
    report(GameEvent::Kind::noted);
}

void Referee::obey(command::Time time) {
    const ClockTime elapsed = time.now - std::exchange(now_, time.now).value_or(time.now);
    if (is_paused_ || !time_left()) {
        return;
    }
    const ClockTime before = std::exchange(time_left_, std::max(time_left_ - elapsed, {}));
    if (time_left_ == ClockTime(0) && !setup().is_in_room) {
        end_early({win_for(other(position().turn())), Ending::time});
    } else if (std::ceil(before.count()) != std::ceil(time_left_.count())) {
        report(GameEvent::Kind::clock_ticked);
    }
}

void Referee::begin(Opener opener, const MoveList& moves) {
    record_.game = Game(scenario_.start.value_or(
        Position(setup().rules, record_.series.first_mover(opener, seed_))));
    for (const Move move : moves) {
        record_.game.play(move);
    }
    record_.assisted = !moves.empty();
    tossed_ = opener == Opener::toss && moves.empty();
    early_result_.reset();
    sent_moves_ = 0;
    earlier_endings_.clear();
    report_position(GameEvent::Kind::began);
}

void Referee::take_back_to(std::size_t length) {
    const bool was_refuted = is_refuting();
    leave_any_result();
    record_.take_back_to(length);
    if (was_refuted) {
        record_.game = game().truncated(length);
    }
    record_.assisted = true;
    report_position(GameEvent::Kind::undone);
}

/// A finished game stays as it was stored, so whatever is played from here on is another game.
void Referee::leave_any_result() {
    if (result()) {
        earlier_endings_.emplace_back(game().moves());
        record_.id = new_game_id();
        record_.undone.clear();
    }
    early_result_.reset();
    judgement_ = GoOn{};
    awaits_judgement_ = false;
    refuted_moves_ = 0;
}

void Referee::note_move() {
    awaits_judgement_ = scenario_.is_judged && setup().is_person(other(position().turn()));
    report_position(GameEvent::Kind::moved);
}

void Referee::end_early(Result result) {
    early_result_ = result;
    report(GameEvent::Kind::noted);
    report(GameEvent::Kind::ended);
}

void Referee::report_position(GameEvent::Kind kind) {
    time_left_ = setup().clock;
    report(kind);
    if (result()) {
        report(GameEvent::Kind::ended);
    }
}

} // namespace ttt
