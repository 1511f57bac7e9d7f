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

    View view() override {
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
            *game_,
            {.headline = series.match_outcome() ? standing_text(series) : result_text(referee()),
             .headline_colour = winner() ? colour_of(*winner(), colours()) : colours().text,
             .note = soft_text(note(), type::body),
             .lit = winner(),
             .board = board_grid(referee().position(), context_.keypad(), {}, paint),
             .footer = choices(),
             .prize = prize(),
             .offer = offered_ ? offer(*offered_) : View()});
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

    View prize() const {
        const float size = is_cramped() ? 34 : height::tabs;
        if (tally_) {
            return star_row(tally_->stars(), size, new_star_.progress(screen().now()));
        }
        const Image trophy =
            Image{Sprite::trophy}.scaled(0.5F + 0.5F * burst_.eased(screen().now()));
        return sprite(trophy, 1.6F * size).colour(colours().star).when(match_winner().has_value());
    }

    View choices() {
        // Practice leads back to the review that it came from.
        const bool is_practice = !referee().scenario().counts;
        const auto review = [this, is_practice] {
            is_practice ? context_.leave_game() : context_.open(review_scene(context_, record_));
        };
        const auto again = [this] {
            game_->send(command::Rematch{});
            context_.cut_to(playing_scene(context_, game_));
        };
        const auto share = [this] { context_.open(share_scene(context_, game_)); };
        const auto take_back = [this] { undo(); };
        const auto choice = [this](Id id, Sentence label, Act press, bool has_key = false,
                                   Command key = Command::back) {
            return button_with_key(context_, id, label, has_key ? std::optional(key) : std::nullopt,
                                   std::move(press))
                .roomy(0)
                .grow();
        };
        const View undo_button = is_cramped()
                                     ? icon_button("undo", Sprite::undo, tr("Undo"), take_back)
                                     : choice("undo", tr("Undo"), take_back, true, Command::undo);
        const View all = flow({
            choice("again", again_text(referee()), again),
            choice("review", tr("Review"), review, is_practice),
            undo_button.when(referee().can(command::Undo{})),
            choice(
                "menu", tr("Menu"), [this] { context_.start_over(); }, !is_practice),
            record_.awaits_sending() ? choice("share", tr("Share"), share)
                                     : icon_button("share", Sprite::share, tr("Share"), share),
        });
        return column({all.gap(space::tight).height(height::tabs).widest(width::list)});
    }

    View offer(Level level) {
        const View label = text(tr("Play {name}").with("name", names::rivals[level]), type::label);
        return button("next-rival", row({face_picture({level}).size(44), label}), [this, level] {
            context_.change(&Settings::level, level);
            Setup setup = referee().setup();
            setup.opponent = level;
            context_.replace(game_scene(context_, {setup}));
        });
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
