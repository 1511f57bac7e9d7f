// The tallies of one rule set, beside its newest games.
#include "match/records.hpp"
#include "board/game_row.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

enum class Id : std::uint8_t { rule_set, game, all_games, clear };

constexpr std::array columns{tr("Won"), tr("Drew"), tr("Lost"), tr("Streak"), tr("Best")};
/// Two people have no streaks.
constexpr std::size_t result_columns = 3;
constexpr std::array honours{Sentence{}, tr("Held with help"), tr("Beaten with help"), tr("Held"),
                             tr("Beaten")};

float name_width(const Rect& table) {
    constexpr float longest_honour = 160;
    return std::max(table.w * 0.32F, longest_honour);
}

void draw_tally(Canvas& canvas, Rect row, Sentence name, const Tally& tally, std::size_t shown) {
    const Palette& palette = canvas.palette();
    canvas.panel(row, corner::row, palette.tile.faded(0.6F));
    const float honour_height = tally.honour == Honour::none ? 0 : type::note;
    const auto [level, honour] = stack(row.cut_left(name_width(row)).moved({space::near, 0}),
                                       {{type::button}, {honour_height}});
    canvas.text(level, name, {type::body, palette.text, Align::left});
    canvas.text(honour, honours[index_of(tally.honour)], {type::small, palette.good, Align::left});
    const std::array figures{tally.score.wins, tally.score.draws, tally.score.losses, tally.streak,
                             tally.best_streak};
    for (std::size_t i = 0; i < shown; ++i) {
        canvas.text(row.column(i, figures.size(), space::hair), Message::plain(figures[i]),
                    {type::body, figures[i] > 0 ? palette.text : palette.soft_text});
    }
}

void draw_tallies(Canvas& canvas, Rect table, const RuleSetRecords& records, float gap) {
    Rect heads = table.cut_top(height::line);
    heads.cut_left(name_width(table));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        // A long word may borrow a little from its neighbours.
        canvas.text(heads.column(i, columns.size(), space::hair).inset(-space::tight, 0),
                    columns[i], {type::small, canvas.palette().soft_text});
    }
    constexpr std::size_t rows = enum_count<Level> + 1;
    for (const Level level : every<Level>()) {
        draw_tally(canvas, table.row(index_of(level), rows, gap), names::levels[level],
                   records.against[level], columns.size());
    }
    draw_tally(canvas, table.row(rows - 1, rows, gap), tr("X against O"), records.two_players,
               result_columns);
}

class RecordsScene final : public Scene {
public:
    explicit RecordsScene(Context& context)
        : Scene(context, {Id::rule_set, Control::whole}), rules_(context.settings().rules) {}

    std::string_view name() const override { return "records"; }
    bool is_busy() const override { return pending_.is_waiting(); }
    void enter() override { pending_ = context_.store().all_games(); }

    Next tick() override {
        if (const std::optional<Games> games = pending_.take()) {
            records_ = records_of(*games);

            any_finished_ = !std::ranges::all_of(*games, &GameRecord::can_continue);
            if (!any_finished_) {
                focus_.move_to({Id::rule_set, Control::whole}, context_.timeline());
            }
        }
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{index_of(rules_), enum_count<RuleSet>};
        return step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        TabbedPage page(canvas, tr("Records"), Id::rule_set, names::rule_sets.values,
                        index_of(rules_));
        if (records_) {
            Rect& body = page.body;
            const float gap =
                page.is_tight || canvas.is_upright() ? space::tight : space::near - space::hair;
            if (canvas.is_upright()) {
                draw_recent(canvas,
                            body.cut_bottom(body.h * (canvas.is_for_fingers() ? 0.61F : 0.53F)),
                            gap);
                body.cut_bottom(space::tight);
            } else {
                draw_recent(canvas, body.cut_right(body.w * 0.39F), gap);
                body.cut_right(body.w * 0.03F);
            }
            draw_tallies(canvas, body, (*records_)[rules_], gap);
        }
        draw_usual_prompts(canvas, page.footer, context_);
    }

private:
    void draw_recent(Canvas& canvas, Rect area, float gap) const {
        const Games& games = (*records_)[rules_].recent;
        canvas.text(area.cut_top(height::line),
                    games.empty() ? tr("Finished games appear here.") : tr("Review a recent game"),
                    {type::small, canvas.palette().soft_text});
        const Rect foot = area.cut_bottom(
            canvas.is_upright() ? canvas.pressable(height::small_button) : height::small_button);
        area.cut_bottom(gap);
        for (std::size_t i = 0; i < RuleSetRecords::recent_kept; ++i) {
            const Rect row = area.row(i, RuleSetRecords::recent_kept, gap);
            if (i < games.size()) {
                draw_game_row(canvas, row, games[i], {Id::game, i});
            } else {
                canvas.outline(row, corner::row, 2, canvas.palette().tile);
            }
        }
        draw_button(canvas, foot.column(0, 2, gap), {tr("All games"), Id::all_games}, type::note);
        if (any_finished_) {
            draw_button(canvas, foot.column(1, 2, gap), {tr("Clear records"), Id::clear},
                        type::note);
        }
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::rule_set:
            rules_ = static_cast<RuleSet>(control.index);
            focus_.move_to(control.at(Control::whole), context_.timeline());
            break;
        case Id::game:
            return Next::push(review_scene(context_, (*records_)[rules_].recent.at(control.index)));
        case Id::all_games: return Next::push(games_scene(context_, Listing::all));
        case Id::clear: return ask_to_clear();
        }
        return {};
    }

    Next ask_to_clear() {
        const auto clear = [this] {
            context_.store().clear_records();
            return Next{};
        };
        return Next::push(question_scene(
            context_, {"clear-records",
                       tr("Clear all records?"),
                       tr("Every finished game is deleted for good, in all four rule sets."),
                       {tr("Keep them")},
                       {tr("Clear records"), clear}}));
    }

    RuleSet rules_;
    Pending<Games> pending_;
    std::optional<Records> records_;

    bool any_finished_ = false;
};

} // namespace

ScenePointer records_scene(Context& context) {
    return std::make_unique<RecordsScene>(context);
}

} // namespace ttt
