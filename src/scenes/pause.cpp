#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

enum class Id : std::uint8_t { resume, restart, rules, settings, leave };

class Pause final : public Scene {
public:
    Pause(Context& context, std::shared_ptr<Table> table)
        : Scene(context, Id::resume), table_(std::move(table)) {}

    std::string_view name() const override { return "pause"; }

    void draw(Canvas& canvas) const override {
        const std::array buttons{
            Button{tr("Resume"), Id::resume}, Button{tr("Restart"), Id::restart},
            Button{tr("Rules"), Id::rules}, Button{tr("Settings"), Id::settings},
            Button{table_->match().is_practice() ? tr("End practice") : tr("Menu"), Id::leave}};
        const MenuPage page(canvas, 376);
        canvas.text(page.title, tr("Paused"), {60, canvas.palette().text, page.title_align});
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            draw_button(canvas, page.buttons.row(i, buttons.size(), 14), buttons[i]);
        }
        draw_board(canvas, page.board, {table_->match().position(), table_->motion()});
        draw_usual_prompts(canvas, page.footer, context_.device);
    }

private:
    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::resume: break;
        case Id::restart: table_->restart(); break;
        case Id::rules: return Next::push(rules_scene(context_, table_->match().setup().rules));
        case Id::settings: return Next::push(settings_scene(context_));
        case Id::leave: return table_->match().is_practice() ? Next::pop(2) : Next::menu();
        }
        return Next::pop();
    }

    std::shared_ptr<Table> table_;
};

} // namespace

std::unique_ptr<Scene> pause_scene(Context& context, std::shared_ptr<Table> table) {
    return std::make_unique<Pause>(context, std::move(table));
}

} // namespace ttt
