// A game's code or link, ready to send.
#include "rules/game_code.hpp"
#include "scenes/friends/sending.hpp"
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

class ShareScene final : public Scene {
public:
    ShareScene(Context& context, const Game& game, GameId id, SharedGame in_hand)
        : Scene(context, "share"), game_(game), in_hand_(std::move(in_hand)),
          code_(code_of(game, id)) {}

    void enter() override {
        context_.log().share(code_);
        context_.announce(advice());
        if (in_hand_) {
            in_hand_->send(command::Share{.is_sent = false});
        }
    }

    void handle(const Action& action, const Tree& tree) override {
        if (sending_.take_report(action)) {
            if (in_hand_ && sending_.has_gone()) {
                in_hand_->send(command::Share{});
            }
            context_.announce(advice());
        } else {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        const View buttons = column({
            text(advice())
                .colour(sending_.colour(colours()))
                .align(is_upright() ? Align::middle : Align::start)
                .reserve(height::tabs),
            text(Message::plain(code_), type::note)
                .padding(space::near, space::near)
                .surface({colours().well})
                .when(sending_.has_failed()),
            button("send", sending_.label(is_link()), [this] { send(); }),
            flow({button("menu", tr("Menu"), [this] { context_.start_over(); })
                      .grow()
                      .when(awaits_friend()),
                  in_hand_ && in_hand_->referee().can(command::NameFriend{}) ? name_button()
                                                                             : View()}),
        });
        return with_board(
            headline(awaits_friend() ? tr("Send your move") : tr("Share"), type::title), buttons,
            board_picture(game_.position(), game_.last_move()),
            {Prompt::select(),
             {Command::undo, tr("Undo"), Prompt::shown_if(can_undo()), {}, [this] { undo(); }},
             Prompt::back()});
    }

private:
    bool is_link() const { return !context_.host().link_prefix.empty(); }
    bool awaits_friend() const { return in_hand_ && in_hand_->referee().awaits_friend(); }
    bool can_undo() const { return awaits_friend() && in_hand_->referee().can(command::Undo{}); }

    void undo() {
        in_hand_->send(command::Undo{});
        context_.close();
    }

    View name_button() {
        const std::string& name = std::get<Friend>(in_hand_->referee().setup().opponent).name;
        const auto ask_for_name = [this, &name] {
            context_.open(name_scene(
                context_, {tr("Who is your friend?"),
                           tr("Games with the same name share a score. Only you see it."), name,
                           std::bind_front(&GameView::name_friend, in_hand_)}));
        };
        return button("friend", name.empty() ? tr("Add a name") : Message::plain(name),
                      ask_for_name, type::button)
            .grow();
    }

    Sentence advice() const {
        return sending_.advice(
            game_.position().outcome()
                ? tr("Whoever opens this sees the whole game, with the coach’s review.")
                : tr("Whoever opens this plays the next move, and sends the game back."));
    }

    void send() {
        sending_.send(context_.host().link_prefix + code_,
                      game_.position().outcome() ? tr("See how this game of tic-tac-toe went:")
                                                 : tr("Your move in tic-tac-toe:"));
    }

    Game game_;
    /// Null for a game that is only being looked at.
    SharedGame in_hand_;
    std::string code_;
    Sending sending_{context_};
};

} // namespace

ScenePointer share_scene(Context& context, const Game& game, GameId id) {
    return std::make_shared<ShareScene>(context, game, id, nullptr);
}

ScenePointer share_scene(Context& context, const SharedGame& game) {
    return std::make_shared<ShareScene>(context, game->referee().game(),
                                        game->referee().record().id, game);
}

} // namespace ttt
