#include "match/event_log.hpp"

#include "rules/notation.hpp"

#include <fmt/core.h>

namespace ttt {

void EventLog::scene(std::string_view name) {
    write(fmt::format("scene {}", name));
}

void EventLog::window(int width, int height, bool fullscreen) {
    write(fmt::format("window {} {} {}", width, height, fullscreen ? "fullscreen" : "windowed"));
}

void EventLog::board(int x, int y, int size) {
    write(fmt::format("board {} {} {}", x, y, size));
}

void EventLog::hint(Move move) {
    write(fmt::format("hint {}", to_digits(move)));
}

void EventLog::match(MatchEvent event, const Match& match) {
    const Game& game = match.game();
    switch (event) {
    case MatchEvent::began:
    case MatchEvent::restarted:
        write(fmt::format("game {} {}", name_of(game.rules()), letter_of(game.first())));
        for (std::size_t index = 0; index < game.length(); ++index) {
            move(game, index);
        }
        break;
    case MatchEvent::moved: move(game, game.length() - 1); break;
    case MatchEvent::undone: write(fmt::format("undo {}", game.length())); break;
    case MatchEvent::assisted: return;
    }
    if (const std::optional<Outcome> outcome = game.position().outcome()) {
        write(fmt::format("result {}", name_of(*outcome)));
    }
}

void EventLog::move(const Game& game, std::size_t index) {
    write(
        fmt::format("move {} {}", letter_of(game.mover_of(index)), to_digits(game.moves()[index])));
}

void EventLog::write(std::string_view line) {
    if (out_ != nullptr) {
        *out_ << line << '\n' << std::flush;
    }
}

} // namespace ttt
