// The tallies of one rule set, beside its newest games.
#include "scenes/records/tables.hpp"
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

/// A page for each rule set, and then the people.
constexpr std::size_t people_page = enum_count<RuleSet>;
constexpr auto page_names = names::rule_sets_and(tr("People"));

class RecordsScene final : public Scene {
public:
    explicit RecordsScene(Context& context)
        : Scene(context, "records", tr("Records")), page_(index_of(context.settings().rules)) {}

    bool is_busy() const override { return pending_.is_waiting(); }
    /// What is shown stands until the games have been read again.
    void refresh() override { pending_ = context_.store().all_games(); }

    std::vector<Message> read_out() const override {
        return shown() == nullptr ? std::vector<Message>() : tallies_in_words(*shown());
    }

    void tick() override {
        if (std::optional<Games> games = pending_.take()) {
            rivalries_ = rivalries_of(*games);
            records_ = records_of(context_.own(std::move(*games)));
        }
    }

    View view(Ui& ui) override {
        const auto turn_to = [this](std::size_t page) {
            page_ = page;
            focus_.move_to("rules");
        };
        View body = page_ == people_page ? people(ui) : ui.space();
        if (const RuleSetRecords* const records = shown()) {
            body = records->recent.empty()
                       ? invitation(ui)
                       : ui.beside({tallies_table(ui, *records).grow(ui.is_upright() ? 0 : 1.5F),
                                    recent(ui, records->recent).grow()})
                             .gap(space::near);
        }
        return tabbed_page(ui, title(),
                           ui.tabs("rules", tr("Rule set"), page_names, page_, turn_to), body,
                           usual_prompts(ui, context_, tr("Rule set")));
    }

private:
    RuleSet rules() const { return static_cast<RuleSet>(page_); }
    /// Null on the people's page, and until the games have been read.
    const RuleSetRecords* shown() const {
        return records_ && page_ != people_page ? &(*records_)[rules()] : nullptr;
    }

    static View small_button(Ui& ui, Id id, Sentence label, Act press) {
        return ui.button(id, label, std::move(press), type::note).height(0, height::small_button);
    }

    View people(Ui& ui) {
        const View rows =
            rivalries_.empty()
                ? ui.note(tr("Give your names under Two players, and this page shows who leads."),
                          type::body)
                : ui.list("rivalries", rivalries_.size(),
                          [&](std::size_t index) { return rivalry_row(ui, rivalries_[index]); });
        return ui
            .column({rows.grow(), small_button(ui, "players", tr("Players"),
                                               [this] { context_.open(players_scene(context_)); })})
            .widest(ui.scaled(width::list));
    }

    View invitation(Ui& ui) {
        const Level level = context_.settings().level;
        const auto play = [this] {
            context_.change(&Settings::rules, rules());
            context_.open(choose_letter_scene(context_));
        };
        return ui
            .column({
                face_picture(ui, {level, Mood::glad}).square(80, 170).optional(),
                ui.note(
                    tr("Your results and stars will appear here. {name} is ready for a first game.")
                        .with("name", names::rivals[level]),
                    type::body),
                ui.button("start", tr("Play {rules}").with("rules", names::rule_sets[rules()]),
                          play, type::button),
                foot(ui),
            })
            .gap(space::near)
            .widest(ui.scaled(470));
    }

    View recent(Ui& ui, const Games& games) {
        const View rows = ui.column({ui.note(tr("Review a recent game"), type::small)})
                              .gap(8)
                              .align(Align::start);
        for (std::size_t i = 0; i < games.size(); ++i) {
            rows.add(game_row(ui, {"game", i}, games[i], false, [this, &game = games[i]] {
                context_.open(review_scene(context_, game));
            }));
        }
        return rows.add(foot(ui));
    }

    View foot(Ui& ui) {
        const bool has_any =
            records_ && std::ranges::any_of(records_->values, [](const RuleSetRecords& one) {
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
        return ui
            .flow({small_button(ui, "all-games", tr("All games"),
                                [this] { context_.open(games_scene(context_, Listing::all)); })
                       .grow(),
                   small_button(ui, "clear", tr("Clear records"), clear).grow().when(has_any)})
            .gap(8);
    }

    std::size_t page_;
    Pending<Games> pending_;
    std::optional<Records> records_;
    std::vector<Rivalry> rivalries_;
};

} // namespace

ScenePointer records_scene(Context& context) {
    return std::make_shared<RecordsScene>(context);
}

} // namespace ttt
