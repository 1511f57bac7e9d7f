// The look of each kind of node.
#include "view/widgets.hpp"

namespace ttt {
namespace {

constexpr float button_corner = 18;

View box(Node::Kind kind, Views children) {
    const View made(screen().tree().make());
    made.node().kind = kind;
    for (const View child : children) {
        made.add(child);
    }
    return made.gap(is_cramped() ? 8 : space::near);
}

View option(Id id, View content) {
    content.node().is_option = true;
    return pressable(content).id(id);
}

/// Behind the selected tab.
Surface tab_marker(Id id) {
    const Palette& palette = colours();
    const Focus& focus = screen().focus();
    Surface marker = screen().is_focused(id)
                         ? Surface{palette.focus}
                         : Surface{palette.raised, corner::row, palette.soft_text};
    marker.slides_from = focus.slid_from();
    marker.slid = focus.slid_from().whole() == id ? focus.slide().eased(screen().now()) : 1;
    return marker;
}

/// An arrow to an index beyond the choice is greyed out.
View between_arrows(Id id, View value, const Choice& choice, std::size_t previous,
                    std::size_t next) {
    const auto arrow = [&](float way, std::size_t index) {
        const View sign = sprite({.sprite = Sprite::arrow, .stretch = {way, 1}}, type::body);
        sign.node().is_disabled = index >= choice.count;
        return option(id.at(index >= choice.count ? choice.selected : index), row({sign}))
            .size(height::small_button);
    };
    return row({arrow(-1, previous), value.grow(), arrow(1, next)}).gap(0);
}

View as_slider(Id id, Sentence name, View content, View value, const Choice& choice) {
    button(id, content, {}).padding(0, 0).gap(0).name(name).node().value = value.node().text;
    return chooser(id, content, choice).role(ViewRole::slider);
}

} // namespace

View row(Views children) {
    return box(Node::Kind::row, children);
}

View column(Views children) {
    return box(Node::Kind::column, children);
}

View beside(Views children) {
    return is_upright() ? column(children) : row(children);
}

View flow(Views children) {
    return box(Node::Kind::flow, children);
}

View button_row(Views children) {
    std::ranges::for_each(children, [](View child) { child.grow(); });
    return flow(children);
}

View text_lines(Views children) {
    std::ranges::for_each(children, &View::start);
    return column(children).gap(0).grow();
}

View grid(std::size_t most_columns, Views children) {
    const View made = box(Node::Kind::grid, children);
    made.node().most_columns = most_columns;
    return made;
}

/// Its padding leaves room for the swell of a focused control.
View scroll(Id id, View content) {
    return box(Node::Kind::scroll, {content}).id(id).padding(0, space::hair);
}

View long_list(Id id, std::size_t count, const std::function<View(std::size_t)>& make_row) {
    // More than the tallest page shows, and than one turn of the wheel passes.
    constexpr std::size_t near_rows = 20;
    std::size_t& top = screen().focus().scrolling()[id].row;
    top = std::min(top, std::max<std::size_t>(count, 1) - 1);
    const std::size_t first = top - std::min(top, near_rows);
    const std::size_t end = std::min(count, top + 2 * near_rows);
    const View rows = column().gap(8).start();
    for (std::size_t index = first; index < end; ++index) {
        rows.add(make_row(index));
    }
    const View made = scroll(id, rows);
    made.node().first_row = first;
    made.node().row_count = count;
    return made;
}

View table_row(View name, float name_width, std::span<const View> cells,
               std::span<const float> widths, bool is_head) {
    const View rest = flow().gap(space::tight).grow(2);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const View cell =
            row({cells[i]}).role(is_head ? ViewRole::column_head : ViewRole::table_cell);
        rest.add(cell.measure(widths[i]).grow());
    }
    name.role(ViewRole::table_cell).start().measure(name_width).grow();
    return flow({name, rest}).gap(2).padding(8, space::hair).role(ViewRole::row);
}

View blank() {
    return box(Node::Kind::leaf, {});
}

View on_card(View content, Colour fill) {
    return content.surface({fill, corner::card}).padding(space::near + 2, space::near - 2);
}

View on_plate(View content) {
    const Palette& palette = colours();
    return content.surface(
        {palette.stages ? palette.well : palette.tile.faded(0.6F), corner::card});
}

View text(Wording words, float size) {
    const View made = blank();
    made.node().text = words.keep();
    made.node().style = {screen().canvas().scaled(size), colours().text, Align::middle,
                         words.has_outside_text()};
    return made.when(made.node().text.length > 0);
}

View soft_text(Wording words, float size) {
    return text(words, size).colour(colours().soft_text);
}

View headline(Wording words, float size) {
    const bool is_small = is_low() || screen().size().x < scaled(width::column);
    return text(words, is_small ? std::min(size, type::headline) : size).role(ViewRole::heading);
}

View help_of_focus() {
    const Node* const focused = screen().tree().declared(screen().focus().current());
    const View made = soft_text(Sentence{" "}).unspoken();
    made.node().text = focused == nullptr ? Letters{} : focused->help;
    // With room for two lines, so that nothing jumps as the focus moves.
    return made.reserve(2 * type::note * Typesetter::line_height + 1);
}

View unseen(ViewRole role, Wording words) {
    return blank().role(role).name(words);
}

float width_of(Wording words, float size) {
    const Canvas& canvas = screen().canvas();
    return canvas.typesetter().width_of(screen().tree()[words.keep()], canvas.scaled(size));
}

View sprite(const Image& image, float size) {
    const View made = blank().size(size).colour(colours().text);
    made.node().icon = image;
    return made;
}

View progress_bar(float share, Colour filled, Colour empty) {
    const View done = blank().grow(share).surface({filled}).when(share > 0);
    return row({done, blank().grow(1 - share)}).gap(0).height(8).surface({empty});
}

View drawing(Painter painter) {
    return blank().paint(std::move(painter));
}

View pressable(View content) {
    return content.width(screen().least_control()).height(screen().least_control());
}

View control(Id id, View content, Act press) {
    content.node().press = std::move(press);
    content.node().takes_focus = true;
    return pressable(content).id(id).role(ViewRole::button);
}

View button(Id id, View content, Act press) {
    const Palette& palette = colours();
    Surface face{.fill = palette.tile, .radius = button_corner, .depth = space::hair + 1};
    if (screen().is_focused(id)) {
        content.node().ink = palette.on_focus;
        face.fill = palette.focus;
        face.swell = 1 + screen().focus().arrival().eased(screen().now());
    }
    content.surface(face).padding(12, space::tight).height(height::small_button);
    return control(id, content, std::move(press)).roomy(height::button);
}

View button(Id id, Wording label, Act press, float size) {
    return button(id, text(label, size), std::move(press));
}

View small_button(Id id, Wording label, Act press) {
    return button(id, label, std::move(press), type::note).roomy(0);
}

View picture_button(Id id, Sprite icon, Wording label, Act press, float size) {
    return button(id, row({sprite({icon}, 1.3F * size), text(label, size)}).gap(10),
                  std::move(press));
}

View icon_button(Id id, Sprite icon, Wording name, Act press) {
    const View content = row({sprite({icon}, scaled(28))}).width(height::tabs).name(name);
    return button(id, content, std::move(press)).roomy(0);
}

View disabled(View button) {
    const Palette& palette = colours();
    Node& node = button.node();
    node.is_disabled = true;
    node.ink = palette.soft_text;
    node.surface.depth = 0;
    node.surface.fill = palette.stages ? palette.well : transparent;
    node.surface.ring = node.surface.swell > 0 ? palette.focus : palette.tile;
    return button;
}

View board_card(Id id, View content, Act press) {
    const Palette& palette = colours();
    const bool is_focused = screen().is_focused(id);
    const Colour ring = is_focused ? palette.focus : palette.soft_text.faded(0.4F);
    return on_card(control(id, content, std::move(press)), {})
        .surface({palette.tile.faded(0.25F), corner::card, ring, is_focused ? 4.5F : 2});
}

View chooser(Id id, View options, const Choice& choice) {
    options.node().choice = choice;
    return control(id, options, {}).role(ViewRole::radio_group);
}

View option_card(Id id, bool is_chosen, View content) {
    const Palette& palette = colours();
    const bool is_focused = screen().is_focused(id.whole());
    const Colour fill =
        is_chosen || screen().focus().hovered() == id ? palette.raised : palette.tile;
    const Colour ring = (is_focused ? palette.focus : palette.soft_text).faded(is_chosen ? 1 : 0);
    content.surface({fill, corner::card, ring, is_focused ? 4.5F : 2}).padding(space::tight, 10);
    return option(id, content).role(ViewRole::radio).current(is_chosen);
}

View tab_row(Id id, Sentence name, std::span<const Sentence> labels, const Choice& choice) {
    const Palette& palette = colours();
    const float rim = screen().is_for_fingers() ? 0 : space::hair;
    const View strip = flow().gap(0).padding(rim, rim).surface({palette.tile, button_corner});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const View tab =
            option(id.at(i), text(labels[i])).role(ViewRole::tab).current(i == choice.selected);
        strip.add(tab.grow().padding(8, space::tight).height(height::tabs - 2 * space::hair));
        if (i == choice.selected) {
            const bool is_lit =
                tab.surface(tab_marker(id)).node().surface.slid > 0.5F && screen().is_focused(id);
            tab.colour(is_lit ? palette.on_focus : palette.text);
        } else if (screen().focus().hovered() != id.at(i)) {
            tab.colour(palette.soft_text);
        }
    }
    strip.name(name).node().caption = name;
    return chooser(id, strip, choice).role(ViewRole::tab_list);
}

View picker(Id id, Sentence name, const Message& value, const Choice& choice) {
    const View shown = text(value, type::label);
    const View content = between_arrows(id, shown, choice, choice.round(false), choice.round(true));
    content.node().goes_round = true;
    return as_slider(id, name, content, shown, choice);
}

View stepper(Id id, Sentence name, const Message& value, const Choice& choice) {
    const View shown = text(value);
    const View values = between_arrows(id, shown, choice, choice.selected - 1, choice.selected + 1);
    const float arrows = 2 * std::max(screen().least_control(), height::small_button);
    const View content =
        flow({text(name).start().padding(space::near + 2, space::tight).measure(scaled(180)).grow(),
              values.measure(scaled(176) + arrows).grow(0.7F)});
    return as_slider(id, name, content, shown, choice);
}

} // namespace ttt
