// All the rules of play, the same under the window and the terminal.
#pragma once

#include "referee/commands.hpp"
#include "referee/link.hpp"

#include <utility>

namespace ttt {

/// Owns a game, its series and its clock. Commands go in and events come out. It never waits or
/// searches, and reads no clock of its own, so the same commands always give the same game.
class Referee {
public:
    Referee(Seed seed, const Series& series, Scenario scenario = {});
    /// The score against a friend is counted from the `others` that are stored.
    Referee(Seed seed, const GameRecord& stored, const Games& others = {});
    Referee(Seed seed, const Arrival& arrival, const Games& others);

    bool can(const GameCommand& command) const;
    /// Does nothing, and returns false, if it is not allowed.
    bool apply(const GameCommand& command);
    /// Why a person here may not make that move, if they may not.
    std::optional<Refusal> refusal(Move move) const;
    /// What has happened since the last call.
    GameEvents take_events() { return std::exchange(events_, {}); }

    const Scenario& scenario() const { return scenario_; }
    const Setup& setup() const { return record_.setup(); }
    const Game& game() const { return record_.game; }
    const Position& position() const { return game().position(); }
    /// Depends on the game so far, and not on how often or when it is asked for.
    Seed seed_for_move() const { return derive(seed_, game().length()); }
    /// What should be stored now.
    GameRecord record() const;
    /// The stored game that an arrival has taken the place of.
    const std::optional<GameRecord>& replaced() const { return replaced_; }
    /// Once it is over: the empty board that the score goes on with.
    GameRecord next_game() const;

    /// With this game if it is over, so that undoing its end takes it off the score.
    Series series() const;
    Score score() const { return series().score; }
    Score score_before() const { return record_.series.score; }
    /// Nothing while the game is on.
    std::optional<Result> result() const;
    std::optional<Mark> winner() const;
    /// Whether a coin chose the opener of this game.
    bool was_tossed() const { return tossed_; }
    bool is_over() const;
    bool a_person_won() const;
    bool a_person_moved() const { return undo_target().has_value(); }
    /// For this move. Nothing while nobody is on the clock.
    std::optional<ClockTime> time_left() const;
    /// The coach stays out of a game against a friend.
    bool allows_coach() const { return !is_shared(); }

    // While the game is on, it waits for one of these, or else for a `Reply` or a `Retry`.
    bool awaits_person() const;
    bool awaits_friend() const { return !is_over() && !awaits_person() && is_shared(); }
    bool awaits_judgement() const { return awaits_judgement_; }

    // For puzzles and lessons.
    bool is_solved() const { return std::holds_alternative<Solved>(judgement_); }
    /// Null unless a wrong move is being answered.
    const Refuted* refutation() const { return std::get_if<Refuted>(&judgement_); }
    bool is_refuting() const { return refutation() != nullptr; }
    /// The reply that the last judgement gave, if it is yet to be played.
    std::optional<Move> scripted_reply() const;
    std::optional<Move> best_next() const { return best_next_; }

private:
    bool allows(const command::Play& play) const { return !refusal(play.move); }
    bool allows(const command::Reply& reply) const;
    bool allows(const command::Judge& /*judge*/) const { return awaits_judgement_; }
    bool allows(command::Retry retry) const;
    bool allows(command::Undo undo) const;
    bool allows(command::Redo /*redo*/) const { return game().can_redo() && !early_result_; }
    bool allows(command::Restart /*restart*/) const { return !is_shared(); }
    bool allows(command::Rematch /*rematch*/) const { return is_over() && !setup().is_in_room; }
    bool allows(command::Resign /*resign*/) const { return is_ours_to_end(); }
    bool allows(command::AgreeDraw /*agree*/) const {
        return is_ours_to_end() && setup().is_between_two();
    }
    bool allows(command::TakeBack back) const {
        return allows(command::AgreeDraw{}) && game().length_before_last(back.whose);
    }
    bool allows(const command::Follow& /*follow*/) const { return setup().is_in_room; }
    bool allows(command::Discard /*discard*/) const { return scenario_.counts && !is_over(); }
    bool allows(command::AskCoach /*ask*/) const { return awaits_person() && allows_coach(); }
    bool allows(command::Share /*share*/) const {
        return !game().is_composed() && (is_over() || !setup().is_in_room);
    }
    bool allows(const command::NameFriend& /*name*/) const { return setup().is_by_code(); }
    bool allows(command::Time time) const { return !now_ || time.now >= *now_; }
    bool allows(command::Pause /*pause*/) const { return !setup().is_in_room; }

    void obey(const command::Play& play);
    void obey(const command::Reply& reply);
    void obey(const command::Judge& judge);
    void obey(command::Retry retry);
    void obey(command::Undo undo);
    void obey(command::Redo redo);
    void obey(command::Restart restart);
    void obey(command::Rematch rematch);
    void obey(command::Resign resign);
    void obey(command::AgreeDraw /*agree*/) { end_early({Outcome::draw, Ending::agreement}); }
    void obey(command::TakeBack back);
    void obey(const command::Follow& follow);
    void obey(command::Discard discard);
    void obey(command::AskCoach ask);
    void obey(command::Share share);
    void obey(const command::NameFriend& name);
    void obey(command::Time time);
    void obey(command::Pause pause) { is_paused_ = pause.is_paused; }

    /// Its moves are someone else's too, who is not here.
    bool is_shared() const { return setup().is_by_link() || setup().is_in_room; }
    bool is_ours_to_end() const { return scenario_.counts && !is_over() && !setup().is_in_room; }
    void begin(Opener opener, const MoveList& moves);
    void take_back_to(std::size_t length);
    void leave_any_result();
    void note_move();
    void end_early(Result result);
    void report(GameEvent::Kind kind) { events_.push_back({kind, game().length()}); }
    /// For a change on the board, which also gives the next move its whole time.
    void report_position(GameEvent::Kind kind);
    /// Those at the start that cannot be taken back.
    std::size_t fixed_moves() const {
        return scenario_.counts ? sent_moves_ : scenario_.moves.size();
    }
    std::optional<std::size_t> undo_target() const;

    Seed seed_;
    Scenario scenario_;
    GameRecord record_;
    std::optional<GameRecord> replaced_;
    GameEvents events_;
    /// The endings of this game that were undone. Each is stored already.
    std::vector<MoveList> earlier_endings_;
    /// By link: the moves that the friend may have seen.
    std::size_t sent_moves_ = 0;
    /// One that the board does not show. In a room, any that the server has given.
    std::optional<Result> early_result_;
    bool tossed_ = false;

    std::optional<ClockTime> now_;
    ClockTime time_left_{0};
    bool is_paused_ = false;

    Judgement judgement_;
    bool awaits_judgement_ = false;
    /// How many moves of a refutation have been played.
    std::size_t refuted_moves_ = 0;
    std::optional<Move> best_next_;
};

} // namespace ttt
