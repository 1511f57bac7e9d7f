// The people who have given a name: to choose, rename, remove or add one.
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/catalogue.hpp"
#include "text/match_words.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

class PlayersScene final : public Scene {
    enum class Id : std::uint8_t { player, rename, remove, add, nobody, more };

public:
    PlayersScene(Context& context, std::optional<Mark> seat)
        : Scene(context, Id::player), seat_(seat) {}

    std::string_view name() const override { return "players"; }

    Passage about_focus() const override {
        const Control focused = focus_.control();
        const bool is_sign = focused.as<Id>() == Id::rename || focused.as<Id>() == Id::remove;
        return is_sign && focused.index < listed_.size() ? label_of(focused.index) : Message();
    }

    void enter() override { context_.announce(heading()); }

    Next refresh() override {
        context_.name_seats();
        std::vector<Player> all = context_.players().listed();
        std::erase_if(all, [this](const Player& player) {
            return seat_ && (player.name.empty() || player.id == context_.seated(other(*seat_)).id);
        });
        // Another tab's move must not take the focus away.
        if (all == all_) {
            return {};
        }
        all_ = std::move(all);
        is_full_ = context_.players().listed().size() >= Players::most;
        const auto current = std::ranges::find(all_, context_.profile().player, &Player::id);
        const auto index = static_cast<std::size_t>(seat_ ? 0 : current - all_.begin());
        show_page(index / Players::most);
        focus_.move_to(all_.empty() ? Control(Id::nobody)
                                    : Control(Id::player, index % Players::most),
                       context_.timeline());
        return {};
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const std::size_t columns =
            canvas.is_upright() || listed_.size() <= Players::most / 2 ? 1 : 2;
        const std::size_t rows = std::max<std::size_t>((listed_.size() + columns - 1) / columns, 1);
        const float row = canvas.pressable(height::button);
        const float gap = page.is_tight || canvas.is_upright() ? space::tight : space::near;
        const auto [title, note, list, foot] =
            stack(page.body.at_most(columns == 1 ? width::column : width::page, page.body.h),
                  {{height::tabs},
                   {height::two_lines, gap},
                   {static_cast<float>(rows) * (row + gap) - gap, 2 * gap},
                   {row}});
        draw_heading(canvas, title, heading());
        canvas.text(note,
                    is_full_ ? tr("The list is full. Remove a player to make room.")
                             : tr("Each player keeps their own stars, lessons and streak."),
                    {type::note, canvas.palette().soft_text});
        for (std::size_t i = 0; i < listed_.size(); ++i) {
            draw_player(canvas,
                        list.row(i / columns, rows, gap).column(i % columns, columns, space::apart),
                        i);
        }
        std::array<Button, 2> buttons{};
        std::size_t count = 0;
        if (!is_full_) {
            buttons.at(count++) = {tr("New player"), Id::add};
        } else if (all_.size() > Players::most) {
            buttons.at(count++) = {tr("More"), Id::more};
        }
        if (seat_) {
            buttons.at(count++) = {tr("No name"), Id::nobody};
        }
        for (std::size_t i = 0; i < count; ++i) {
            draw_button(canvas, foot.column(i, count, space::near), buttons[i], type::label);
        }
        draw_usual_prompts(canvas, page.footer, context_);
    }

private:
    Message heading() const {
        return seat_ ? tr("Who plays {mark}?").with("mark", letter_of(*seat_))
                     : tr("Who is playing?");
    }

    Message label_of(std::size_t index) const { return player_text(listed_[index].id, all_); }

    /// Only an import can bring more than fit on one.
    void show_page(std::size_t page) {
        page_ = page * Players::most < all_.size() ? page : 0;
        const std::span rest = std::span(all_).subspan(page_ * Players::most);
        listed_ = rest.first(std::min(rest.size(), Players::most));
        playing_ = seat_ ? PlayerId::nobody : context_.profile().player;
    }

    void draw_player(Canvas& canvas, Rect row, std::size_t index) const {
        if (!seat_) {
            draw_sign_button(canvas, row.cut_right(row.h), Sprite::bin, tr("Remove"),
                             {Id::remove, index});
            row.cut_right(space::tight);
        }
        const Rect pen = row.cut_right(row.h);
        row.cut_right(space::tight);
        draw_button(canvas, row, {label_of(index), {Id::player, index}, space::far, true});
        if (listed_[index].id == playing_) {
            draw_tick(canvas, Rect(row).cut_left(height::tabs).at_most(height::line, height::line));
        }
        draw_sign_button(canvas, pen, Sprite::pen, tr("Rename"), {Id::rename, index});
    }

    Next pick(const Player& player) {
        if (seat_) {
            context_.seat(*seat_, player.id);
        } else {
            context_.store().choose_player(player.id);
        }
        return Next::pop();
    }

    Next ask_to_remove(std::size_t index) {
        const auto remove = [this, player = listed_[index]] {
            context_.store().keep(player.removed());
            return Next{};
        };
        return Next::push(question_scene(
            context_, {"remove-player",
                       tr("Remove {name}?").with("name", to_text(label_of(index))),
                       tr("Their name, games, stars and progress are deleted for good."),
                       {tr("Cancel")},
                       {tr("Remove"), remove}}));
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::player: return pick(listed_[control.index]);
        case Id::rename:
            return Next::push(player_name_scene(context_, listed_[control.index],
                                                [](const Player&) { return Next{}; }));
        case Id::remove: return ask_to_remove(control.index);
        case Id::add:
            return Next::push(player_name_scene(context_, {new_player_id()},
                                                std::bind_front(&PlayersScene::pick, this)));
        case Id::more: show_page(page_ + 1); return {};
        case Id::nobody: break;
        }
        return pick({});
    }

    std::optional<Mark> seat_;
    std::vector<Player> all_;
    std::size_t page_ = 0;
    /// Those on this page.
    std::span<const Player> listed_;
    PlayerId playing_ = PlayerId::nobody;
    bool is_full_ = false;
};

Next give_name(Context& context, const Player& player, const std::string& name,
               const std::function<Next(const Player&)>& named) {
    const bool is_new = !context.players().knows(player.id);
    const std::optional<Player> namesake = context.players().named(name);
    const auto rename = [&context, player, name, named] {
        context.store().keep(player.renamed(name));
        return named(context.players()[player.id]);
    };
    if (name == player.name) {
        return {};
    }
    if (!namesake || namesake->id == player.id) {
        return rename();
    }
    if (is_new) {
        return named(*namesake);
    }
    const auto join = [&context, player, id = namesake->id, rename] {
        context.store().keep(player.joined_to(id));
        return rename();
    };
    return Next::push(
        question_scene(context, {"same-player",
                                 tr("Is it the same person?"),
                                 tr("Another player has that name. Joining them cannot be undone."),
                                 {tr("Cancel")},
                                 {tr("Join them"), join}}));
}

} // namespace

ScenePointer players_scene(Context& context, std::optional<Mark> seat) {
    return std::make_unique<PlayersScene>(context, seat);
}

ScenePointer player_name_scene(Context& context, const Player& player,
                               const std::function<Next(const Player&)>& named) {
    return name_scene(context, {tr("What is your name?"),
                                {},
                                player.name,
                                [&context, player, named](const std::string& name) {
                                    return give_name(context, player, name, named);
                                }});
}

} // namespace ttt
