// The people who have given a name: to choose one, rename one or add one.
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

class PlayersScene final : public Scene {
    enum class Id : std::uint8_t { player, rename, add, nobody };

public:
    PlayersScene(Context& context, std::optional<Mark> seat)
        : Scene(context, Id::player), seat_(seat) {}

    std::string_view name() const override { return "players"; }

    Passage about_focus() const override {
        const Control focused = focus_.control();
        return focused.as<Id>() == Id::rename && focused.index < listed_.size()
                   ? name_or_seat(listed_[focused.index].name, 1)
                   : Message();
    }

    void enter() override {
        const Players players = context_.players();
        listed_ = players.all();
        is_full_ = listed_.size() == Players::most;
        if (seat_) {
            const std::string& taken = context_.seated(other(*seat_)).name;
            std::erase_if(listed_, [&](const Player& player) {
                return player.name.empty() || player.name == taken;
            });
        }
        const auto current = std::ranges::find(listed_, players.current());
        current_ = seat_ ? listed_.size() : static_cast<std::size_t>(current - listed_.begin());
        focus_.move_to({Id::player, seat_ ? 0 : current_}, context_.timeline());
        context_.announce(heading());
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
                    is_full_ ? tr("The list is full. Erase a name to make room.")
                             : tr("Each player keeps their own stars, lessons and streak."),
                    {type::note, canvas.palette().soft_text});
        for (std::size_t i = 0; i < listed_.size(); ++i) {
            draw_player(canvas,
                        list.row(i / columns, rows, gap).column(i % columns, columns, space::apart),
                        i);
        }
        const std::size_t buttons = seat_ && !is_full_ ? 2 : 1;
        if (!is_full_) {
            draw_button(canvas, foot.column(0, buttons, space::near), {tr("New player"), Id::add},
                        type::label);
        }
        if (seat_) {
            draw_button(canvas, foot.column(buttons - 1, buttons, space::near),
                        {tr("No name"), Id::nobody}, type::label);
        }
        draw_usual_prompts(canvas, page.footer, context_);
    }

private:
    Message heading() const {
        return seat_ ? tr("Who plays {mark}?").with("mark", letter_of(*seat_))
                     : tr("Who is playing?");
    }

    void draw_player(Canvas& canvas, Rect row, std::size_t index) const {
        const Rect pen = row.cut_right(row.h);
        row.cut_right(space::tight);
        draw_button(canvas, row,
                    {name_or_seat(listed_[index].name, 1), {Id::player, index}, space::far, true});
        if (index == current_) {
            draw_tick(canvas, Rect(row).cut_left(height::tabs).at_most(height::line, height::line));
        }
        draw_sign_button(canvas, pen, Sprite::pen, tr("Rename"), {Id::rename, index});
    }

    Next pick(const Player& player) {
        if (seat_) {
            context_.seat(*seat_, player.name);
        } else {
            context_.store().keep(player.as_current());
        }
        return Next::pop();
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::player: return pick(listed_.at(control.index));
        case Id::rename:
            return Next::push(name_scene(context_, listed_.at(control.index),
                                         [](const Player&) { return Next{}; }));
        case Id::add:
            return Next::push(
                name_scene(context_, std::nullopt, std::bind_front(&PlayersScene::pick, this)));
        case Id::nobody: break;
        }
        return pick({});
    }

    std::optional<Mark> seat_;
    std::vector<Player> listed_;
    std::size_t current_ = 0;
    bool is_full_ = false;
};

} // namespace

ScenePointer players_scene(Context& context, std::optional<Mark> seat) {
    return std::make_unique<PlayersScene>(context, seat);
}

} // namespace ttt
