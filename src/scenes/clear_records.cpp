#include "scenes/scenes.hpp"
#include "shell/page.hpp"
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
        draw_heading(canvas, stack.next(60, 12), tr("Clear all records?"));
        canvas.text(stack.next(76, 32),
                    tr("Every finished game is deleted for good, in all four rule sets."),
                    {type::body, canvas.palette().soft_text});
        const std::array buttons{Button{tr("Keep them"), Id::keep},
                                 Button{tr("Clear records"), Id::clear}};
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
