// Each rule set's lessons, as cards.
#include "board/board_view.hpp"
#include "learn/lesson.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float tallest_card = 330;

class LessonsScene final : public Scene {
    enum class Id : std::uint8_t { rule_set, lesson };

public:
    explicit LessonsScene(Context& context)
        : Scene(context, Id::lesson), rules_(context.settings().rules) {}

    std::string_view name() const override { return "lessons"; }
    Message title() const override { return tr("Learn"); }

    void enter() override {
        course_ = lesson_course(rules_, context_.profile());
        if (focus_.control().as<Id>() == Id::lesson) {
            focus_.move_to({Id::lesson, course_.current}, context_.timeline());
        }
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{index_of(rules_), enum_count<RuleSet>};
        return step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TabbedPage page(canvas, tr("Learn"), Id::rule_set, names::rule_sets.values,
                              index_of(rules_));
        const std::size_t columns = canvas.is_upright() ? 2 : 3;
        const std::size_t rows = (course_.exercises.size() + columns - 1) / columns;
        const Rect grid = page.body.inset(0, space::hair)
                              .at_most(page.body.w, static_cast<float>(rows) * tallest_card);
        for (std::size_t i = 0; i < course_.exercises.size(); ++i) {
            draw_card(
                canvas,
                grid.row(i / columns, rows, space::near).column(i % columns, columns, space::near),
                i);
        }
        draw_usual_prompts(canvas, page.footer, context_, tr("Rule set"));
    }

private:
    void draw_card(Canvas& canvas, const Rect& card, std::size_t index) const {
        const Palette& palette = canvas.palette();
        const Exercise& lesson = course_.exercises[index];
        draw_board_card(canvas, card, {Id::lesson, index});
        Rect rest = card.inset(2 * space::tight);
        const Rect badge{rest.x, rest.y, height::line, height::line};
        if (lesson.is_solved_in(context_.store().progress())) {
            draw_tick(canvas, badge);
        } else {
            canvas.text(badge, Message::plain(index + 1), {type::body, palette.soft_text});
        }
        canvas.text(rest.cut_bottom(height::small_button), lesson.title,
                    {type::body, palette.text});
        draw_board(canvas, rest.inset(height::line + space::hair, 0).square(),
                   {lesson.start.position(), at_rest_});
    }

    Next choose(Control control) override {
        if (control.as<Id>() == Id::rule_set) {
            rules_ = static_cast<RuleSet>(control.index);
            enter();
            return {};
        }
        course_.current = control.index;
        return Next::push(exercise_scene(context_, course_));
    }

    RuleSet rules_;
    Course course_;
    BoardMotion at_rest_;
};

} // namespace

ScenePointer lessons_scene(Context& context) {
    return std::make_unique<LessonsScene>(context);
}

} // namespace ttt
