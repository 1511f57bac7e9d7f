// Today's puzzle, each rule set's groups of puzzles, and the player's own mistakes.
#include "learn/own_mistakes.hpp"
#include "learn/puzzle_courses.hpp"
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

constexpr Per<PuzzleGroup, Sentence> group_names{
    {tr("Win in 2"), tr("Win in 3"), tr("Win in 4 or more"), tr("Only one move saves it")}};
constexpr Per<PuzzleGroup, Sentence> group_notes{{tr("One move sets it up"), tr("Leave no way out"),
                                                  tr("See it through to the end"),
                                                  tr("Find the defence")}};
// TRANSLATORS: One letter for each day of the week.
constexpr std::array weekdays{
    tr_as("Monday", "M"), tr_as("Tuesday", "T"),  tr_as("Wednesday", "W"), tr_as("Thursday", "T"),
    tr_as("Friday", "F"), tr_as("Saturday", "S"), tr_as("Sunday", "S")};

class PuzzlesScene final : public Scene {
public:
    explicit PuzzlesScene(Context& context)
        : Scene(context, "puzzles", tr("Puzzles"), "today"), rules_(context.settings().rules) {}

    bool is_busy() const override {
        return pending_games_.is_waiting() || (mistakes_ && mistakes_->is_looking());
    }
    void cover() override { mistakes_.reset(); }

    void refresh() override {
        daily_ = daily_course(context_.profile(), context_.today());
        streak_ = streak_of(context_.profile(), context_.today());
        pending_games_ = context_.own_games();
        list();
    }

    void tick() override {
        if (std::optional<Games> games = pending_games_.take()) {
            games_ = std::move(*games);
            list();
        }
        if (mistakes_) {
            mistakes_->advance();
        }
    }

    View view() override {
        const View rows = column();
        for (const Group& group : groups_) {
            rows.add(entry({"group", index_of(group.kind)}, group_names[group.kind],
                           group_notes[group.kind], progress(group), [this, &group] {
                               context_.open(exercise_scene(context_, group.course));
                           }));
        }
        const View sign = sprite({Sprite::undo}, space::far)
                              .colour(waiting() > 0 ? colours().bad : colours().soft_text);
        rows.add(entry("mistakes", tr("Your own mistakes"), mistakes_note(), sign,
                       [this] { open_mistakes(); }));
        const auto choose_rules = [this](RuleSet rules) {
            rules_ = rules;
            list();
        };
        const View tabs =
            tab_row("rules", tr("Rule set"), names::rule_sets.values, among(rules_, choose_rules));
        return tabbed(tabs, beside({daily_card().grow(is_upright() ? 0 : 0.7F), rows.grow()}));
    }

private:
    struct Group {
        PuzzleGroup kind;
        Course course;
        std::size_t solved;
    };

    static View entry(Id id, Sentence name, const Message& note, View tail, Act press) {
        const View words = text_lines({text(name, type::label), soft_text(note, type::small)});
        return button(id, row({words, tail}), std::move(press))
            .padding(space::near + 2, space::tight)
            .grow()
            .tallest(130);
    }

    static View progress(const Group& group) {
        const std::size_t total = group.course.exercises.size();
        const float share = static_cast<float>(group.solved) / static_cast<float>(total);
        const bool is_focused = screen().is_focused({"group", index_of(group.kind)});
        const Colour ink = is_focused ? colours().on_focus : colours().soft_text;
        const Colour filled = group.solved == total ? colours().good : colours().o;
        const View bar = progress_bar(share, is_focused ? ink : filled, ink.faded(0.2F));
        const Message count =
            tr("{done} of {total}").with("done", group.solved).with("total", total);
        return column({soft_text(count, type::small).end(), bar})
            .gap(space::hair)
            .width(scaled(96));
    }

    View daily_card() {
        const Exercise& puzzle = daily_.exercises.front();
        const Position& position = puzzle.start.position();
        const View board =
            board_picture(position).square(120, is_upright() ? 190 : endless).optional();
        const Message streak =
            streak_ == 0
                ? tr("Solve it to start a streak")
                : tr_plural("{count} day in a row", "{count} days in a row").with("count", streak_);
        const View words = column({
            text(daily_.place(), 26),
            soft_text(names::rule_sets[position.rules()], type::small),
            board.when(!is_upright()),
            text(puzzle.title).colour(colour_of(position.turn(), colours())),
            week(),
            soft_text(streak, type::small),
        });
        return board_card("today", row({board.when(is_upright()), words.gap(space::hair).grow()}),
                          [this] { context_.open(exercise_scene(context_, daily_)); });
    }

    View week() const {
        const Day today = context_.today();
        const Day monday = today - (std::chrono::weekday(today) - std::chrono::Monday);
        const float size = scaled(32);
        const View days = flow().gap(space::hair).unspoken();
        for (std::size_t i = 0; i < weekdays.size(); ++i) {
            const Day day = monday + std::chrono::days(i);
            const View letter = text(weekdays[i], type::small).size(size);
            letter.colour(day == today ? colours().text : colours().soft_text);
            letter.surface({colours().well, size, colours().text.faded(day == today ? 1 : 0)});
            days.add(has_solved_daily(context_.profile(), day) ? tick_picture(size) : letter);
        }
        return days;
    }

    std::size_t waiting() const { return mistakes_ ? mistakes_->waiting().exercises.size() : 0; }

    Message mistakes_note() const {
        if (waiting() > 0) {
            return tr_plural("{count} waiting, from your games", "{count} waiting, from your games")
                .with("count", waiting());
        }
        return is_busy() ? tr("Looking through your games…") : tr("Lost games come back here");
    }

    void open_mistakes() {
        if (mistakes_ && waiting() > 0) {
            context_.open(exercise_scene(context_, mistakes_->waiting()));
        } else {
            context_.play(Cue::refused);
            context_.announce(mistakes_note());
        }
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
    }

    RuleSet rules_;
    Course daily_;
    int streak_ = 0;
    std::vector<Group> groups_;
    Pending<Games> pending_games_;
    Games games_;
    std::optional<OwnMistakes> mistakes_;
};

} // namespace

ScenePointer puzzles_scene(Context& context) {
    return std::make_shared<PuzzlesScene>(context);
}

} // namespace ttt
