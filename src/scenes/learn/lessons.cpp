// Each rule set's lessons, as cards.
#include "learn/lesson.hpp"
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

class LessonsScene final : public Scene {
public:
    explicit LessonsScene(Context& context)
        : Scene(context, "lessons", tr("Learn")), rules_(context.settings().rules) {}

    void enter() override {
        course_ = lesson_course(rules_, context_.profile());
        // Whoever comes back with nothing new done finds the focus where they left it.
        const auto solved = course_.solved(context_.store().progress());
        if (std::exchange(solved_, solved) != solved && focus_.current() != "rules") {
            focus_.move_to({"lesson", course_.current});
        }
    }

    View view() override {
        constexpr std::size_t two_rows = 6;
        const std::size_t across = course_.exercises.size() > two_rows ? two_rows : 3;
        const View cards = grid(is_upright() ? 2 : across).gap(space::near).tallest(660);
        for (std::size_t i = 0; i < course_.exercises.size(); ++i) {
            cards.add(card(i).tallest(330));
        }
        const auto choose_rules = [this](RuleSet rules) {
            rules_ = rules;
            solved_.reset();
            enter();
        };
        const auto think = [this] {
            context_.open(analysis_scene(context_, Position(rules_, Mark::x)));
        };
        const View more = flow({
            picture_button("help", Sprite::question, tr("Rules"), opens<rules_scene>(rules_),
                           type::note)
                .roomy(0),
            picture_button("analysis", Sprite::bulb, analysis_board_text, think, type::note)
                .roomy(0),
        });
        return tabbed(
            tab_row("rules", tr("Rule set"), names::rule_sets.values, among(rules_, choose_rules)),
            column({cards.grow(), more}));
    }

private:
    View card(std::size_t index) {
        const Exercise& lesson = course_.exercises[index];
        const View badge = lesson.is_solved_in(context_.store().progress())
                               ? tick_picture(28).name(tr("Solved!"))
                               : soft_text(Message::plain(index + 1), type::body);
        const View content =
            column({board_picture(lesson.start.position()).square(100, 220),
                    row({badge, text(lesson.title, type::note)}).gap(8).reserve(52)});
        return board_card({"lesson", index}, content.gap(8), [this, index] {
            course_.current = index;
            context_.open(exercise_scene(context_, course_));
        });
    }

    RuleSet rules_;
    Course course_;
    std::optional<std::size_t> solved_;
};

} // namespace

ScenePointer lessons_scene(Context& context) {
    return std::make_shared<LessonsScene>(context);
}

} // namespace ttt
