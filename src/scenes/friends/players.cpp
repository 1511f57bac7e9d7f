// The people who have given a name: to choose, rename, remove or add one.
#include "scenes/scenes.hpp"
#include "text/catalogue.hpp"
#include "text/match_words.hpp"

namespace ttt {
namespace {

class PlayersScene final : public Scene {
public:
    PlayersScene(Context& context, std::optional<Mark> seat)
        : Scene(context, "players",
                seat ? tr("Who plays {mark}?").with("mark", letter_of(*seat))
                     : tr("Who is playing?")),
          seat_(seat) {}

    void refresh() override {
        std::vector<Player> listed = context_.players().listed();
        is_full_ = listed.size() >= Players::most;
        const Setup setup = context_.two_players().setup;
        std::erase_if(listed, [&](const Player& player) {
            return seat_ && (player.name.empty() || player.id == setup.person(other(*seat_))->id);
        });
        // Another tab's move must not take the focus away.
        if (std::exchange(listed_, listed) != listed) {
            const auto playing = std::ranges::find(listed, context_.profile().player, &Player::id);
            const auto index = static_cast<std::size_t>(seat_ ? 0 : playing - listed.begin());
            focus_.scrolling()["players"].row = index;
            focus_.move_to({"player", index});
        }
    }

    View view() override {
        const auto add = [this] {
            context_.open(player_name_scene(context_, {new_player_id()},
                                            [this](const Player& player) { pick(player); }));
        };
        const View rows = long_list("players", listed_.size(),
                                    [this](std::size_t index) { return entry(index); });
        const View body = column({
            headline(title()),
            soft_text(is_full_ ? tr("The list is full. Remove a player to make room.")
                               : tr("Each player keeps their own stars, lessons and streak.")),
            rows.height(listed_.size() > 1 ? 150 : 0),
            button_row(
                {button("add", tr("New player"), add).when(!is_full_),
                 button("nobody", tr("No name"), [this] { pick({}); }).when(seat_.has_value())}),
        });
        return page(body.widest(width::column).tallest(1100));
    }

private:
    View entry(std::size_t index) {
        const Player& player = listed_[index];
        const Message label = player_text(player.id, listed_);
        const View tick = tick_picture(30).when(!seat_ && player.id == context_.profile().player);
        const auto rename = [this, &player] {
            context_.open(player_name_scene(context_, player, [](const Player&) {}));
        };
        const View bin = icon_button({"remove", index}, Sprite::bin, tr("Remove"),
                                     [this, &player] { remove(player); });
        return row({
            face_button(context_, player.id, {"face", index}).help(label),
            button({"player", index}, row({tick, text(label, type::button).grow()}),
                   [this, &player] { pick(player); })
                .grow(),
            icon_button({"rename", index}, Sprite::pen, tr("Rename"), rename).help(label),
            bin.help(label).when(!seat_),
        });
    }

    void pick(const Player& player) {
        if (seat_) {
            context_.seat(*seat_, player.id);
        } else {
            context_.store().choose_player(player.id);
        }
        context_.close();
    }

    void remove(const Player& player) {
        ask(context_, {"remove-player",
                       tr("Remove {name}?").with("name", to_text(player_text(player.id, listed_))),
                       tr("Their name, games, stars and progress are deleted for good."),
                       {{"cancel", tr("Cancel")}, {"remove", tr("Remove"), [this, player] {
                                                       context_.store().keep(player.removed());
                                                   }}}});
    }

    std::optional<Mark> seat_;
    std::vector<Player> listed_;
    bool is_full_ = false;
};

void give_name(Context& context, const Player& player,
               const std::function<void(const Player&)>& named, const std::string& name) {
    const std::optional<Player> namesake = context.players().named(name);
    const auto rename = [&context, player, name, named] {
        context.store().keep(player.renamed(name));
        named(context.players()[player.id]);
    };
    if (name == player.name) {
        return;
    }
    if (!namesake || namesake->id == player.id) {
        rename();
    } else if (!context.players().knows(player.id)) {
        named(*namesake);
    } else {
        const auto join = [&context, player, id = namesake->id, rename] {
            context.store().keep(player.joined_to(id));
            rename();
        };
        ask(context, {"same-player",
                      tr("Is it the same person?"),
                      tr("Another player has that name. Joining them cannot be undone."),
                      {{"cancel", tr("Cancel")}, {"join", tr("Join them"), join}}});
    }
}

} // namespace

ScenePointer players_scene(Context& context, std::optional<Mark> seat) {
    return std::make_shared<PlayersScene>(context, seat);
}

ScenePointer player_name_scene(Context& context, const Player& player,
                               const std::function<void(const Player&)>& named) {
    return name_scene(context, {tr("What is your name?"),
                                {},
                                player.name,
                                std::bind_front(give_name, std::ref(context), player, named)});
}

} // namespace ttt
