// Asks before anything that cannot be undone.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float board_size = 300;

class QuestionScene final : public Scene {
    enum class Id : std::uint8_t { safe, drastic, third };

public:
    QuestionScene(Context& context, Question question)
        : Scene(context, Id::safe), question_(std::move(question)) {}

    std::string_view name() const override { return question_.name; }

    void enter() override {
        Passage asked = question_.heading;
        for (const Passage::Part& part : question_.detail.parts()) {
            asked.add_line(part.message);
        }
        context_.announce(asked);
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const StackRow picture = question_.board ? StackRow{board_size, space::near} : StackRow{0};
        const auto [board, heading, detail, answers] =
            stack(page.body.at_most(width::column, page.body.h),
                  {picture,
                   {height::heading},
                   {height::heading + height::line, space::apart},
                   {canvas.pressable(height::button)}});
        if (question_.board) {
            draw_board(canvas, board.square(), {*question_.board, at_rest_});
        }
        draw_heading(canvas, heading, question_.heading);
        canvas.text(detail, question_.detail, {type::body, canvas.palette().soft_text});
        const std::array buttons{Button{question_.safe.label, Id::safe},
                                 Button{question_.drastic.label, Id::drastic},
                                 Button{question_.third.label, Id::third}};
        draw_buttons(canvas, answers,
                     std::span(buttons).first(question_.third.label.empty() ? 2 : 3));
        draw_usual_prompts(canvas, page.footer, context_);
    }

private:
    Next choose(Control control) override {
        const std::array answers{&question_.safe, &question_.drastic, &question_.third};
        const auto& act = answers.at(index_of(control.as<Id>()))->act;
        Next next = act ? act() : Next{};
        ++next.scenes_left;
        return next;
    }

    Question question_;
    BoardMotion at_rest_;
};

} // namespace

ScenePointer question_scene(Context& context, Question question) {
    return std::make_unique<QuestionScene>(context, std::move(question));
}

} // namespace ttt
