#include "shell/table.hpp"

namespace ttt {

using namespace std::chrono_literals;

Table::Table(Context& context, Match match) : context_(context), match_(std::move(match)) {
    begin();
}

std::optional<Refusal> Table::play(Move move) {
    const std::optional<Refusal> refusal = match_.play(move);
    if (refusal) {
        motion_.shake(move, context_.timeline);
        context_.play(Cue::refused);
    } else {
        context_.feedback.rumble = Rumble::move;
        moved();
    }
    return refusal;
}

void Table::play_for_computer(Move move) {
    match_.play_for_computer(move);
    moved();
}

bool Table::undo() {
    const bool possible = match_.can_undo();
    context_.play(possible ? Cue::menu : Cue::refused, -4);
    if (possible) {
        match_.undo();
        show();
    }
    return possible;
}

bool Table::redo() {
    if (!match_.can_redo()) {
        context_.play(Cue::refused, -4);
        return false;
    }
    match_.redo();
    moved();
    return true;
}

void Table::restart() {
    match_.restart();
    begin();
}

void Table::next_game() {
    match_.next_game(match_.setup().letter);
    begin();
}

void Table::begin() {
    show();
    if (match_.was_tossed()) {
        toss_ = context_.timeline.animate(1100ms);
    }
}

void Table::moved() {
    show();
    const Cell cell = match_.game().moves().back().cell();
    context_.play(match_.position().turn() == Mark::o ? Cue::x : Cue::o,
                  cell.digit() - centre.digit());
    if (const std::optional<Outcome> outcome = match_.position().outcome()) {
        const bool won = match_.a_person_won();
        context_.play(won ? Cue::win : outcome == Outcome::draw ? Cue::draw : Cue::loss);
        if (won) {
            context_.feedback.rumble = Rumble::win;
        }
    }
}

void Table::show() {
    toss_ = {};
    motion_.show(match_.position(), context_.timeline);
}

} // namespace ttt
