// The tallies of one rule set, beside its newest games.
#include "scenes/records/tables.hpp"
#include "scenes/scenes.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

/// A page for each rule set, and then the people.
constexpr std::size_t people_page = enum_count<RuleSet>;
constexpr auto page_names = names::rule_sets_and(tr("People"));

struct Totals {
    static Totals of(PlayerId player, Games games) {
        std::vector<Rivalry> rivalries = rivalries_of(games);
        const Games own = games_of(player, std::move(games));
        return {records_of(own), Rating::after(own), std::move(rivalries)};
    }

    /// Nothing until the games have been read.
    std::optional<Records> records;
    Rating rating;
    std::vector<Rivalry> rivalries;
};

class RecordsScene final : public Scene {
public:
    explicit RecordsScene(Context& context)
        : Scene(context, "records", tr("Records")), page_(index_of(context.settings().rules)) {}

    bool is_busy() const override { return pending_.is_waiting(); }
    /// What is shown stands until the games have been read again.
    void refresh() override {
        pending_ =
            context_.store().all_games(std::bind_front(Totals::of, context_.profile().player));
    }

    std::vector<Message> read_out() const override {
        return shown() == nullptr ? std::vector<Message>() : tallies_in_words(*shown());
    }

    void tick() override {
        if (std::optional<Totals> totals = pending_.take()) {
            totals_ = std::move(*totals);
        }
    }

    View view() override {
        const auto turn_to = [this](std::size_t page) {
            page_ = page;
            focus_.move_to("rules");
        };
        View body = page_ == people_page ? people() : blank();
        if (const RuleSetRecords* const records = shown()) {
            body = records->recent.empty()
                       ? invitation()
                       : beside({column({rating(), trophy_shelf(*records), tallies_table(*records)})
                                     .start()
                                     .grow(is_upright() ? 0 : 1.5F),
                                 recent(records->recent).grow()})
                             .gap(space::near);
        }
        return tabbed(
            tab_row("rules", tr("Rule set"), page_names, {page_, page_names.size(), turn_to}),
            body);
    }

private:
    RuleSet rules() const { return static_cast<RuleSet>(page_); }
    /// Null on the people's page, and until the games have been read.
    const RuleSetRecords* shown() const {
        return totals_.records && page_ != people_page ? &(*totals_.records)[rules()] : nullptr;
    }

    View rating() {
        const auto play = [this] {
            context_.change(&Settings::rules, rules());
            context_.change(&Settings::level, totals_.rating.even_match());
            context_.open(choose_letter_scene(context_));
        };
        return rules() == Rating::rules ? rating_card(totals_.rating, play) : View();
    }

    View people() {
        const View rows =
            totals_.rivalries.empty()
                ? soft_text(
                      tr("Give your names under Play a friend, and this page shows who leads."),
                      type::body)
                : long_list("rivalries", totals_.rivalries.size(), [&](std::size_t index) {
                      return rivalry_row(totals_.rivalries[index]);
                  });
        return column({rows.grow(),
                       small_button("players", tr("Players"), opens<players_scene>(std::nullopt))})
            .widest(width::list);
    }

    View invitation() {
        const Level level = settings().level;
        const auto play = [this] {
            context_.change(&Settings::rules, rules());
            context_.open(choose_letter_scene(context_));
        };
        return column({
                          face_picture({level, Mood::glad}).square(80, 170).optional(),
                          soft_text(tr("Your results and stars will appear here. {name} is ready "
                                       "for a first game.")
                                        .with("name", names::rivals[level]),
                                    type::body),
                          button("start",
                                 tr("Play {rules}").with("rules", names::rule_sets[rules()]), play),
                          foot(),
                      })
            .gap(space::near)
            .widest(470);
    }

    View recent(const Games& games) {
        const View rows =
            column({soft_text(tr("Review a recent game"), type::small)}).gap(8).start();
        for (std::size_t i = 0; i < games.size(); ++i) {
            rows.add(game_row({"game", i}, games[i], false, [this, &game = games[i]] {
                context_.open(review_scene(context_, game));
            }));
        }
        return rows.add(foot());
    }

    View foot() {
        const bool has_any = totals_.records && std::ranges::any_of(totals_.records->values,
                                                                    [](const RuleSetRecords& one) {
                                                                        return !one.recent.empty();
                                                                    });
        const auto clear = [this] {
            ask(context_, {"clear-records",
                           tr("Clear all records?"),
                           tr("Every finished game of every player is deleted for good, and their "
                              "stars go too."),
                           {{"keep", tr("Keep them")}, {"clear", tr("Clear records"), [this] {
                                                            context_.store().clear_records();
                                                        }}}});
        };
        return button_row(
            {small_button("all-games", tr("All games"), opens<games_scene>(Listing::all)),
             small_button("clear", tr("Clear records"), clear).when(has_any)});
    }

    std::size_t page_;
    Pending<Totals> pending_;
    Totals totals_;
};

} // namespace

ScenePointer records_scene(Context& context) {
    return std::make_shared<RecordsScene>(context);
}

} // namespace ttt
