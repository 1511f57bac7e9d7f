// Every stored game by date, to review, continue or resign.
#include "match/periods.hpp"
#include "scenes/records/tables.hpp"
#include "scenes/scenes.hpp"
#include "text/record_words.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

constexpr std::array listings{tr("All games"), tr("Unfinished")};

class GamesScene final : public Scene {
public:
    GamesScene(Context& context, Listing listing)
        : Scene(context, "games", tr("All games"), {"game", 0}), listing_(listing) {}

    bool is_busy() const override { return pending_.is_waiting() || check_; }
    void refresh() override { pending_ = context_.own_games(); }

    void tick() override {
        if (check_) {
            follow_check();
        }
        if (std::optional<Games> games = pending_.take()) {
            games_ = std::move(*games);
            list();
        }
    }

    void handle(const Action& action, const Tree& tree) override {
        const Action meant = action.for_menus();
        if (focus_.current().whole() == "game" &&
            (meant.is(Direction::left) || meant.is(Direction::right))) {
            turn_page(meant.is(Direction::right));
        } else {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        const auto choose_listing = [this](Listing listing) {
            listing_ = listing;
            list();
            show_from(0);
        };
        const auto row = [&](std::size_t index) {
            return game_row({"game", index}, *listed_[index], true,
                            [this, index] { open(*listed_[index]); });
        };
        const Sentence nothing = listing_ == Listing::all ? tr("Your games appear here.")
                                                          : tr("Every game is finished.");
        const Message range = tr("{first} to {last} of {total}")
                                  .with("first", place().row + 1)
                                  .with("last", place().row + seen())
                                  .with("total", listed_.size());
        const View body = column({
            is_low() ? unseen(ViewRole::heading, title()) : headline(title()),
            tab_row("listing", title().sentence(), listings,
                    among(listings.size(), listing_, choose_listing)),
            listed_.empty() ? soft_text(nothing, type::body).when(!is_busy()).grow() : dates(),
            listed_.empty() ? View() : long_list("games", listed_.size(), row).reserve(150).grow(),
            button_row({
                soft_text(range, type::small).measure(scaled(190)).when(!listed_.empty()),
                small_button("check", check_ ? tr("Checking…") : tr("Check for moves"),
                             [this] { check(); })
                    .when(has_rooms_),
                small_button("export", tr("Export"), [this] { context_.export_games(); })
                    .when(!games_.empty()),
                small_button("import", tr("Import"), [this] { context_.ask_for_import(); }),
            }),
        });
        return page(body.gap(8).widest(width::list).tallest(1100),
                    {{Command::previous_page,
                      tr("Newer"),
                      Prompt::button_if(place().row > 0),
                      {},
                      [this] { turn_page(false); }},
                     {Command::next_page,
                      tr("Older"),
                      Prompt::button_if(has_older()),
                      {},
                      [this] { turn_page(true); }},
                     Prompt::back()});
    }

private:
    Scrolling::Place& place() { return focus_.scrolling()["games"]; }
    std::size_t seen() {
        return std::min(place().rows_seen, listed_.size() - std::min(place().row, listed_.size()));
    }
    bool has_older() { return place().row + seen() < listed_.size(); }

    /// They name the game that was stepped to while it is in sight, and otherwise the top one.
    View dates() {
        const std::size_t top = std::min(place().row, listed_.size() - 1);
        const std::size_t game =
            stepped_to_ >= top && stepped_to_ < top + seen() ? stepped_to_ : top;
        const Date date = listed_[game]->started_at;
        const auto step_by = [&](Id id, Sentence name, const Message& value,
                                 const Periods& periods) {
            const auto select = [this, &periods](std::size_t period) {
                show_from(periods.first_game_of(period));
            };
            return stepper(id, name, value, {periods.period_of(game), periods.count(), select})
                .roomy(0);
        };
        return column({step_by("month", tr("Month"), month_text(date), months_),
                       step_by("day", tr("Day"), day_text(date), days_)})
            .gap(space::tight);
    }

    void check() {
        if (!check_) {
            check_.emplace(context_.courier(), context_.store());
        }
    }

    void follow_check() {
        check_->poll(context_.time());
        if (check_->is_done()) {
            const auto& failure = check_->failure();
            context_.tell(failure ? outage_text(failure->first, failure->second)
                                  : tr("The list is up to date."));
            check_.reset();
            refresh();
        }
    }

    void list() {
        has_rooms_ = std::ranges::any_of(games_, [](const GameRecord& game) {
            return game.setup().is_in_room && !game.result && game.status == GameStatus::open;
        });
        listed_.clear();
        for (const GameRecord& game : games_) {
            if (listing_ == Listing::all || game.can_continue()) {
                listed_.push_back(&game);
            }
        }
        std::ranges::stable_sort(listed_, std::greater{}, &GameRecord::started_at);
        months_ = {listed_,
                   [](const std::tm& time) { return std::pair(time.tm_year, time.tm_mon); }};
        days_ = {listed_,
                 [](const std::tm& time) { return std::pair(time.tm_year, time.tm_yday); }};
    }

    void show_from(std::size_t game) {
        place().row = stepped_to_ = game;
        place().offset = 0;
    }

    void turn_page(bool to_older) {
        const std::size_t top = place().row;
        const std::size_t game = to_older ? top + seen() : top - std::min(top, seen());
        if (to_older ? has_older() : game != top) {
            context_.play(Cue::menu);
            show_from(game);
            if (focus_.current().whole() == "game") {
                focus_.move_to({"game", game});
            }
        }
    }

    void open(const GameRecord& game) {
        if (game.result) {
            context_.open(review_scene(context_, game));
            return;
        }
        const auto end_by = [this, game](const GameCommand& command) {
            context_.stored_table(game).send(command);
            // Until the list is read again, it must not offer the game as unfinished.
            std::erase(games_, game);
            list();
        };
        const auto go_on = [this, game] {
            context_.start_over(continued_game_scene(context_, game));
        };
        Question question{
            "unfinished",
            tr("Play on?"),
            tr("If you discard it, it leaves this list, but its link still leads back to it."),
            {{"continue", tr("Continue"), go_on}},
            game.game.position()};
        if (Referee(Seed{}, game).can(command::Resign{})) {
            question.detail = game.setup().lone_player()
                                  ? tr("If you resign, it counts as a loss.")
                                  : tr("It is {mark}’s turn, so resigning is a loss for {mark}.")
                                        .with("mark", letter_of(game.resigner()));
            question.detail.add(tr("If you discard it, nobody wins or loses."));
            question.answers.push_back(
                {"resign", tr("Resign"), std::bind_front(end_by, command::Resign{})});
        }
        question.answers.push_back(
            {"discard", tr("Discard"), std::bind_front(end_by, command::Discard{})});
        ask(context_, std::move(question));
    }

    Listing listing_;
    Pending<Games> pending_;
    Games games_;
    /// The one begun last comes first.
    std::vector<const GameRecord*> listed_;
    bool has_rooms_ = false;
    std::optional<RoomCheck> check_;
    Periods months_;
    Periods days_;
    std::size_t stepped_to_ = 0;
};

} // namespace

ScenePointer games_scene(Context& context, Listing listing) {
    return std::make_shared<GamesScene>(context, listing);
}

} // namespace ttt
