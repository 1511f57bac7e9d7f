// The board when the game is over, and what to do next.
#include "board/flourishes.hpp"
#include "scenes/play/game_page.hpp"
#include "scenes/scenes.hpp"
#include "text/ladder_words.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

class ResultScene final : public Scene {
public:
    ResultScene(Context& context, SharedGame game)
        : Scene(context, "result", {},
                game->referee().record().awaits_sending() ? "share" : "again"),
          game_(std::move(game)), record_(referee().record()),
          confirm_delay_(context.timeline().wait(500ms)) {
        // An ending that was undone and played again is stored only once, but is a result still.
        record_.result = referee().result();
        const Seconds until_line_is_drawn =
            std::max<Seconds>(game_->motion().ending.end - context.timeline().now(), 0s);
        if (referee().a_person_won() || match_winner()) {
            burst_ = context.timeline().animate(1100ms, until_line_is_drawn);
        }
        if (const std::optional<Level> level = record_.setup().level();
            level && referee().scenario().counts) {
            tally_ =
                context.ladder(record_.setup().rules, record_.setup().player.id).against[*level];
            offered_ = level_to_offer(record_, *tally_);
            star_news_ = star_news(referee().record(), *tally_);
            if (adds_star(referee().record(), *tally_)) {
                new_star_ = context.timeline().animate(450ms, until_line_is_drawn + 300ms);
            }
        }
    }

    bool shows_game() const override { return true; }
    std::vector<Message> read_out() const override { return game_->in_words(); }
    void enter() override { context_.announce(note()); }

    void handle(const Action& action, const Tree& tree) override {
        // The keys that place a mark also confirm, and one press too many should not skip the
        // result. Nor should a click that was on its way when the other side ended the game.
        const auto* pointer = action.as<Pointer>();
        const bool is_hasty = action.for_menus().is(Command::confirm) ||
                              (pointer != nullptr && pointer->is_press() && came_unasked());
        const auto* digit = action.as<Digit>();
        if ((is_hasty && !confirm_delay_.is_over(context_.timeline().now())) ||
            (digit != nullptr && digit->repeat)) {
            return;
        }
        if (action.is(Command::undo)) {
            undo();
        } else {
            Scene::handle(action, tree);
        }
    }

    View view(Ui& ui) override {
        const Series series = referee().series();
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            const Position& position = referee().position();
            draw_game_board(canvas, square, {position, game_->motion()});
            // In misère the line is the loser's, and nothing to celebrate.
            draw_burst(canvas, square, winner().value_or(Mark::x),
                       ending_text(position) ? CellSet{} : position.final_line(),
                       burst_.progress(canvas.now()));
        };
        return game_page(
            ui, *game_,
            {.headline = series.match_outcome() ? standing_text(series) : result_text(referee()),
             .headline_colour = winner() ? colour_of(*winner(), ui.palette()) : ui.palette().text,
             .note = ui.note(note(), type::body),
             .lit = winner(),
             .board = board_grid(ui, referee().position(), context_.keypad(), {}, paint),
             .footer = choices(ui),
             .prize = prize(ui),
             .offer = offered_ ? offer(ui, *offered_) : View()});
    }

private:
    const Referee& referee() const { return game_->referee(); }

    std::optional<Mark> match_winner() const {
        return winner_of(referee().series().match_outcome().value_or(Outcome::draw));
    }
    std::optional<Mark> winner() const {
        return referee().series().match_outcome() ? match_winner() : referee().winner();
    }

    bool came_unasked() const {
        const Position& position = referee().position();
        return !position.outcome() || !referee().setup().is_person(other(position.turn()));
    }

    View prize(Ui& ui) const {
        const float size = ui.is_upright() || ui.is_low() ? 34 : height::tabs;
        if (tally_) {
            return star_row(ui, tally_->stars(), size, new_star_.progress(ui.now()));
        }
        const Image trophy = Image{Sprite::trophy}.scaled(0.5F + 0.5F * burst_.eased(ui.now()));
        return ui.icon(trophy, 1.6F * size)
            .colour(ui.palette().star)
            .when(match_winner().has_value());
    }

    View choices(Ui& ui) {
        const auto again = [this] {
            game_->send(command::Rematch{});
            context_.cut_to(playing_scene(context_, game_));
        };
        // Practice leads back to the review that it came from.
        const bool is_practice = !referee().scenario().counts;
        const auto review = [this, is_practice] {
            is_practice ? context_.leave_game() : context_.open(review_scene(context_, record_));
        };
        const auto share = [this] { context_.open(share_scene(context_, game_)); };
        const auto button = [&](Id id, Sentence label, std::optional<Command> key, Act press) {
            return button_with_key(ui, context_, id, label, key, std::move(press))
                .height(0, height::tabs)
                .tallest(height::button)
                .grow();
        };
        const auto back_if = [](bool leads_there) {
            return leads_there ? std::optional(Command::back) : std::nullopt;
        };
        const bool can_undo = referee().can(command::Undo{});
        const bool is_cramped = ui.is_upright() || ui.is_low();
        return ui
            .flow({
                button("again", again_text(referee()), {}, again),
                button("review", tr("Review"), back_if(is_practice), review),
                button("undo", tr("Undo"), Command::undo, [this] { undo(); })
                    .when(can_undo && !is_cramped),
                button("share", tr("Share"), {}, share).when(record_.awaits_sending()),
                button("menu", tr("Menu"), back_if(!is_practice),
                       [this] { context_.start_over(); }),
                ui.sign("undo", Sprite::undo, tr("Undo"), [this] { undo(); })
                    .tallest(height::button)
                    .when(can_undo && is_cramped),
                ui.sign("share", Sprite::share, tr("Share"), share)
                    .tallest(height::button)
                    .when(!record_.awaits_sending()),
            })
            .gap(space::tight)
            .height(height::tabs)
            .widest(ui.scaled(width::list));
    }

    View offer(Ui& ui, Level level) {
        const auto play = [this, level] {
            context_.change(&Settings::level, level);
            Setup setup = referee().setup();
            setup.opponent = level;
            context_.replace(game_scene(context_, {setup}));
        };
        return ui.key(
            "next-rival",
            ui.row({face_picture(ui, {level}).size(44, 44),
                    ui.text(tr("Play {name}").with("name", names::rivals[level]), type::label)}),
            play);
    }

    void undo() {
        if (game_->send(command::Undo{})) {
            context_.cut_to(playing_scene(context_, game_));
        }
    }

    void go_back() override { leave(context_, referee()); }

    Passage note() const {
        const Series series = referee().series();
        Passage note;
        if (const std::optional<Message> early = early_end_text(referee())) {
            note.add(*early);
        } else if (star_news_) {
            note.add(*star_news_);
        } else if (const std::optional<Message> ending = ending_text(referee().position())) {
            note.add(*ending);
        } else if (record_.awaits_sending()) {
            note.add(tr("Share the last move, so that your friend sees the end."));
        } else if (referee().scenario().counts && referee().winner() && !referee().a_person_won()) {
            note.add(tr("Review shows where the game turned."));
        }
        if (series.is_in_mid_match()) {
            note.add_line(standing_text(series));
        }
        return note;
    }

    SharedGame game_;
    GameRecord record_;
    Tween confirm_delay_;
    Tween burst_;
    /// Against this rival, this game included.
    std::optional<Tally> tally_;
    std::optional<Message> star_news_;
    Tween new_star_;
    std::optional<Level> offered_;
};

} // namespace

ScenePointer result_scene(Context& context, SharedGame game) {
    return std::make_shared<ResultScene>(context, std::move(game));
}

} // namespace ttt
