// Today's puzzle, each rule set's groups of puzzles, and the player's own mistakes.
#include "learn/own_mistakes.hpp"
#include "learn/puzzle_courses.hpp"
#include "scenes/scenes.hpp"
#include "shell/daily_card.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr Per<PuzzleGroup, Sentence> group_names{
    {tr("Win in 2"), tr("Win in 3"), tr("Win in 4 or more"), tr("Only one move saves it")}};
constexpr Per<PuzzleGroup, Sentence> group_notes{{tr("One move sets it up"), tr("Leave no way out"),
                                                  tr("See it through to the end"),
                                                  tr("Find the defence")}};

constexpr std::size_t most_rows = enum_count<PuzzleGroup> + 1;
constexpr float upright_card_height = 250;

struct Group {
    PuzzleGroup kind;
    Course course;
    std::size_t solved;
};

/// Returns the colour for whatever goes in `tail`, which is cut from the row's right.
Colour draw_row(Canvas& canvas, Rect row, Control control, Sentence name, const Message& note,
                Rect& tail) {
    const Colour ink = draw_key(canvas, row, control);
    const Colour soft = canvas.focus().control() == control ? ink : canvas.palette().soft_text;
    row = row.inset(std::min(row.w * 0.04F, space::apart), space::hair);
    tail = row.cut_right(tail.w);
    row.cut_right(space::tight);
    const auto [above, below] = stack(row, {{height::line}, {type::label}});
    canvas.text(above, name, {type::label, ink, Align::left});
    canvas.text(below, note, {type::small, soft, Align::left});
    return soft;
}

void draw_group(Canvas& canvas, const Rect& row, Control control, const Group& group) {
    const Palette& palette = canvas.palette();
    const std::size_t total = group.course.exercises.size();
    Rect tail{0, 0, std::max(row.w * 0.22F, 2 * space::far)};
    const Colour ink =
        draw_row(canvas, row, control, group_names[group.kind], group_notes[group.kind], tail);
    const auto [count, bar] = stack(tail, {{type::label, space::hair}, {10}});
    canvas.text(count, tr("{done} of {total}").with("done", group.solved).with("total", total),
                {type::small, ink, Align::right});
    const Colour filled = group.solved == total ? palette.good : palette.o;
    draw_bar(canvas, bar, static_cast<float>(group.solved) / static_cast<float>(total),
             canvas.focus().control() == control ? ink : filled, ink.faded(0.2F));
}

class PuzzlesScene final : public Scene {
    enum class Id : std::uint8_t { rule_set, today, group, mistakes };

public:
    explicit PuzzlesScene(Context& context)
        : Scene(context, Id::today), rules_(context.settings().rules),
          daily_(context.profile(), context.today()) {}

    std::string_view name() const override { return "puzzles"; }
    Message title() const override { return tr("Puzzles"); }
    bool is_busy() const override {
        return pending_games_.is_waiting() || (mistakes_ && mistakes_->is_looking());
    }

    Next refresh() override {
        daily_ = {context_.profile(), context_.today()};
        pending_games_ = context_.store().all_games();
        list();
        return {};
    }

    void cover() override { mistakes_.reset(); }

    Next tick() override {
        if (std::optional<Games> games = pending_games_.take()) {
            games_ = context_.own(std::move(*games));
            list();
        }
        if (mistakes_) {
            mistakes_->advance();
        }
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{index_of(rules_), enum_count<RuleSet>};
        return step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        TabbedPage page(canvas, tr("Puzzles"), Id::rule_set, names::rule_sets.values,
                        index_of(rules_));
        Rect& body = page.body;
        const float gap = page.is_tight || canvas.is_upright() ? space::tight : space::near;
        body.cut_top(space::hair);
        if (canvas.is_upright()) {
            const float rows = most_rows * (canvas.pressable(height::button) + gap) + space::near;
            daily_.draw(canvas, body.cut_top(std::min(body.h - rows, upright_card_height)),
                        Id::today);
            body.cut_top(space::near);
        } else {
            daily_.draw(canvas, body.cut_left(body.w * 0.41F), Id::today);
            body.cut_left(gap + space::tight);
        }
        const std::size_t rows = groups_.size() + 1;
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            draw_group(canvas, body.row(i, rows, gap), {Id::group, i}, groups_[i]);
        }
        Rect tail{0, 0, space::far};
        const Colour ink = draw_row(canvas, body.row(rows - 1, rows, gap), Id::mistakes,
                                    tr("Your own mistakes"), mistakes_note(), tail);
        const bool is_lit = waiting() > 0 && focus_.control() != Control(Id::mistakes);
        canvas.image(tail.square(), {Sprite::undo}, is_lit ? canvas.palette().bad : ink);
        draw_usual_prompts(canvas, page.footer, context_, tr("Rule set"));
    }

private:
    std::size_t waiting() const { return mistakes_ ? mistakes_->waiting().exercises.size() : 0; }

    Message mistakes_note() const {
        if (waiting() > 0) {
            return tr_plural("{count} waiting, from your games", "{count} waiting, from your games")
                .with("count", waiting());
        }
        return is_busy() ? tr("Looking through your games…") : tr("Lost games come back here");
    }

    void list() {
        const Profile profile = context_.profile();
        groups_.clear();
        for (const PuzzleGroup kind : every<PuzzleGroup>()) {
            Course course = puzzle_course(rules_, kind, profile, context_.today());
            if (const std::size_t solved = course.solved(profile.progress);
                !course.exercises.empty()) {
                groups_.push_back({kind, std::move(course), solved});
            }
        }
        mistakes_.emplace(games_, rules_, profile, context_.coach(), context_.keeper());
        if (const Control focused = focus_.control(); focused.as<Id>() == Id::group) {
            focus_.move_to(focused.at(std::min(focused.index, groups_.size() - 1)),
                           context_.timeline());
        }
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::rule_set:
            rules_ = static_cast<RuleSet>(control.index);
            list();
            break;
        case Id::today:
            return Next::push(
                exercise_scene(context_, daily_course(context_.profile(), context_.today())));
        case Id::group:
            return Next::push(exercise_scene(context_, groups_.at(control.index).course));
        case Id::mistakes:
            if (mistakes_ && waiting() > 0) {
                return Next::push(exercise_scene(context_, mistakes_->waiting()));
            }
            context_.play(Cue::refused);
            context_.announce(mistakes_note());
            break;
        }
        return {};
    }

    RuleSet rules_;
    DailyCard daily_;
    std::vector<Group> groups_;
    Pending<Games> pending_games_;
    Games games_;
    std::optional<OwnMistakes> mistakes_;
};

} // namespace

ScenePointer puzzles_scene(Context& context) {
    return std::make_unique<PuzzlesScene>(context);
}

} // namespace ttt
