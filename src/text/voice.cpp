// The names of sides and cells.
#include "text/voice.hpp"

#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {

/// Without O and X, which are the players. No comment names nearly so many cells.
constexpr std::string_view letters = "ABCDEFGHIJKLMNPQRSTUVWYZ";
constexpr std::string_view letters_beside_pad = "CDEFGHIJKMNPQSTUVWZ";
constexpr std::size_t most_skipped = 4;

Voice Voice::of(const Setup& setup) {
    const std::optional<Level> level = setup.level();
    return {setup.lone_player(), level ? names::levels[*level] : Sentence{}};
}

Sentence Voice::name_of(Mark mark) const {
    if (you && mark != you && !opponent.empty()) {
        return opponent;
    }
    return {mark == Mark::x ? "X" : "O"};
}

Callouts::Callouts(const Position& position, const Voice& voice, Move move, const MoveList& spots)
    : keypad_(voice.keypad),
      forced_board_(voice.omits_forced_board ? position.forced_board() : std::nullopt),
      letters_((voice.has_pad ? letters_beside_pad : letters)
                   .substr(std::min(voice.letters_taken, most_skipped))) {
    add(move);
    for (const Move spot : spots) {
        add(spot);
    }
}

void Callouts::add(Move place) {
    if (!places_.contains(place)) {
        places_.push_back(place);
    }
}

std::string Callouts::name_of(Move place) const {
    if (!keypad_) {
        const auto order =
            static_cast<std::size_t>(std::ranges::find(places_, place) - places_.begin());
        return {letters_[order % letters_.size()]};
    }
    const bool needs_board = place.is_nested() && place.board() != forced_board_;
    const int board = needs_board ? keypad_->digit(place.board()) : 0;
    return std::to_string(10 * board + keypad_->digit(place.cell()));
}

std::string Callouts::any_of(const MoveList& places) const {
    std::array<std::string, Move::most> names;
    const std::span listed = std::span(names).first(places.size());
    std::ranges::transform(places, listed.begin(), [this](Move place) { return name_of(place); });
    std::ranges::sort(listed);
    std::string list;
    for (const std::string& name : listed) {
        const Sentence joined =
            &name == &listed.back() ? tr("{list} or {cell}") : tr("{list}, {cell}");
        list = list.empty() ? name : to_text(joined.with("list", list).with("cell", name));
    }
    return list;
}

} // namespace ttt
