// Every stored game by date, to review, continue or resign.
#include "board/game_row.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/record_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr std::array listings{tr("All games"), tr("Unfinished")};
constexpr std::size_t page_length = 5;
constexpr float room_for_heading = 760;

/// Where each day or month starts in a list of games whose newest comes first.
class Periods {
public:
    Periods() = default;

    /// `period_of` gives equal values for the games of one period.
    template <class PeriodOf>
    Periods(std::span<const GameRecord* const> games, PeriodOf period_of) {
        // By halving, because asking for the local time of every game would cost a few frames.
        for (auto first = games.begin(); first != games.end();) {
            starts_.push_back(static_cast<std::size_t>(first - games.begin()));
            const auto period = period_of(local_time((*first)->started_at));
            first = std::partition_point(first + 1, games.end(), [&](const GameRecord* game) {
                return period_of(local_time(game->started_at)) == period;
            });
        }
    }

    /// Periods are counted from the earliest, so that left is back in time.
    Choice around(std::size_t game) const {
        const auto later = std::ranges::upper_bound(starts_, game);
        return {static_cast<std::size_t>(starts_.end() - later), starts_.size()};
    }
    std::size_t first_game_of(std::size_t period) const {
        return starts_[starts_.size() - 1 - period];
    }

private:
    std::vector<std::size_t> starts_;
};

class GamesScene final : public Scene {
    enum class Id : std::uint8_t { listing, month, day, game, export_games, import_games };

public:
    GamesScene(Context& context, Listing listing)
        : Scene(context, {Id::game, 0}), listing_(listing) {}

    std::string_view name() const override { return "games"; }
    Message title() const override { return tr("All games"); }
    bool is_busy() const override { return pending_.is_waiting(); }

    Next refresh() override {
        pending_ = context_.store().all_games();
        return {};
    }

    Next tick() override {
        if (std::optional<Games> games = pending_.take()) {
            games_ = context_.own(std::move(*games));
            list();
        }
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Action meant = action.for_menus();
        if (meant.is(Command::previous_page) || (meant.is(Direction::left) && is_in_list())) {
            scroll_to(first_ - std::min(first_, page_length));
        } else if (meant.is(Command::next_page) || (meant.is(Direction::right) && is_in_list())) {
            scroll_to(first_ + (has_older() ? page_length : 0));
        } else {
            return Scene::handle(action, frame);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const float gap = page.is_tight ? space::hair : space::near;
        const float low = canvas.pressable(height::small_button);
        const bool has_room = page.body.h > room_for_heading;
        const auto [heading, tabs, month, day, rows, foot] =
            stack(page.body.at_most(width::list, page.body.h),
                  {{has_room ? height::heading : 0},
                   {canvas.pressable(height::tabs), gap},
                   {low, space::tight},
                   {low, gap},
                   {page_length * (canvas.pressable(height::button) + space::tight), gap},
                   {low}});
        if (has_room) {
            draw_heading(canvas, heading, tr("Records"));
        }
        draw_tabs(canvas, tabs, Id::listing, listings, index_of(listing_));
        const TextStyle soft{type::small, canvas.palette().soft_text};
        if (!listed_.empty()) {
            const Date date = listed_[first_]->started_at;
            draw_stepper(canvas, month, Id::month, tr("Month"), month_text(date),
                         months_.around(first_));
            draw_stepper(canvas, day, Id::day, tr("Day"), day_text(date), days_.around(first_));
            canvas.text(foot.column(0, 3),
                        tr("{first} to {last} of {total}")
                            .with("first", first_ + 1)
                            .with("last", first_ + shown())
                            .with("total", listed_.size()),
                        soft);
        } else if (!pending_.is_waiting()) {
            canvas.text(rows,
                        listing_ == Listing::all ? tr("Your games appear here.")
                                                 : tr("Every game is finished."),
                        {type::body, soft.colour});
        }
        for (std::size_t i = 0; i < shown(); ++i) {
            draw_game_row(canvas, rows.row(i, page_length, space::tight), *listed_[first_ + i],
                          {Id::game, i});
        }
        if (!games_.empty()) {
            draw_button(canvas, foot.column(1, 3, space::near), {tr("Export"), Id::export_games},
                        type::note);
        }
        draw_button(canvas, foot.column(2, 3, space::near), {tr("Import"), Id::import_games},
                    type::note);
        draw_prompts(canvas, page.footer, context_,
                     {{Command::previous_page, tr("Newer"), Prompt::button_if(first_ > 0)},
                      {Command::next_page, tr("Older"), Prompt::button_if(has_older())},
                      {Command::back, tr("Back")}});
    }

private:
    std::size_t shown() const { return std::min(page_length, listed_.size() - first_); }
    bool has_older() const { return first_ + page_length < listed_.size(); }
    bool is_in_list() const { return focus_.control().as<Id>() == Id::game; }

    void list() {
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
        show_from(first_ < listed_.size() ? first_ : 0);
    }

    void scroll_to(std::size_t first) {
        if (first != first_) {
            context_.play(Cue::menu);
            show_from(first);
        }
    }

    void show_from(std::size_t first) {
        first_ = first;
        if (shown() == 0) {
            focus_.move_to({Id::listing, Control::whole}, context_.timeline());
        } else if (is_in_list() && focus_.control().index >= shown()) {
            focus_.move_to({Id::game, shown() - 1}, context_.timeline());
        }
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::listing:
            listing_ = static_cast<Listing>(control.index);
            first_ = 0;
            list();
            break;
        case Id::month: show_from(months_.first_game_of(control.index)); break;
        case Id::day: show_from(days_.first_game_of(control.index)); break;
        case Id::export_games: context_.export_games(); break;
        case Id::import_games: context_.ask_for_import(); break;
        case Id::game: return open(*listed_.at(first_ + control.index));
        }
        return {};
    }

    Next open(const GameRecord& game) {
        if (game.result) {
            return Next::push(review_scene(context_, game));
        }
        const auto resume = [this, game] {
            return Next::start_over(continued_game_scene(context_, game));
        };
        const auto end_as = [this, game](const GameRecord& ended) {
            context_.store().save(ended);
            // Until the list is read again, it must not offer the game as unfinished.
            std::erase(games_, game);
            list();
            return Next{};
        };
        const Message cost = game.setup().lone_player()
                                 ? tr("If you resign, it counts as a loss.")
                                 : tr("It is {mark}’s turn, so resigning is a loss for {mark}.")
                                       .with("mark", letter_of(game.resigner()));
        Passage costs = cost;
        costs.add(tr("If you discard it, nobody wins or loses."));
        return Next::push(
            question_scene(context_, {"unfinished",
                                      tr("Play on?"),
                                      costs,
                                      {tr("Continue"), resume},
                                      {tr("Resign"), std::bind_front(end_as, game.resigned())},
                                      game.game.position(),
                                      {tr("Discard"), std::bind_front(end_as, game.discarded())}}));
    }

    Listing listing_;
    Pending<Games> pending_;
    Games games_;
    /// The one begun last comes first.
    std::vector<const GameRecord*> listed_;
    Periods months_;
    Periods days_;
    std::size_t first_ = 0;
};

} // namespace

ScenePointer games_scene(Context& context, Listing listing) {
    return std::make_unique<GamesScene>(context, listing);
}

} // namespace ttt
