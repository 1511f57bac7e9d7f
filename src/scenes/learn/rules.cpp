// Each rule set in three pictures, and the controls.
#include "scenes/scenes.hpp"
#include "shell/key_caps.hpp"
#include "text/rule_pictures.hpp"

namespace ttt {
namespace {

/// A page for each rule set, and then the controls.
constexpr std::size_t controls_page = enum_count<RuleSet>;
constexpr auto rule_page_names = names::rule_sets_and(tr("Controls"));

struct ControlsRow {
    Sentence name;
    /// Nothing for the four directions.
    std::optional<Meaning> meaning;
    Sentence by_mouse;
    Sentence by_touch = by_mouse;
};

constexpr Sentence in_settings = tr("Settings");
constexpr std::array<ControlsRow, 10> controls_rows{
    {{tr("Place"), Digit{1}, tr("Click"), tr("Tap")},
     {tr("Move"), std::nullopt, tr("Point"), tr("Slide")},
     {tr("Select"), Command::confirm, tr("Click"), tr("Tap")},
     {tr("Back"), Command::back, tr("Button")},
     {tr("Undo"), Command::undo, tr("Button")},
     {tr("Redo"), Command::redo, tr("Button")},
     {tr("Hint"), Command::hint, tr("Button")},
     {tr("Fullscreen"), Command::fullscreen, in_settings},
     {tr("Mute"), Command::mute, in_settings},
     {tr("Speech"), Command::speech, in_settings}}};

View control_cell(Ui& ui, const Context& context, const ControlsRow& row, Device device) {
    const std::optional<KeyCap> cap =
        row.meaning ? cap_for(context, device, *row.meaning) : cap_for_moving(context, device);
    return cap && !points(device)
               ? cap->view(ui, device)
               : ui.note(device == Device::touch ? row.by_touch : row.by_mouse, type::small);
}

/// Every row wraps alike where the window is narrow, so that the columns stay under their heads.
View controls_table(Ui& ui, const Context& context) {
    const bool has_touch = context.host().first_device == Device::touch;
    const std::array heads{has_touch ? tr("Touch") : tr("Mouse"), tr("Keys"), tr("Numpad"),
                           tr("Pad")};
    const std::array devices{has_touch ? Device::touch : Device::mouse, Device::keyboard,
                             Device::numpad, context.pad()};
    float widest = 0;
    for (std::size_t i = 0; i < devices.size(); ++i) {
        widest = std::max(widest, ui.width_of(heads[i], type::small));
        for (const ControlsRow& row : controls_rows) {
            widest =
                std::max(widest, ui.width_of(has_touch ? row.by_touch : row.by_mouse, type::small));
        }
    }
    const View table =
        ui.column().gap(0).widest(ui.scaled(860)).role(ViewRole::table).name(tr("Controls"));
    for (std::size_t i = 0; i <= controls_rows.size(); ++i) {
        const View cells =
            ui.grid(devices.size()).gap(space::hair).width(0, 4 * (widest + space::near)).grow(4);
        for (std::size_t column = 0; column < devices.size(); ++column) {
            const View cell =
                i == 0 ? ui.note(heads[column], type::small)
                       : control_cell(ui, context, controls_rows[i - 1], devices[column]);
            cells.add(ui.row({cell})
                          .width(widest + space::tight)
                          .role(i == 0 ? ViewRole::column_head : ViewRole::table_cell));
        }
        const View name = i == 0
                              ? ui.space()
                              : ui.text(controls_rows[i - 1].name, type::note).align(Align::start);
        table.add(ui.flow({name.role(ViewRole::table_cell).width(0, ui.scaled(140)).grow(), cells})
                      .gap(2)
                      .padding(space::near - 2, space::tight)
                      .role(ViewRole::row)
                      .surface({ui.palette().tile.faded(i % 2 == 1 ? 0.6F : 0)}));
    }
    return table;
}

class Rules final : public Scene {
public:
    Rules(Context& context, RuleSet first_page) : Scene(context, "rules", tr("Rules")) {
        turn_to(index_of(first_page));
    }

    View view(Ui& ui) override {
        const View tabs = ui.tabs("rules", tr("Rule set"), rule_page_names, page_,
                                  [this](std::size_t page) { turn_to(page); });
        const View body = ui.beside({})
                              .gap(ui.is_upright() ? space::near : space::far)
                              .tallest(ui.is_upright() ? endless : 480);
        Passage captions;
        for (const Picture& picture :
             std::span(pictures_).first(page_ == controls_page ? 0 : pictures_.size())) {
            const View board = ui.picture([&picture](Canvas& canvas, const Rect& square) {
                draw_board(canvas, square,
                           {picture.game.position(), picture.motion, picture.game.last_move()});
            });
            const View caption =
                ui.text(picture.caption).align(ui.is_upright() ? Align::start : Align::middle);
            body.add(
                (ui.is_upright()
                     ? ui.row({board.square(130, ui.size().x * 0.42F), caption.grow()})
                     : ui.column({board.square(130),
                                  ui.column({caption}).align(Align::start).height(ui.scaled(110))}))
                    .gap(space::apart)
                    .grow());
            captions.add(picture.caption);
        }
        return tabbed_page(ui, title(), tabs.help(captions),
                           page_ == controls_page ? controls_table(ui, context_) : body,
                           prompt_row(ui, context_,
                                      {{Command::previous_page, tr("Previous")},
                                       {Command::next_page, tr("Next")},
                                       {Command::back, tr("Back")}}));
    }

private:
    struct Picture {
        Game game{RuleSet::classic, Mark::x};
        BoardMotion motion;
        Sentence caption;
    };

    void turn_to(std::size_t page) {
        page_ = page;
        for (std::size_t i = 0; page != controls_page && i < pictures_.size(); ++i) {
            const auto rules = static_cast<RuleSet>(page);
            const auto& [moves, caption] = rule_pictures[rules][i];
            pictures_[i] = {game_of(rules, moves), {}, caption};
            pictures_[i].motion.show(pictures_[i].game.position(), context_.timeline());
        }
    }

    std::size_t page_ = 0;
    std::array<Picture, 3> pictures_;
};

} // namespace

ScenePointer rules_scene(Context& context, RuleSet first_page) {
    return std::make_shared<Rules>(context, first_page);
}

} // namespace ttt
