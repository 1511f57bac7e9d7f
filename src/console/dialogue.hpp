// Questions and answers in a terminal, one whole line at a time.
#pragma once

#include "console/terminal_game.hpp"
#include "match/table.hpp"

namespace ttt {

class Dialogue {
public:
    Dialogue(Streams streams, Store& store) : streams_(std::move(streams)), store_(store) {}

    /// What "help" is answered with from now on.
    void explain(RuleSet rules, const Passage& commands);

    /// The answer in lower case; nothing if the player quits or either stream ends.
    /// It is empty if the `deadline` comes first.
    std::optional<std::string> ask(const Passage& question, std::optional<ClockTime> deadline = {});
    /// The same, and it keeps the table's clock up to date.
    std::optional<std::string> ask_for_move(Table& table);

    struct Heard {
        /// In lower case. Nothing if none came in time, or if it has been dealt with, as help is.
        std::optional<std::string> line{};
        /// With a line, by "quit".
        bool has_ended = false;
        bool is_too_late = false;
    };
    /// Waits for one line, without asking for it.
    Heard hear(std::optional<ClockTime> patience);

    /// Both tell why not, if the answer is no move that can be played.
    std::optional<Move> move_in(const std::string& answer, const Referee& referee);
    void play(const std::string& answer, Table& table);

    void tell(const Passage& passage);
    void show(const Position& position);
    ClockTime now() const { return streams_.now(); }
    bool is_typed() const { return streams_.is_typed; }
    bool is_interrupted() const { return streams_.is_interrupted() || !streams_.out; }
    BoardStyle board_style() const { return streams_.board_style; }
    std::ostream& out() const { return streams_.out; }

private:
    void tell_notices();

    Streams streams_;
    Store& store_;
    Passage help_;
    std::optional<Position> shown_;
};

Message question_for(const Position& position);
bool means_yes(const std::optional<std::string>& answer);

} // namespace ttt
