// A sentence for each fault.
#include "text/code_words.hpp"

#include "text/position_words.hpp"

namespace ttt {

Sentence arrival_text(Arrival::Kind kind) {
    switch (kind) {
    case Arrival::Kind::own_code:
        return tr("You sent this yourself. Here is the game as it stands.");
    case Arrival::Kind::old_code:
        return tr("That code is an old one. Here is the game as it stands.");
    default: return {};
    }
}

Passage code_fault_text(const CodeFault& fault) {
    using enum CodeFault::Kind;
    if (fault.illegal) {
        const auto& [move, game] = *fault.illegal;
        Passage text = tr("Move {number} ({move}) of the code is illegal.")
                           .with("number", move.number)
                           .with("move", excerpt(move.word));
        text.add(refusal_text(move.cause, game.position()));
        return text;
    }
    if (fault.fen) {
        Passage text = tr("That FEN is not a valid position.");
        text.add(position_fault_text(*fault.fen));
        return text;
    }
    switch (fault.kind) {
    case text_too_long: return tr("That is over 64 KiB, which is far too long for a game code.");
    case unknown_rules:
        return tr("The code names the rule set \"{name}\", which is none of {names}.")
            .with("name", excerpt(fault.word))
            .with("names", listed_names<RuleSet>());
    case unknown_opener:
        return tr("The code says that \"{name}\" opens. That must be x or o.")
            .with("name", excerpt(fault.word));
    case too_many_moves: return tr("The code is too long: no game has so many moves.");
    case cut_short: return tr("The code is cut short: in Ultimate each move is two digits.");
    case shortened: return tr("The code ends in \"…\", so part of it may be missing.");
    case split: return tr("More digits follow the code. If they are moves, take out the spaces.");
    case altered: return tr("The code is cut short or has been changed. Ask for it again.");
    case room_cut_short: return tr("The link is cut short. Ask for it again.");
    case no_address:
        return tr("That link does not start with a plain web address. Ask for it again.");
    case different_games: return tr("That has the codes of different games. Open one at a time.");
    default:
        // TRANSLATORS: The example stays as it is.
        return tr("There is no game code in that. One looks like classic-x-519.");
    }
}

} // namespace ttt
