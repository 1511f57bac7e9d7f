// Each rule set in three pictures, and the controls.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/key_caps.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "text/rule_pictures.hpp"
#include "ui/widgets.hpp"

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

void draw_control(Canvas& canvas, const Rect& cell, const ControlsRow& row, const Context& context,
                  Device device) {
    const std::optional<KeyCap> cap =
        row.meaning ? cap_for(context, device, *row.meaning) : cap_for_moving(context, device);
    if (cap && !points(device)) {
        cap->draw(canvas, cell.middle(), device);
    } else {
        canvas.text(cell, device == Device::touch ? row.by_touch : row.by_mouse,
                    {type::small, canvas.palette().soft_text});
    }
}

void draw_controls(Canvas& canvas, const Rect& area, const Context& context) {
    constexpr Vec2 largest{860, 540};
    constexpr float least_name_width = 116;
    const bool has_touch = context.host().first_device == Device::touch;
    const std::array device_names{has_touch ? tr("Touch") : tr("Mouse"), tr("Keys"), tr("Numpad"),
                                  tr("Pad")};
    const std::array devices{has_touch ? Device::touch : Device::mouse, Device::keyboard,
                             Device::numpad, context.pad()};
    const Palette& palette = canvas.palette();
    Rect table = area.at_most(largest.x, largest.y);
    Rect heads = table.cut_top(height::line);
    const float name_width = std::max(table.w / 5, least_name_width);
    heads.cut_left(name_width);
    for (std::size_t column = 0; column < devices.size(); ++column) {
        canvas.text(heads.column(column, devices.size()), device_names[column],
                    {type::note, palette.soft_text});
    }
    for (std::size_t i = 0; i < controls_rows.size(); ++i) {
        Rect row = table.row(i, controls_rows.size());
        canvas.box(row, corner::row, palette.tile.faded(i % 2 == 0 ? 0.6F : 0));
        canvas.text(row.cut_left(name_width).inset(space::tight, 0).moved({space::tight, 0}),
                    controls_rows[i].name, {type::note, palette.text, Align::left});
        for (std::size_t column = 0; column < devices.size(); ++column) {
            draw_control(canvas, row.column(column, devices.size()), controls_rows[i], context,
                         devices[column]);
        }
    }
}

class Rules final : public Scene {
    enum class Id : std::uint8_t { page };

public:
    Rules(Context& context, RuleSet first_page) : Scene(context, {Id::page, Control::whole}) {
        turn_to(index_of(first_page));
    }

    std::string_view name() const override { return "rules"; }
    Message title() const override { return tr("Rules"); }
    Passage about_focus() const override {
        Passage captions;
        for (std::size_t i = 0; page_ != controls_page && i < pictures_.size(); ++i) {
            captions.add(pictures_[i].caption);
        }
        return captions;
    }

    Next handle(const Action& action, const DrawList& frame) override {
        return step_tabs(action, Id::page, {page_, rule_page_names.size()})
                   ? Next{}
                   : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TabbedPage page(canvas, tr("Rules"), Id::page, rule_page_names, page_);
        if (page_ == controls_page) {
            draw_controls(canvas, page.body, context_);
        } else {
            draw_lesson(canvas, page.body);
        }
        draw_prompts(canvas, page.footer, context_,
                     {{Command::previous_page, tr("Previous")},
                      {Command::next_page, tr("Next")},
                      {Command::back, tr("Back")}});
    }

private:
    struct Picture {
        Game game{RuleSet::classic, Mark::x};
        BoardMotion motion;
        Sentence caption;
    };

    void draw_lesson(Canvas& canvas, const Rect& area) const {
        constexpr float caption_height = 120;
        for (std::size_t i = 0; i < pictures_.size(); ++i) {
            const Picture& picture = pictures_[i];
            Rect rest = canvas.is_upright() ? area.row(i, 3, space::apart)
                                            : area.column(i, 3, area.w * 0.055F);
            TextStyle style{type::body, canvas.palette().text};
            Rect board;
            if (canvas.is_upright()) {
                board = rest.cut_left(std::min(rest.h, rest.w / 2)).square();
                rest.cut_left(space::apart);
                style.align = Align::left;
            } else {
                rest = rest.at_most(rest.w, rest.w + space::apart + caption_height);
                board = rest.cut_top(rest.h - space::apart - caption_height).square();
                rest.cut_top(space::apart);
                style.from_top = true;
            }
            draw_board(canvas, board,
                       {picture.game.position(), picture.motion, picture.game.last_move()});
            canvas.text(rest, picture.caption, style);
        }
    }

    Next choose(Control control) override {
        turn_to(control.index);
        return {};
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
    return std::make_unique<Rules>(context, first_page);
}

} // namespace ttt
