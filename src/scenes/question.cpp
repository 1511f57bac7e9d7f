// Asks before anything that cannot be undone.
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

class QuestionScene final : public Scene {
public:
    QuestionScene(Context& context, Question question)
        : Scene(context, question.name), question_(std::move(question)) {}

    void enter() override {
        Passage asked = question_.heading;
        asked.add_lines(question_.detail);
        context_.announce(asked);
    }

    View view() override {
        const View answers = flow();
        for (const Question::Answer& answer : question_.answers) {
            answers.add(button(answer.id, answer.label, [this, &answer] { give(answer); }).grow());
        }
        const View body = column({
            question_.board ? board_picture(*question_.board).square(150, 300).optional() : View(),
            headline(question_.heading),
            soft_text(question_.detail, type::body),
            answers,
        });
        const bool has_way_out = !question_.answers.front().act;
        return page(body.gap(space::apart).widest(width::column),
                    {Prompt::select(), has_way_out ? Prompt::back_by_key() : Prompt::back()});
    }

private:
    void give(const Question::Answer& answer) {
        context_.close();
        if (answer.act) {
            answer.act();
        }
    }

    Question question_;
};

} // namespace

ScenePointer question_scene(Context& context, Question question) {
    return std::make_shared<QuestionScene>(context, std::move(question));
}

void ask(Context& context, Question question) {
    context.open(question_scene(context, std::move(question)));
}

} // namespace ttt
