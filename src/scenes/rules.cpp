#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "text/rule_pictures.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

enum class Id : std::uint8_t { page };

/// A page for each rule set, and then the controls.
constexpr std::size_t controls_page = enum_count<RuleSet>;
constexpr auto page_names = [] {
    std::array<Sentence, controls_page + 1> all{};
    std::ranges::copy(names::rule_sets.values, all.begin());
    all.back() = tr("Controls");
    return all;
}();

void draw_controls(Canvas& canvas, const Rect& area, Device pad) {
    struct Line {
        Sentence action;
        const words::KeyNames& keys;
    };
    const std::array<Line, 9> lines{{{tr("Place"), words::place_keys},
                                     {tr("Move"), words::move_keys},
                                     {tr("Select"), words::confirm_keys},
                                     {tr("Back"), words::back_keys},
                                     {tr("Undo"), words::undo_keys},
                                     {tr("Redo"), words::redo_keys},
                                     {tr("Hint"), words::hint_keys},
                                     {tr("Fullscreen"), words::fullscreen_keys},
                                     {tr("Mute"), words::mute_keys}}};
    const std::array devices{Device::pointer, Device::keyboard, Device::numpad, pad};
    constexpr std::array device_names{tr("Mouse"), tr("Keys"), tr("Numpad"), tr("Pad")};
    const Palette& palette = canvas.palette();
    Rect table = area.at_most(860, 540);
    Rect heads = table.cut_top(30);
    const float first_column = std::max(table.w * 0.2F, 116.0F);
    heads.cut_left(first_column);
    for (std::size_t column = 0; column < devices.size(); ++column) {
        canvas.text(heads.column(column, devices.size()), device_names[column],
                    {type::note, palette.soft_text});
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        Rect row = table.row(i, lines.size());
        canvas.box(row, 12, palette.tile.faded(i % 2 == 0 ? 0.6F : 0));
        canvas.text(row.cut_left(first_column).inset(8, 0).moved({4, 0}), lines[i].action,
                    {type::note, palette.text, Align::left});
        for (std::size_t column = 0; column < devices.size(); ++column) {
            const Rect cell = row.column(column, devices.size());
            const Sentence key = lines[i].keys[index_of(devices[column])];
            if (devices[column] == Device::pointer || key == words::in_settings) {
                canvas.text(cell, key, {type::small, palette.soft_text});
            } else {
                draw_key_cap(canvas, cell.middle(), lines[i].keys, devices[column]);
            }
        }
    }
}

class Rules final : public Scene {
public:
    Rules(Context& context, RuleSet first_page) : Scene(context, {Id::page, Control::whole}) {
        turn_to(index_of(first_page));
    }

    std::string_view name() const override { return "rules"; }

    Next handle(const Action& action, const DrawList& frame) override {
        return step_tabs(action, Id::page, {page_, page_names.size()})
                   ? Next{}
                   : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TabbedPage page(canvas, tr("Rules"), Id::page, page_names, page_);
        if (page_ == controls_page) {
            draw_controls(canvas, page.body, context_.pad());
        } else {
            draw_lesson(canvas, page.body);
        }
        draw_prompts(canvas, page.footer, context_.device(),
                     {{words::previous_keys, tr("Previous"), Command::undo},
                      {words::next_keys, tr("Next"), Command::redo},
                      {words::back_keys, tr("Back"), Command::back}});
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
