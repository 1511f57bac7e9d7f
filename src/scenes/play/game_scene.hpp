// What the screens round one game have in common.
#pragma once

#include "scenes/play/board_controls.hpp"
#include "scenes/scenes.hpp"

namespace ttt {

class GameScene : public Scene {
public:
    GameScene(Context& context, SharedGame game, std::string_view name, Message title = {})
        : Scene(context, name, std::move(title)), game_(std::move(game)) {}

    std::vector<Message> read_out() const override { return game_->in_words(); }

protected:
    const Referee& referee() const { return game_->referee(); }
    const Position& position() const { return referee().position(); }
    View picture() const { return board_picture(position(), referee().game().last_move()); }
    void share() { context_.open(share_scene(context_, game_)); }

    SharedGame game_;
};

/// One whose board is played on.
class BoardScene : public GameScene {
public:
    using GameScene::GameScene;

    Staging staging() const override { return {game_->host(), true}; }
    bool shows_game() const override { return true; }
    bool is_busy() const override { return game_->is_busy(); }

protected:
    Prompt pause_prompt() {
        const auto pause = [this] {
            if (!controls_.go_back()) {
                context_.open(pause_scene(context_, game_));
            }
        };
        return {Command::back, controls_.has_pick() ? tr("Back") : tr("Pause"), Prompt::Use::button,
                Image{Sprite::pause}, pause};
    }

    BoardControls controls_{context_, focus_, *game_};
};

} // namespace ttt
