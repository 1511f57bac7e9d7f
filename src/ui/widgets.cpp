// Draws buttons, stars, tabs and steppers.
#include "ui/widgets.hpp"

#include <array>

namespace ttt {
namespace {

float corner_of(const Rect& rect) {
    return std::min(rect.h * 0.32F, 20.0F);
}

/// Shares a row among labels at one type size, with equal padding round each.
class LabelRow {
public:
    template <class Labels, class LabelOf>
    LabelRow(const Canvas& canvas, Rect row, const Labels& labels, LabelOf button_of, float size,
             float gap) {
        const auto count = static_cast<float>(labels.size());
        float total = 0;
        float room = row.w - gap * (count - 1);
        for (const auto& label : labels) {
            total += canvas.width_of(button_of(label).label, 1);
            room -= button_of(label).lead;
        }
        size_ = std::clamp(std::floor((room - count * least_padding) / total), type::least,
                           size * canvas.text_scale());
        const float padding = (room - total * size_) / count;
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const Button& button = button_of(labels[i]);
            rects_.at(i) =
                row.cut_left(button.lead + canvas.width_of(button.label, size_) + padding);
            row.cut_left(gap);
        }
    }

    float size() const { return size_; }
    const ButtonRow& rects() const { return rects_; }
    const Rect& operator[](std::size_t index) const { return rects_.at(index); }

private:
    static constexpr float least_padding = 24;

    ButtonRow rects_;
    float size_;
};

/// Returns whether it has the focus.
bool draw_background(Canvas& canvas, const Rect& rect, Control control) {
    const bool focused = canvas.focus().control() == control;
    if (focused) {
        const float swell = 2 * canvas.focus().arrival().eased(canvas.now());
        canvas.box(rect.inset(-swell), corner_of(rect) + swell, canvas.palette().focus);
    } else {
        canvas.panel(rect, corner_of(rect), canvas.palette().tile);
    }
    return focused;
}

} // namespace

void draw_sign_button(Canvas& canvas, const Rect& rect, Sprite icon, Sentence name,
                      Control control) {
    canvas.target({rect, control, true, {}, name});
    const Colour ink =
        draw_background(canvas, rect, control) ? canvas.palette().on_focus : canvas.palette().text;
    canvas.image(rect.at_most(height::line, height::line), {icon}, ink);
}

Colour draw_key(Canvas& canvas, const Rect& rect, Control control) {
    canvas.target({rect, control, true});
    return draw_background(canvas, rect, control) ? canvas.palette().on_focus
                                                  : canvas.palette().text;
}

void draw_button(Canvas& canvas, const Rect& rect, const Button& button, float size) {
    const Colour ink = draw_key(canvas, rect, button.control);
    Rect rest = rect.inset(rect.w < 2 * height::button ? space::hair : 10, 0);
    rest.cut_left(button.lead);
    canvas.text(rest.at_most(rest.w, std::max(size * 1.5F, 34.0F)), button.label,
                {.size = size, .colour = ink, .may_cut = button.is_name});
}

ButtonRow draw_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons) {
    const LabelRow row(canvas, rect, buttons, std::identity{}, type::label,
                       rect.w < width::column ? space::tight : 12);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        draw_button(canvas, row[i], buttons[i], canvas.exactly(row.size()));
    }
    return row.rects();
}

void draw_icon_button(Canvas& canvas, const Rect& rect, Sprite icon, const Button& button) {
    const Colour ink = draw_key(canvas, rect, button.control);
    const bool is_focused = canvas.focus().control() == button.control;
    Rect rest = rect.inset(space::hair, 2 * space::hair);
    canvas.text(rest.cut_bottom(type::button).inset(0, 3), button.label, {type::small, ink});
    canvas.image(rest.square().inset(rest.h * 0.1F), {icon},
                 is_focused ? ink : canvas.palette().soft_text);
}

void draw_tile(Canvas& canvas, const Rect& rect, const Button& button, Sprite icon, Colour colour,
               const Message& note) {
    const Colour ink = draw_key(canvas, rect, button.control);
    const bool is_focused = canvas.focus().control() == button.control;
    const bool is_tall = rect.h > 2 * height::tabs;
    Rect rest = rect.inset(space::tight, is_tall ? 2 * space::tight : space::tight);
    const Rect for_note = rest.cut_bottom(is_tall ? type::body : 0);
    canvas.text(rest.cut_bottom(height::line).inset(0, 2), button.label, {type::body, ink});
    if (is_tall) {
        canvas.text(for_note, note, {type::small, is_focused ? ink : canvas.palette().soft_text});
    }
    canvas.image(rest.square().inset(rest.h * 0.04F), {icon}, is_focused ? ink : colour);
}

void draw_choice_ring(Canvas& canvas, const Rect& card, bool is_focused) {
    canvas.outline(card.inset(-2), corner::card + 2, is_focused ? 4.5F : 2,
                   is_focused ? canvas.palette().focus : canvas.palette().soft_text);
}

void draw_board_card(Canvas& canvas, const Rect& card, Control control, Sentence name) {
    const Palette& palette = canvas.palette();
    canvas.target({card, control, true, {}, name});
    canvas.box(card, corner::card, palette.tile.faded(0.25F));
    canvas.outline(card, corner::card, 2, palette.soft_text.faded(0.4F));
    if (canvas.focus().control() == control) {
        draw_choice_ring(canvas, card, true);
    }
}

void draw_tick(Canvas& canvas, const Rect& square) {
    canvas.image(square, {Sprite::disc}, canvas.palette().good);
    canvas.image(square.inset(square.w * 0.1F), {Sprite::tick}, canvas.palette().backdrop.middle);
}

void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty) {
    canvas.box(bar, bar.h / 2, empty);
    if (share > 0) {
        canvas.box({bar.x, bar.y, std::lerp(bar.h, bar.w, share), bar.h}, bar.h / 2, filled);
    }
}

void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible, float last_arrival) {
    const Palette& palette = canvas.palette();
    const auto count = static_cast<std::size_t>(possible);
    const Rect all = row.at_most(row.h * static_cast<float>(possible), row.h);
    for (int star = 0; star < possible; ++star) {
        const Rect square = all.column(static_cast<std::size_t>(star), count).square();
        const float arrival = star == earned - 1 ? last_arrival : 1;
        if (star >= earned || arrival < 1) {
            canvas.image(square, {Sprite::star}, palette.soft_text.faded(0.25F));
        }
        if (star < earned) {
            // It swells past its size, and settles.
            const float size = arrival < 1 ? arrival + 0.8F * std::sin(arrival * pi) : 1;
            canvas.image(square, {.sprite = Sprite::star, .stretch = {size, size}}, palette.star);
        }
    }
}

void draw_tabs(Canvas& canvas, const Rect& rect, Control row, std::span<const Sentence> labels,
               std::size_t selected) {
    const Palette& palette = canvas.palette();
    const Focus& focus = canvas.focus();
    const bool focused = focus.control() == row.at(Control::whole);
    constexpr float rim = 4;
    const LabelRow tabs(
        canvas, rect.inset(rim), labels,
        [](Sentence label) {
            return Button{label, {}};
        },
        type::body, 0);
    canvas.panel(rect, corner_of(rect), palette.tile);
    canvas.target({rect, row.at(Control::whole), true, Choice{selected, labels.size()}});

    Rect marker = tabs[selected];
    if (focus.slid_from().group == row.group) {
        marker = between(tabs[focus.slid_from().index], marker, focus.slide().eased(canvas.now()));
    }
    canvas.box(marker, corner_of(rect) - rim, focused ? palette.focus : palette.raised);
    if (!focused) {
        canvas.outline(marker, corner_of(rect) - rim, 2, palette.soft_text);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool marked = marker.contains(tabs[i].middle());
        const Colour plain =
            marked || focus.hovered() == row.at(i) ? palette.text : palette.soft_text;
        canvas.text(tabs[i], labels[i],
                    {canvas.exactly(tabs.size()), marked && focused ? palette.on_focus : plain});
        canvas.target({tabs[i].inset(0, -rim), row.at(i)});
    }
}

void draw_stepper(Canvas& canvas, const Rect& rect, Control row, Sentence name,
                  const Message& value, Choice choice) {
    const Palette& palette = canvas.palette();
    const Colour ink =
        draw_background(canvas, rect, row.at(Control::whole)) ? palette.on_focus : palette.text;
    canvas.target({rect, row.at(Control::whole), true, choice});
    // A click anywhere but on an arrow goes round the values.
    canvas.target({rect, row.at((choice.selected + 1) % choice.count)});

    constexpr float widest_value = 280;
    Rect rest = rect;
    Rect values =
        rest.cut_right(std::min(rect.w * (canvas.is_for_fingers() ? 0.58F : 0.5F), widest_value));
    rest.cut_left(18);
    canvas.text(rest.at_most(rest.w, height::two_lines), name, {type::body, ink, Align::left});
    const auto arrow = [&](const Rect& area, bool usable, std::size_t index, float angle) {
        canvas.image(area.at_most(22, 22), {Sprite::arrow}, ink.faded(usable ? 1 : 0.25F), angle);
        canvas.target({area, row.at(usable ? index : choice.selected)});
    };
    arrow(values.cut_left(canvas.pressable(height::small_button)), choice.selected > 0,
          choice.selected - 1, pi);
    arrow(values.cut_right(canvas.pressable(height::small_button)),
          choice.selected + 1 < choice.count, choice.selected + 1, 0);
    canvas.text(values.at_most(values.w, height::two_lines), value, {type::body, ink});
}

} // namespace ttt
