// The seats, the match and the clock for two at one screen, and the way to a game by link.
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr std::array places{tr("At this screen"), tr("By link")};
constexpr std::array clocks{0s, 3s, 5s, 10s, 20s, 30s};

/// Of the last value that is no greater.
template <class Values, class Value>
std::size_t index_in(const Values& values, const Value& value) {
    return static_cast<std::size_t>(std::ranges::upper_bound(values, value) - values.begin()) - 1;
}

class TwoPlayers final : public Scene {
public:
    explicit TwoPlayers(Context& context)
        : Scene(context, "two-players", tr("Two players"), "start") {}

    View view(Ui& ui) override {
        const auto choose_place = [this](std::size_t index) {
            place_ = index;
            if (focus_.current() != "where") {
                focus_.move_to("start");
            }
        };
        return tabbed_page(ui, title(), ui.tabs("where", tr("Where"), places, place_, choose_place),
                           place_ == 0 ? here(ui) : by_link(ui),
                           usual_prompts(ui, context_, tr("Where")));
    }

private:
    RuleSet rules() const { return context_.settings().rules; }

    template <class Change>
    void change(Change change) {
        Series series = context_.two_players();
        change(series);
        context_.choose_two_players(series);
    }

    View start_button(Ui& ui, Act start) {
        return ui
            .button("start", tr("Play {rules}").with("rules", names::rule_sets[rules()]),
                    std::move(start), type::button)
            .help(names::rules_in_brief[rules()]);
    }

    View here(Ui& ui) {
        const Series series = context_.two_players();
        const View seats =
            ui.grid(2, {seat(ui, series.setup, Mark::x), seat(ui, series.setup, Mark::o)});
        const View length = ui.stepper(
            "length", tr("Match"),
            series.best_of
                ? tr_plural("Best of {count}", "Best of {count}").with("count", *series.best_of)
                : tr("No limit"),
            {series.best_of ? 1 + index_in(match_lengths, *series.best_of) : 0,
             1 + match_lengths.size()},
            [this](std::size_t index) {
                change([index](Series& chosen) {
                    chosen.best_of =
                        index == 0 ? std::nullopt : std::optional(match_lengths.at(index - 1));
                });
            });
        const std::chrono::seconds time = series.setup.clock;
        const View clock = ui.stepper(
            "clock", tr("Time for a move"),
            time == 0s ? tr("No clock")
                       : tr_plural("{count} second", "{count} seconds").with("count", time.count()),
            {index_in(clocks, time), clocks.size()}, [this](std::size_t index) {
                change([index](Series& chosen) { chosen.setup.clock = clocks.at(index); });
            });
        const View start = start_button(ui, [this] {
            Series chosen = context_.two_players();
            chosen.setup.rules = rules();
            chosen.setup.opener = context_.setup_for(Opponent::human).opener;
            context_.start_over(game_scene(context_, chosen));
        });
        return ui
            .column({
                seats,
                length.help(tr("You take turns to open. A match ends as soon as it is decided.")),
                clock.help(
                    tr("Whoever runs out of time loses. The clock starts after the first move.")),
                ui.help_of_focus(),
                start,
            })
            .widest(ui.scaled(width::list));
    }

    View seat(Ui& ui, const Setup& setup, Mark mark) {
        const Person& person = *setup.person(mark);
        const View badge = ui.row({mark_picture(ui, mark).size(46, 46)})
                               .size(50, 50)
                               .surface({ui.palette().backdrop.middle, 25});
        const View name = ui.text(
            person.name.empty() ? tr("Add a name") : Message::plain(person.name), type::button);
        const auto switch_helper = [this, mark] {
            change([mark](Series& chosen) {
                (mark == Mark::x ? chosen.setup.player : std::get<Person>(chosen.setup.opponent))
                    .has_helper ^= true;
            });
        };
        Passage about_helper = Message::plain(letter_of(mark));
        about_helper.add(Message::plain("·"));
        about_helper.add(tr("A helper shows this player the other side’s threats."));
        return ui
            .column({
                ui.key({"seat", index_of(mark)},
                       ui.row({badge.name(Message::plain(letter_of(mark))), name.grow()}),
                       [this, mark] { ask_for_name(mark); })
                    .height(0, 78)
                    .help(tr("With names, the records show who leads.")),
                ui.button({"helper", index_of(mark)},
                          person.has_helper ? tr("Helper: on") : tr("Helper: off"), switch_helper,
                          type::note)
                    .height(0, height::small_button)
                    .help(about_helper),
            })
            .gap(space::tight);
    }

    View by_link(Ui& ui) {
        return ui
            .column({
                ui.icon({Sprite::share}, height::button).colour(ui.palette().o).optional(),
                ui.note(
                    tr("Make a move, and send the game to a friend in any messenger. They answer, "
                       "and send it back. Nobody needs an account."),
                    type::body),
                start_button(ui,
                             [this] {
                                 context_.start_over(game_scene(
                                     context_,
                                     series_by_link(rules(), context_.store().playing())));
                             }),
                ui.button(
                    "paste", tr("Paste a friend’s game"), [this] { context_.ask_for_paste(); },
                    type::button),
                ui.button(
                    "unfinished", tr("Unfinished games"),
                    [this] { context_.open(games_scene(context_, Listing::unfinished)); },
                    type::button),
            })
            .gap(space::near)
            .widest(ui.scaled(width::column));
    }

    void ask_for_name(Mark seat) {
        const PlayerId opposite = context_.two_players().setup.person(other(seat))->id;
        const auto is_free = [opposite](const Player& player) {
            return !player.name.empty() && player.id != opposite;
        };
        // With nobody yet to choose from, the list would be a wasted step.
        if (std::ranges::any_of(context_.players().listed(), is_free)) {
            context_.open(players_scene(context_, seat));
            return;
        }
        // X's first name is that of whoever has been playing with none.
        const Player playing = context_.players()[context_.profile().player];
        const bool is_theirs = seat == Mark::x && playing.name.empty();
        context_.open(player_name_scene(context_, is_theirs ? playing : Player{new_player_id()},
                                        [this, seat](const Player& player) {
                                            change([&](Series& chosen) {
                                                chosen.setup.seat_player(seat, player.id);
                                            });
                                        }));
    }

    std::size_t place_ = 0;
};

} // namespace

ScenePointer two_players_scene(Context& context) {
    return std::make_shared<TwoPlayers>(context);
}

} // namespace ttt
