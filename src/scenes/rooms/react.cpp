// The few things that can be said to a friend.
#include "scenes/play/game_scene.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

class ReactScene final : public GameScene {
public:
    ReactScene(Context& context, SharedGame game)
        : GameScene(context, std::move(game), "react", tr("React")) {
        focus_.move_to({"emote", index_of(referee().is_over() ? Emote::good_game : Emote::hello)});
    }

    View view() override {
        const View all = grid(2);
        for (const Emote emote : every<Emote>()) {
            all.add(button({"emote", index_of(emote)}, emote_words[emote], [this, emote] {
                game_->visit()->react(emote);
                context_.close();
            }));
        }
        return with_board(headline(title()), all, picture());
    }
};

} // namespace

ScenePointer react_scene(Context& context, SharedGame game) {
    return std::make_shared<ReactScene>(context, std::move(game));
}

} // namespace ttt
