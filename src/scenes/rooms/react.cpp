// The few things that can be said to a friend.
#include "scenes/rooms/rooms.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

class ReactScene final : public Scene {
public:
    ReactScene(Context& context, SharedGame game)
        : Scene(context, "react", tr("React"),
                {"emote", index_of(game->referee().is_over() ? Emote::good_game : Emote::hello)}),
          game_(std::move(game)) {}

    View view() override {
        const View all = grid(2);
        for (const Emote emote : every<Emote>()) {
            all.add(button({"emote", index_of(emote)}, emote_words[emote], [this, emote] {
                game_->visit()->react(emote);
                context_.close();
            }));
        }
        const Referee& referee = game_->referee();
        return with_board(headline(title()), all,
                          board_picture(referee.position(), referee.game().last_move()));
    }

private:
    SharedGame game_;
};

} // namespace

ScenePointer react_scene(Context& context, SharedGame game) {
    return std::make_shared<ReactScene>(context, std::move(game));
}

} // namespace ttt
