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

View control_cell(const Context& context, const ControlsRow& row, Device device) {
    const std::optional<KeyCap> cap =
        row.meaning ? cap_for(context, device, *row.meaning) : cap_for_moving(context, device);
    return cap && !points(device)
               ? cap->view(device)
               : soft_text(device == Device::touch ? row.by_touch : row.by_mouse, type::small);
}

View controls_table(const Context& context) {
    const bool has_touch = context.host().first_device == Device::touch;
    const std::array names{has_touch ? tr("Touch") : tr("Mouse"), tr("Keys"), tr("Numpad"),
                           tr("Pad")};
    const std::array devices{has_touch ? Device::touch : Device::mouse, Device::keyboard,
                             Device::numpad, context.pad()};
    std::array<View, devices.size()> cells;
    std::array<float, devices.size()> widths{};
    for (std::size_t i = 0; i < devices.size(); ++i) {
        cells[i] = soft_text(names[i], type::small);
        widths[i] = std::max(
            {width_of(names[i], type::small), width_of(in_settings, type::small), scaled(84)});
    }
    const View table = column({table_row(blank(), scaled(124), cells, widths, true)});
    for (bool is_shaded = false; const ControlsRow& control : controls_rows) {
        std::ranges::transform(devices, cells.begin(),
                               std::bind_front(control_cell, std::cref(context), control));
        is_shaded = !is_shaded;
        table.add(table_row(text(control.name, type::note), scaled(124), cells, widths)
                      .surface({colours().tile.faded(is_shaded ? 0.6F : 0)}));
    }
    return table.gap(2).widest(860).role(ViewRole::table).name(tr("Controls"));
}

class Rules final : public Scene {
public:
    Rules(Context& context, RuleSet first_page) : Scene(context, "rules", tr("Rules")) {
        turn_to(index_of(first_page));
    }

    View view() override {
        const auto select = [this](std::size_t page) { turn_to(page); };
        const View tabs = tab_row("rules", tr("Rule set"), rule_page_names,
                                  {page_, rule_page_names.size(), select});
        const Prompts prompts{Prompt::for_tabs(tr("Rule set")), Prompt::back()};
        if (page_ == controls_page) {
            return tabbed(tabs, controls_table(context_), prompts);
        }
        const View body = is_upright() ? column() : row().gap(space::far).tallest(480);
        Passage captions;
        for (const Picture& picture : pictures_) {
            body.add(with_caption(picture).gap(space::apart).grow());
            captions.add(picture.caption);
        }
        return tabbed(tabs.help(captions), body, prompts);
    }

private:
    struct Picture {
        Game game{RuleSet::classic, Mark::x};
        BoardMotion motion;
        Sentence caption;
    };

    static View with_caption(const Picture& picture) {
        const View board = drawing([&picture](Canvas& canvas, const Rect& square) {
            draw_board_within(canvas, square,
                              {picture.game.position(), picture.motion, picture.game.last_move()});
        });
        const View caption = text(picture.caption);
        return is_upright()
                   ? row({board.square(130, screen().size().x * 0.42F), caption.start().grow()})
                   : column({board.square(130), column({caption}).start().reserve(110)});
    }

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
