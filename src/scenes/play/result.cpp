// The board when the game is over, what it has earned, and what to do next.
#include "art/prizes.hpp"
#include "board/flourishes.hpp"
#include "scenes/play/game_page.hpp"
#include "scenes/play/game_scene.hpp"
#include "scenes/play/payoff.hpp"
#include "text/coach/review_words.hpp"
#include "text/ladder_words.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr Seconds guard_time = 400ms;

/// What stands in the way of the next game.
Passage room_note(const Visit& visit) {
    using enum RoomNews::Kind;
    const Mark theirs = other(visit.seat().value_or(Mark::x));
    if (const std::optional<Outage> outage = visit.outage()) {
        return connection_text(*outage, visit.room(), visit.has_given_up());
    }
    const bool is_asked = visit.wants_rematch(theirs);
    return visit.seat() && (is_asked || visit.is_present(theirs) == false)
               ? news_text({is_asked ? wants_rematch : left, theirs}, visit.state().value())
               : Passage();
}

class ResultScene final : public GameScene {
public:
    ResultScene(Context& context, SharedGame game) : GameScene(context, std::move(game), "result") {
        focus_.move_to(record_.awaits_sending() ? "share" : "again");
        // An ending that was undone and played again is stored only once, but is a result still.
        record_.result = referee().result();
        if (referee().scenario().counts) {
            take_records();
        }
        if (referee().scenario().counts && position().winner() && !referee().a_person_won() &&
            record_.setup().lone_player()) {
            study_ = std::make_shared<Study>(context.coach(), record_.game);
        }
        const bool has_new_star = tally_ && adds_star(referee().record(), *tally_);
        payoff_.emplace(
            context, game_->motion().ending,
            Payoff::Prizes{referee().a_person_won() || match_winner() || has_new_star, has_new_star,
                           has_new_star ? tally_->has_trophy() : match_winner().has_value()});
    }

    Staging staging() const override {
        return {game_->host(), context_.timeline().now() < payoff_->lights_down, payoff_->rays};
    }
    bool shows_game() const override { return true; }
    bool is_busy() const override { return !has_slid_ || (study_ && !loss_); }
    void enter() override { context_.announce(note(false)); }
    void cover() override {
        if (study_) {
            study_->pause();
        }
    }

    /// In a room, the next game starts when the friend has asked for it too.
    bool must_be_seen() const override {
        return visit() != nullptr && (!referee().is_over() || referee().record().id != record_.id);
    }
    void refresh() override {
        if (must_be_seen()) {
            context_.skip_ahead();
            back_to_board();
        }
    }

    void tick() override {
        if (is_on_stage() && !std::exchange(has_slid_, true)) {
            game_->slide().start(payoff_->entrance);
        }
        if (study_ && !loss_) {
            explain_loss();
        }
    }

    void handle(const Action& action, const Tree& tree) override {
        const auto* const pointer = action.as<Pointer>();
        const auto* const digit = action.as<Digit>();
        const Seconds now = context_.timeline().now();
        if (action.is(Command::undo)) {
            undo();
        } else if (action.is(Command::back) || (pointer != nullptr && !pointer->is_press())) {
            Scene::handle(action, tree);
        } else if ((digit != nullptr && digit->repeat) || is_hasty(action)) {
            return;
        } else if (!payoff_->words.is_over(now) ||
                   (action.for_menus().is(Command::confirm) && now < payoff_->end())) {
            skip(action);
        } else {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            draw_game_board(canvas, square, {position(), game_->motion()}, game_->slide());
        };
        const View board = board_grid(position(), context_.keypad(), {}, paint);
        const Seconds now = screen().now();
        if (!has_slid_ && !payoff_->entrance.is_over(now)) {
            return game_page(*game_, {.board = board,
                                      .prompts = blank().height(height::tabs),
                                      .presence = 1 - payoff_->curtain.progress(now)});
        }
        const View page =
            result_page(*game_, {title(), prize().height(44),
                                 text(note(true), is_wide() ? type::label : type::body), board,
                                 first_choices(), other_choices(), payoff_->words.progress(now)});
        return page.paint([this](Canvas& canvas, const Rect& /*page*/) {
            draw_confetti(canvas, payoff_->confetti.progress(canvas.now()));
        });
    }

private:
    Visit* visit() const { return game_->visit(); }
    bool is_on_stage() const { return context_.timeline().now() >= payoff_->entrance.start; }

    void explain_loss() {
        study_->advance();
        if (study_->is_done()) {
            loss_ = loss_text(study_->review(), context_.voice(record_.setup()));
            context_.announce(*loss_);
        }
    }

    void take_records() {
        const RuleSetRecords records =
            context_.ladder(record_.setup().rules, record_.setup().player.id);
        if (const std::optional<Level> level = record_.setup().level()) {
            tally_ = records.against[*level];
            offered_ = level_to_offer(record_, *tally_);
            star_news_ = star_news(referee().record(), *tally_);
        }
        // A star's news comes first, and the suggestion then waits for another draw.
        suggested_ =
            star_news_ ? std::nullopt : rules_to_suggest(record_, records, context_.profile());
        if (suggested_) {
            context_.store().keep(suggested_->made);
        }
    }

    std::optional<Mark> match_winner() const {
        return winner_of(referee().series().match_outcome().value_or(Outcome::draw));
    }

    /// The keys that place a mark also confirm, and one press too many should neither skip the
    /// result nor start the next game. Nor should a press that was on its way when the game ended.
    bool is_hasty(const Action& action) const {
        const bool came_unasked =
            !position().outcome() || !referee().setup().is_person(other(position().turn()));
        const Seconds now = context_.timeline().now();
        const bool is_click = action.as<Pointer>() != nullptr;
        return !guard_.is_over(now) &&
               (!payoff_->words.is_over(now) || action.for_menus().is(Command::confirm) ||
                (is_click && (came_unasked || has_skipped_)));
    }

    /// A direction may be one that is still held from the game.
    void skip(const Action& action) {
        if (action.as<Direction>() == nullptr && action.as<Report>() == nullptr) {
            context_.skip_ahead();
            has_skipped_ = true;
            guard_ = context_.timeline().wait(guard_time);
        }
    }

    /// As large as suits it: one with a name in it may be long.
    View title() const {
        constexpr float huge = 78;
        const Series series = referee().series();
        const Message words =
            series.match_outcome() ? standing_text(series) : result_text(referee());
        const bool is_huge = is_wide() && width_of(words, huge) < width::column - space::far;
        const std::optional<Mark> victor = game_->victor();
        return headline(words, is_huge ? huge : type::heading)
            .colour(victor ? colour_of(*victor, colours()) : colours().text)
            .raised();
    }

    View prize() const {
        if (tally_ && earns_star(record_)) {
            return stars();
        }
        if (match_winner()) {
            return drawing([this](Canvas& canvas, const Rect& area) {
                draw_trophy(canvas, area, {}, payoff_->trophy.progress(canvas.now()));
            });
        }
        const View emblem = drawing([this](Canvas& canvas, const Rect& area) {
            (referee().winner() ? draw_medal : draw_stalemate)(
                canvas, area, payoff_->emblem.progress(canvas.now()));
        });
        return emblem.when(referee().a_person_won() || !referee().winner());
    }

    View stars() const {
        const View three = drawing([this](Canvas& canvas, const Rect& row) {
            draw_prize_stars(canvas, row, tally_->stars(),
                             {game_->slide().middle(), payoff_->star.progress(canvas.now())});
        });
        const View trophy = drawing([this](Canvas& canvas, const Rect& area) {
            draw_trophy(canvas, area, record_.setup().level(),
                        payoff_->trophy.progress(canvas.now()));
        });
        const View both = row(
            {three.grow(2.5F).widest(350), trophy.grow().widest(150).when(tally_->has_trophy())});
        return both.role(ViewRole::image)
            .name(tr("Stars: {number}.").with("number", tally_->stars()));
    }

    /// Practice leads back to the review that it came from.
    bool is_practice() const { return !referee().scenario().counts; }

    View choice(Id id, Sentence label, Act press, std::optional<Command> key = {}) const {
        return button_with_key(context_, id, label, key, std::move(press)).roomy(0).grow();
    }

    View first_choices() {
        const auto again = [this] {
            if (!referee().can(command::Rematch{})) {
                game_->ask(Verb::rematch);
            } else if (game_->send(command::Rematch{})) {
                back_to_board();
            }
        };
        const auto review = [this] {
            is_practice() ? context_.leave_game()
                          : context_.open(review_scene(context_, record_, study_));
        };
        const std::optional<Mark> seat =
            visit() == nullptr ? record_.setup().letter : visit()->seat();
        const bool has_asked = visit() != nullptr && seat && visit()->wants_rematch(*seat);
        const View both =
            flow({choice("again", has_asked ? tr("Waiting…") : again_text(referee()), again)
                      .grow(1.7F)
                      .when(seat.has_value()),
                  choice("review", record_.game.is_composed() ? analysis_board_text : tr("Review"),
                         review, is_practice() ? std::optional(Command::back) : std::nullopt)});
        return both.height(is_wide() ? 72 : 0);
    }

    View other_choices() {
        const auto take_back = [this] { undo(); };
        const View undo_button = is_wide()
                                     ? choice("undo", tr("Undo"), take_back, Command::undo)
                                     : icon_button("undo", Sprite::undo, tr("Undo"), take_back);
        const View all = flow({
            offer().grow(),
            undo_button.when(referee().can(command::Undo{})),
            word_to_friend(),
            choice(
                "menu", tr("Menu"), [this] { context_.start_over(); },
                is_practice() ? std::nullopt : std::optional(Command::back)),
        });
        return column({all.gap(8).widest(offered_ || suggested_ ? 860 : width::column)})
            .height(is_cramped() ? 0 : height::tabs);
    }

    View word_to_friend() {
        if (visit() != nullptr && visit()->seat()) {
            return choice(
                "react", tr("React"), [this] { context_.open(react_scene(context_, game_)); },
                Command::hint);
        }
        if (!referee().can(command::Share{})) {
            return {};
        }
        const auto send = [this] { share(); };
        return is_wide() || record_.awaits_sending()
                   ? choice("share", tr("Share"), send)
                   : icon_button("share", Sprite::share, tr("Share"), send);
    }

    /// Another rule set, or another rival.
    View offer() {
        const auto start = [this] {
            Setup setup = referee().setup();
            if (suggested_) {
                context_.change(&Settings::rules, setup.rules = suggested_->rules);
            } else if (offered_) {
                context_.change(&Settings::level, *offered_);
                setup.opponent = *offered_;
            }
            context_.replace(game_scene(context_, {setup}));
        };
        if (suggested_) {
            const Message label =
                tr("Play {rules}").with("rules", names::rule_sets[suggested_->rules]);
            return button("deeper-rules", label, start, type::label).roomy(0);
        }
        if (!offered_) {
            return {};
        }
        const View label =
            text(tr("Play {name}").with("name", names::rivals[*offered_]), type::label);
        return button("next-rival", row({face_picture({*offered_}).size(40), label}).gap(8), start)
            .padding(12, 2)
            .roomy(0);
    }

    void undo() {
        context_.skip_ahead();
        if (game_->send(command::Undo{})) {
            back_to_board();
        }
    }

    void back_to_board() {
        game_->slide().start(context_.timeline().animate(300ms));
        context_.cut_to(scene_of(context_, game_));
    }

    void go_back() override { leave(context_, referee()); }

    Passage note(bool is_for_screen) const {
        const Series series = referee().series();
        Passage note;
        if (const std::optional<Message> early = early_end_text(referee())) {
            note.add(*early);
        } else if (star_news_) {
            note.add(*star_news_);
        } else if (suggested_) {
            note.add(
                tr("Good play always draws this game. Try {rules}, where there is more to find.")
                    .with("rules", names::rule_sets[suggested_->rules]));
        } else if (const std::optional<Message> ending = ending_text(position())) {
            note.add(*ending);
        } else if (record_.awaits_sending()) {
            note.add(tr("Share the last move, so that your friend sees the end."));
        }
        if (loss_ || (study_ && is_for_screen)) {
            note.add(loss_.value_or(tr("Looking for where the game turned…")));
        }
        if (series.is_in_mid_match()) {
            note.add_line(standing_text(series));
        }
        if (visit() != nullptr) {
            note.add_lines(room_note(*visit()));
        }
        return note;
    }

    GameRecord record_ = referee().record();
    Tween guard_ = context_.timeline().wait(guard_time);
    bool has_skipped_ = false;
    /// Against this rival, this game included.
    std::optional<Tally> tally_;
    std::optional<Message> star_news_;
    std::optional<Level> offered_;
    std::optional<Suggestion> suggested_;
    /// Of a game that the player has lost on the board, and what it comes to.
    std::shared_ptr<Study> study_;
    std::optional<Message> loss_;
    std::optional<Payoff> payoff_;
    bool has_slid_ = false;
};

} // namespace

ScenePointer result_scene(Context& context, SharedGame game) {
    return std::make_shared<ResultScene>(context, std::move(game));
}

} // namespace ttt
