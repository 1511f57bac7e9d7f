// Plays, undoes and redoes moves.
#include "rules/game.hpp"

namespace ttt {

std::optional<Move> Game::last_move() const {
    return length_ == 0 ? std::nullopt : std::optional(line_[length_ - 1]);
}

Game Game::truncated(std::size_t length) const {
    Game game = *this;
    game.undo_to(length);
    game.line_.keep_first(length);
    return game;
}

bool Game::leads_to(const Game& later) const {
    return start_ == later.start_ && length_ <= later.length_ &&
           std::ranges::equal(moves(), later.moves().first(length_));
}

std::optional<Refusal> Game::play(Move move) {
    if (const std::optional<Refusal> refusal = position_.refusal(move)) {
        return refusal;
    }
    line_.keep_first(length_);
    line_.push_back(move);
    redo();
    return std::nullopt;
}

void Game::undo_to(std::size_t length) {
    assert(length <= length_);
    // Replaying is quick, and spares each rule set from knowing how to take a move back.
    position_ = start_;
    length_ = 0;
    while (length_ < length) {
        redo();
    }
}

void Game::redo() {
    assert(can_redo());
    position_.play(line_[length_++]);
}

} // namespace ttt
