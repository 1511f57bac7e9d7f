// The one turn loop, under the window and the terminal alike.
#pragma once

#include "coach/thinker.hpp"
#include "match/game_record.hpp"
#include "match/scenario.hpp"

namespace ttt {

enum class GameEvent : std::uint8_t {
    /// A new game, or the same one from the start. It may come with moves already made.
    began,
    /// A stored game was taken up.
    continued,
    moved,
    undone,
    timed_out,
    assisted,
    shared,
    /// The friend has been given a name.
    labelled,
    /// The scenario's goal has judged the move just told of.
    refuted,
    solved,
};

/// Owns the game, asks whoever is to move, and tells its listener of every change. Front ends watch
/// it, and pass on what people do.
class Referee {
public:
    using Listener = std::function<void(GameEvent, const Referee&)>;

    struct Staff {
        Thinker& thinker;
        Seed seed;
        Listener listener{};
    };

    Referee(Staff staff, const Series& series, Scenario scenario = {});
    Referee(Staff staff, const GameRecord& stored);

    const Scenario& scenario() const { return scenario_; }
    const Setup& setup() const { return record_.setup(); }
    const Game& game() const { return record_.game; }
    const Position& position() const { return game().position(); }
    /// What should be stored now.
    GameRecord record() const;
    /// Once it is over: the empty board that the score goes on with.
    GameRecord next_game() const;
    /// With this game if it is over, so that undoing its end takes it off the score.
    Score score() const { return series().score; }

    /// The same for the whole series.
    Series series() const;
    /// Nothing while the game is on.
    std::optional<Result> result() const;
    std::optional<Mark> winner() const;
    /// Whether a coin chose the opener of this game.
    bool was_tossed() const { return tossed_; }
    bool is_solved() const { return std::holds_alternative<Solved>(judgement_); }
    bool is_refuting() const { return refutation() != nullptr; }
    /// Null unless a move is being refuted.
    const Refuted* refutation() const { return std::get_if<Refuted>(&judgement_); }
    /// Whether the next step takes the refuted move back.
    bool has_shown_refutation() const;
    bool is_over() const { return is_solved() || (result() && !is_refuting()); }
    bool a_person_won() const;
    bool a_person_moved() const { return undo_target().has_value(); }

    /// While the game is on, the next step is either a person's `play` or the referee's `advance`.
    bool awaits_person() const;
    /// Or neither, since the next move is to come by link.
    bool awaits_friend() const { return !is_over() && !awaits_person() && setup().is_by_link(); }
    /// A refused move changes nothing.
    std::optional<Refusal> play(Move move);
    /// Sets the seat that is to move thinking, unless it is already.
    void prompt();
    /// Takes the step if it is ready, and never waits. Returns whether it did.
    bool advance();
    /// Whoever is to move loses.
    void time_out();
    void stop_thinking() { reply_ = {}; }

    /// Against the computer, both go on to the player's own turn.
    bool can_undo() const;
    bool can_redo() const { return game().can_redo(); }
    void undo();
    void redo();

    /// The coach stays out of a game by link.
    bool can_hint() const { return awaits_person() && !setup().is_by_link(); }
    void note_assistance();
    void note_sharing();
    /// `score` is from the other games with them.
    void label_friend(const Friend& distant, Score score);

    void restart();
    /// The player may change letter between games; the score stays with the person.
    void play_again(Mark letter);

private:
    void begin(Opener opener, const MoveList& moves);
    void take_back_to(std::size_t length);
    void leave_any_result();
    void note_move();
    bool advance_refutation(Refuted& refuted);
    void tell(GameEvent event);
    std::size_t fixed_moves() const {
        return scenario_.counts ? sent_moves_ : scenario_.moves.size();
    }
    std::optional<std::size_t> undo_target() const;

    Staff staff_;
    Scenario scenario_;
    GameRecord record_;
    Judgement judgement_;
    /// How many moves of a refutation have been played.
    std::size_t refuted_moves_ = 0;
    /// The endings of this game that were undone. Each is stored already.
    std::vector<MoveList> earlier_endings_;
    Pending<Move> reply_;
    /// By link: the moves that the friend may have seen.
    std::size_t sent_moves_ = 0;
    /// By resignation or on time.
    std::optional<Result> early_result_;
    bool tossed_ = false;
};

} // namespace ttt
