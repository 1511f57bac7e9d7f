// The board when the game is over, and what to do next.
#include "board/board_view.hpp"
#include "board/flourishes.hpp"
#include "scenes/scenes.hpp"
#include "shell/action_row.hpp"
#include "shell/status_view.hpp"
#include "text/ladder_words.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/position_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr float least_row_width = 660;
constexpr float least_width_for_words = 500;
constexpr float widest_offer = 300;

class ResultScene final : public Scene {
    enum class Id : std::uint8_t { again, review, undo, share, menu, other_rival };

public:
    ResultScene(Context& context, SharedGame game)
        : Scene(context, game->referee().record().awaits_sending() ? Id::share : Id::again),
          game_(std::move(game)), confirm_delay_(context.timeline().wait(500ms)) {
        if (referee().a_person_won() ||
            winner_of(referee().series().match_outcome().value_or(Outcome::draw))) {
            burst_ = context.timeline().animate(1100ms, until_line_is_drawn());
        }
        if (is_on_ladder()) {
            take_place_on_ladder();
        }
    }

    std::string_view name() const override { return "result"; }
    const Position* position_shown() const override { return &referee().position(); }
    bool shows_game() const override { return true; }

    Next handle(const Action& action, const DrawList& frame) override {
        // The keys that place a mark also confirm, and one press too many should not skip the
        // result.
        if (action.for_menus().is(Command::confirm) &&
            !confirm_delay_.is_over(context_.timeline().now())) {
            return {};
        }
        // So too a press that was on its way to the board or to Undo when the other side ended it.
        if (const auto* pointer = action.as<Pointer>();
            pointer != nullptr && pointer->is_press() && came_unasked() &&
            !confirm_delay_.is_over(context_.timeline().now())) {
            return {};
        }
        if (const auto* digit = action.as<Digit>(); digit != nullptr && digit->repeat) {
            return {};
        }
        return action.is(Command::undo) ? choose(Id::undo) : Scene::handle(action, frame);
    }

    void enter() override { context_.announce(note()); }

    void draw(Canvas& canvas) const override {
        GameLayout layout(canvas, referee().setup());
        const Rect offer = offered_ ? layout.take_room_for_offer() : Rect{};
        if (tally_) {
            draw_stars(canvas, take_room_for_prize(layout.note, most_stars), tally_->stars(),
                       most_stars, new_star_.progress(canvas.now()));
        }
        const Palette& palette = canvas.palette();
        const Position& position = referee().position();
        const Series series = referee().series();
        const std::optional<Outcome> match = series.match_outcome();
        const std::optional<Mark> winner = match ? winner_of(*match) : referee().winner();
        const Colour colour = winner ? colour_of(*winner, palette) : palette.text;
        if (match && winner) {
            const float size = 0.5F + 0.5F * burst_.eased(canvas.now());
            canvas.image(take_room_for_prize(layout.note, 1).square(),
                         Image{Sprite::trophy}.scaled(size), palette.star);
        }
        draw_status(canvas, layout, *game_,
                    {match ? standing_text(series) : result_text(referee()), colour, note(),
                     palette.soft_text, winner});
        draw_game_board(canvas, layout.board, {position, game_->motion()});

        draw_choices(canvas, layout);
        if (offered_) {
            draw_offer(canvas, offer, *offered_);
        }

        if (winner) {
            // In misère the line is the loser's, and nothing to celebrate.
            const CellSet from = ending_text(position) ? CellSet{} : position.final_line();
            draw_burst(canvas, layout.board, *winner, from, burst_.progress(canvas.now()));
        }
    }

private:
    const Referee& referee() const { return game_->referee(); }

    Seconds until_line_is_drawn() const {
        return std::max<Seconds>(game_->motion().ending.end - context_.timeline().now(), 0s);
    }

    void take_place_on_ladder() {
        const GameRecord record = referee().record();
        const Setup& setup = record.setup();
        tally_ = context_.ladder(setup.rules, setup.player.id).against[setup.level().value()];
        offered_ = level_to_offer(reviewed(), *tally_);
        star_news_ = star_news(record, *tally_);
        if (adds_star(record, *tally_)) {
            new_star_ = context_.timeline().animate(450ms, until_line_is_drawn() + 300ms);
        }
    }

    bool came_unasked() const {
        const Position& position = referee().position();
        return !position.outcome() || !referee().setup().is_person(other(position.turn()));
    }
    bool is_on_ladder() const { return referee().scenario().counts && referee().setup().level(); }

    static Rect take_room_for_prize(Rect& note, float count) {
        if (note.h > 2 * height::small_button) {
            return note.cut_top(
                std::min(note.h * (count == 1 ? 0.6F : 0.36F), most_stars * height::tabs / count));
        }
        const Rect row = note.cut_left(count * space::far + space::near);
        return row.at_most(row.w, space::far);
    }

    Sentence again_label() const {
        const Series series = referee().series();
        if (series.setup.is_by_link()) {
            return tr("Rematch");
        }
        if (!series.best_of) {
            return referee().scenario().wording.again;
        }
        return series.match_outcome() ? tr("Rematch") : tr("Next game");
    }

    void draw_choices(Canvas& canvas, const GameLayout& layout) const {
        const auto back_if = [](bool leads_there) {
            return leads_there ? std::optional(Command::back) : std::nullopt;
        };
        const bool counts = referee().scenario().counts;
        ActionRow choices(context_);
        choices.add(again_label(), Id::again);
        // Practice leads back to the review that it came from.
        choices.add(tr("Review"), Id::review, back_if(!counts));
        if (referee().setup().is_by_link()) {
            choices.add(tr("Share"), Id::share);
        } else {
            if (referee().can(command::Undo{}) && layout.footer.w < least_width_for_words) {
                choices.add_sign(Sprite::undo, tr("Undo"), Id::undo);
            } else if (referee().can(command::Undo{})) {
                choices.add(tr("Undo"), Id::undo, Command::undo);
            }
            choices.add_sign(Sprite::share, tr("Share"), Id::share);
        }
        choices.add(tr("Menu"), Id::menu, back_if(counts));

        const float tallest = std::min(height::tabs, layout.footer.h - 2 * space::hair);
        const Rect row =
            Rect(layout.footer).cut_bottom(canvas.pressable(tallest)).inset(space::near, 0);
        choices.draw(canvas, row.at_most(std::max(layout.board.w, least_row_width), row.h));
    }

    void draw_offer(Canvas& canvas, const Rect& room, Level level) const {
        const Message label = tr("Play {name}").with("name", names::rivals[level]);
        const Rect rect = room.at_most(widest_offer, room.h);
        draw_button(canvas, rect, {label, Id::other_rival, rect.h - space::tight}, type::label);
        draw_face(canvas, Rect{rect.x + space::tight, rect.y, rect.h, rect.h}.inset(space::hair),
                  {level});
    }

    Next play_offered(Level level) {
        context_.change(&Settings::level, level);
        Setup setup = referee().setup();
        setup.opponent = level;
        return Next::replace(game_scene(context_, {setup}));
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::again:
            game_->send(command::Rematch{});
            return Next::cut(playing_scene(context_, game_));
        case Id::review:
            return referee().scenario().counts ? Next::push(review_scene(context_, reviewed()))
                                               : Next::leave_game();
        case Id::undo:
            return game_->send(command::Undo{}) ? Next::cut(playing_scene(context_, game_))
                                                : Next{};
        case Id::share: return Next::push(share_scene(context_, game_));
        case Id::menu: return Next::menu();
        case Id::other_rival: return play_offered(offered_.value());
        }
        return {};
    }

    Next go_back() override {
        return referee().scenario().counts ? Next::menu() : Next::leave_game();
    }

    GameRecord reviewed() const {
        GameRecord record = referee().record();
        record.result = referee().result();
        return record;
    }

    Passage note() const {
        if (star_news_) {
            return *star_news_;
        }
        const Series series = referee().series();
        Passage note;
        if (const std::optional<Result> result = referee().result();
            result && result->ending == Ending::time) {
            note.add(tr("{name} ran out of time.")
                         .with("name", person_text(series.setup, referee().position().turn())));
        } else if (const std::optional<Message> ending = ending_text(referee().position())) {
            note.add(*ending);
        } else if (referee().record().awaits_sending()) {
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
    return std::make_unique<ResultScene>(context, std::move(game));
}

} // namespace ttt
