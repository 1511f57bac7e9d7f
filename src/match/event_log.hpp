// What `--events` reports, for scripts and tests.
#pragma once

#include "referee/referee.hpp"

#include <ostream>
#include <string_view>

namespace ttt {

/// One line for each thing that happens, for bug reports and end-to-end tests.
class EventLog {
public:
    /// With no stream, nothing is written.
    explicit EventLog(std::ostream* out = nullptr) : out_(out) {}

    bool has_failed() const { return out_ != nullptr && out_->fail(); }

    /// Keeps the lines back until `release`.
    void hold() { held_.emplace(); }
    void release();

    void scene(std::string_view name);
    void window(int width, int height, bool fullscreen);
    void board(int x, int y, int size);
    void hint(Move move);
    void exercise(std::string_view kind, std::string_view id, std::string_view news);
    void say(std::string_view text);
    void share(std::string_view code);
    void room(std::string_view link);
    void presence(bool is_here);
    void connection(bool is_back);
    void game(const GameEvent& event, const Referee& referee);

private:
    void move(const Game& game, std::size_t index);
    void write(std::string_view line);

    std::ostream* out_;
    std::optional<std::vector<std::string>> held_;
};

} // namespace ttt
