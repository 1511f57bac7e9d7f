#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "text/game_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

enum class Id : std::uint8_t { keep, clear };

class ClearRecords final : public Scene {
public:
    explicit ClearRecords(Context& context) : Scene(context, Id::keep) {}

    std::string_view name() const override { return "clear-records"; }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        Stack stack(page.body.at_most(520, page.body.h), 244);
        draw_heading(canvas, stack.next(60, 12), words::clear_question);
        canvas.text(stack.next(76, 32), words::clear_warning,
                    {type::body, canvas.palette().soft_text});
        const std::array buttons{Button{words::keep_records, Id::keep},
                                 Button{words::clear_records, Id::clear}};
        draw_buttons(canvas, stack.next(64), buttons);
        draw_usual_prompts(canvas, page.footer, context_.device);
    }

private:
    Next choose(Control control) override {
        if (control.as<Id>() == Id::clear) {
            context_.archive.clear_records();
        }
        return Next::pop();
    }
};

} // namespace

std::unique_ptr<Scene> clear_records_scene(Context& context) {
    return std::make_unique<ClearRecords>(context);
}

} // namespace ttt
