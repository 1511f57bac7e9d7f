// A name for each meaning.
#include "text/control_words.hpp"

#include "base/enums.hpp"

namespace ttt {
namespace {

Sentence name_for(Command command) {
    switch (command) {
    // TRANSLATORS: What a key does, in the list where keys are changed.
    case Command::confirm: return tr("Select");
    case Command::back: return tr("Back");
    case Command::undo: return tr("Undo");
    case Command::redo: return tr("Redo");
    case Command::hint: return tr("Hint");
    case Command::lessons: return tr("Lessons");
    case Command::next_item: return tr("Next button");
    case Command::previous_item: return tr("Previous button");
    case Command::next_page: return tr("Next");
    case Command::previous_page: return tr("Previous");
    case Command::letter_x: return tr("Play as X");
    case Command::letter_o: return tr("Play as O");
    case Command::paste: return tr("Paste a code");
    case Command::erase: return tr("Erase");
    case Command::fullscreen: return tr("Fullscreen");
    case Command::speech: return tr("Speech");
    case Command::read_out: return tr("Read the board");
    case Command::repeat: return tr("Say it again");
    case Command::mute: break;
    }
    return tr("Mute");
}

} // namespace

Message meaning_text(const Meaning& meaning) {
    constexpr std::array ways{tr("Move up"), tr("Move down"), tr("Move left"), tr("Move right")};
    if (const auto* direction = std::get_if<Direction>(&meaning)) {
        return ways.at(index_of(*direction));
    }
    if (const auto* digit = std::get_if<Digit>(&meaning)) {
        return tr("Cell {number}").with("number", digit->value);
    }
    return name_for(std::get<Command>(meaning));
}

} // namespace ttt
