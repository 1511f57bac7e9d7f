// The tallies of one rule set, beside its newest games.
#include "board/game_row.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "shell/records_lookup.hpp"
#include "shell/rivalries_view.hpp"
#include "shell/tallies_view.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

/// A page for each rule set, and then the people.
constexpr std::size_t people_page = enum_count<RuleSet>;
constexpr auto page_names = names::rule_sets_and(tr("People"));

class RecordsScene final : public Scene {
    enum class Id : std::uint8_t { rule_set, game, all_games, clear, first_game, players, more };

public:
    explicit RecordsScene(Context& context)
        : Scene(context, {Id::rule_set, Control::whole}), rules_(context.settings().rules) {}

    std::string_view name() const override { return "records"; }
    Message title() const override { return tr("Records"); }
    std::vector<Message> table_in_words() const override {
        return shows_people_ || lookup_.records() == nullptr ? std::vector<Message>()
                                                             : tallies_in_words(shown());
    }
    bool is_busy() const override { return lookup_.is_waiting(); }

    Next refresh() override {
        lookup_.ask(context_.store());
        return {};
    }

    Next tick() override {
        if (lookup_.poll() && focus_.control().as<Id>() == Id::clear && !any_finished()) {
            focus_.move_to({Id::rule_set, Control::whole}, context_.timeline());
        }
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{page(), page_names.size()};
        return step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        TabbedPage page(canvas, tr("Records"), Id::rule_set, page_names, this->page());
        if (shows_people_) {
            draw_people(canvas, page.body.at_most(width::list, page.body.h));
        } else if (lookup_.records() != nullptr && shown().recent.empty()) {
            draw_invitation(canvas, page.body);
        } else if (lookup_.records() != nullptr) {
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
            draw_tallies(canvas, body, shown(), gap);
        }
        draw_usual_prompts(canvas, page.footer, context_, tr("Rule set"));
    }

private:
    std::size_t page() const { return shows_people_ ? people_page : index_of(rules_); }

    void draw_people(Canvas& canvas, Rect area) const {
        const std::span all(lookup_.rivalries());
        const Rect foot = area.cut_bottom(canvas.pressable(height::small_button));
        area.cut_bottom(space::tight);
        if (all.empty()) {
            canvas.text(area.at_most(width::column, area.h),
                        tr("Give your names under Two players, and this page shows who leads."),
                        {type::body, canvas.palette().soft_text});
        }
        draw_rivalries(canvas, area, all.subspan(std::min(first_rivalry_, all.size())));
        const std::size_t count = all.size() > rivalries_on_a_page ? 2 : 1;
        draw_button(canvas, foot.column(0, count, space::near), {tr("Players"), Id::players},
                    type::note);
        if (count == 2) {
            draw_button(canvas, foot.column(1, count, space::near), {tr("More"), Id::more},
                        type::note);
        }
    }

    const RuleSetRecords& shown() const { return (*lookup_.records())[rules_]; }
    bool any_finished() const {
        return std::ranges::any_of(lookup_.records()->values, [](const RuleSetRecords& records) {
            return !records.recent.empty();
        });
    }

    void draw_invitation(Canvas& canvas, const Rect& area) const {
        constexpr float face_size = 170;
        const Level level = context_.settings().level;
        const auto [face, words, button, foot] =
            stack(area.at_most(width::column - 2 * space::far, area.h),
                  {{face_size, space::tight},
                   {height::heading, space::near},
                   {canvas.pressable(height::button), space::apart},
                   {canvas.pressable(height::small_button)}});
        draw_face(canvas, face.square(), {level, Mood::glad});
        canvas.text(words,
                    tr("Your results and stars will appear here. {name} is ready for a first game.")
                        .with("name", names::rivals[level]),
                    {type::body, canvas.palette().soft_text});
        draw_button(canvas, button,
                    {tr("Play {rules}").with("rules", names::rule_sets[rules_]), Id::first_game});
        draw_foot(canvas, foot, space::near);
    }

    void draw_foot(Canvas& canvas, const Rect& foot, float gap) const {
        const std::size_t count = any_finished() ? 2 : 1;
        draw_button(canvas, foot.column(0, count, gap), {tr("All games"), Id::all_games},
                    type::note);
        if (any_finished()) {
            draw_button(canvas, foot.column(1, count, gap), {tr("Clear records"), Id::clear},
                        type::note);
        }
    }

    void draw_recent(Canvas& canvas, Rect area, float gap) const {
        const Games& games = shown().recent;
        canvas.text(area.cut_top(height::line), tr("Review a recent game"),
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
        draw_foot(canvas, foot, gap);
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::rule_set:
            shows_people_ = control.index == people_page;
            rules_ = shows_people_ ? rules_ : static_cast<RuleSet>(control.index);
            focus_.move_to(control.at(Control::whole), context_.timeline());
            break;
        case Id::game: return Next::push(review_scene(context_, shown().recent.at(control.index)));
        case Id::all_games: return Next::push(games_scene(context_, Listing::all));
        case Id::clear: return ask_to_clear();
        case Id::players: return Next::push(players_scene(context_));
        case Id::more:
            first_rivalry_ += rivalries_on_a_page;
            first_rivalry_ = first_rivalry_ < lookup_.rivalries().size() ? first_rivalry_ : 0;
            break;
        case Id::first_game:
            context_.change(&Settings::rules, rules_);
            return Next::push(choose_letter_scene(context_));
        }
        return {};
    }

    Next ask_to_clear() {
        const auto clear = [this] {
            context_.store().clear_records();
            return Next{};
        };
        return Next::push(question_scene(
            context_,
            {"clear-records",
             tr("Clear all records?"),
             tr("Every finished game of every player is deleted for good, and their stars go too."),
             {tr("Keep them")},
             {tr("Clear records"), clear}}));
    }

    RuleSet rules_;
    bool shows_people_ = false;
    std::size_t first_rivalry_ = 0;
    RecordsLookup lookup_;
};

} // namespace

ScenePointer records_scene(Context& context) {
    return std::make_unique<RecordsScene>(context);
}

} // namespace ttt
