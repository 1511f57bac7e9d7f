// The lines of the event log.
#include "match/event_log.hpp"

#include "rules/notation.hpp"

#include <fmt/core.h>

#include <utility>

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

void EventLog::exercise(std::string_view kind, std::string_view id, std::string_view news) {
    write(fmt::format("{} {} {}", kind, id, news));
}

void EventLog::say(std::string_view text) {
    write(fmt::format("say {}", text));
}

void EventLog::share(std::string_view code) {
    write(fmt::format("share {}", code));
}

void EventLog::room(std::string_view link) {
    write(fmt::format("room {}", link));
}

void EventLog::presence(bool is_here) {
    write(is_here ? "friend here" : "friend away");
}

void EventLog::connection(bool is_back) {
    write(is_back ? "connection back" : "connection lost");
}

void EventLog::game(const GameEvent& event, const Referee& referee) {
    using enum GameEvent::Kind;
    const Game& game = referee.game();
    if (event.kind == began || event.kind == continued || event.kind == arrived) {
        write(fmt::format("game {} {}", name_of(game.rules()), letter_of(game.first())));
        for (std::size_t index = 0; index < event.length; ++index) {
            move(game, index);
        }
    } else if (event.kind == moved) {
        move(game, event.length - 1);
    } else if (event.kind == undone) {
        write(fmt::format("undo {}", event.length));
    } else if (const std::optional<Result> result = referee.result();
               result && event.kind == ended) {
        write(fmt::format("result {}", name_of(result->outcome)));
        if (const std::optional<Outcome> outcome = referee.series().match_outcome()) {
            write(fmt::format("match {}", name_of(*outcome)));
        }
    }
}

void EventLog::move(const Game& game, std::size_t index) {
    write(
        fmt::format("move {} {}", letter_of(game.mover_of(index)), to_digits(game.moves()[index])));
}

void EventLog::release() {
    for (const std::string& line :
         std::exchange(held_, std::nullopt).value_or(std::vector<std::string>())) {
        write(line);
    }
}

void EventLog::write(std::string_view line) {
    if (held_) {
        held_->emplace_back(line);
    } else if (out_ != nullptr) {
        *out_ << line << '\n' << std::flush;
    }
}

} // namespace ttt
