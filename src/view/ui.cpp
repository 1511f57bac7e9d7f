// The look of each kind of node.
#include "view/ui.hpp"

#include "ui/emblems.hpp"

namespace ttt {

float Ui::width_of(Wording words, float size) {
    return canvas_.typesetter().width_of(tree_[words.kept_in(tree_)], canvas_.scaled(size));
}

bool Ui::is_upright() const {
    return size().y > size().x * (size().x < scaled(790) ? 0.85F : 1.15F);
}

View Ui::box(Node::Kind kind, Views children) {
    const View made(tree_, tree_.make());
    made.node().kind = kind;
    for (const View child : children) {
        made.add(child);
    }
    return made.gap(is_low() || is_upright() ? 8 : space::near);
}

View Ui::grid(std::size_t most_columns, Views children) {
    const View made = box(Node::Kind::grid, children);
    made.node().most_columns = most_columns;
    return made;
}

/// Its padding leaves room for the swell of a focused control.
View Ui::scroll(Id id, View content) {
    return box(Node::Kind::scroll, {content}).id(id).padding(0, space::hair);
}

View Ui::list(Id id, std::size_t count, const std::function<View(std::size_t)>& make_row) {
    // More than the tallest page shows, and than one turn of the wheel passes.
    constexpr std::size_t near_rows = 24;
    Scrolling::Place& place = focus_.scrolling()[id];
    place.row = std::min(place.row, std::max<std::size_t>(count, 1) - 1);
    const std::size_t first = place.row - std::min(place.row, near_rows);
    const View rows = column().gap(8).align(Align::start);
    for (std::size_t row = first; row < std::min(count, place.row + 2 * near_rows); ++row) {
        rows.add(make_row(row));
    }
    const View made = scroll(id, rows);
    made.node().first_row = first;
    return made;
}

View Ui::card(View content, Colour fill) {
    return content.surface({fill, corner::card}).padding(space::near + 2, space::near - 2);
}

View Ui::text(Wording words, float size) {
    const View made = space();
    made.node().text = words.kept_in(tree_);
    made.node().style = {canvas_.scaled(size), palette().text, Align::middle,
                         words.has_outside_text()};
    return made.when(made.node().text.length > 0);
}

View Ui::note(Wording words, float size) {
    return text(words, size).colour(palette().soft_text);
}

View Ui::heading(Wording words, float size) {
    const bool is_cramped = is_low() || this->size().x < scaled(width::column);
    return text(words, is_cramped ? std::min(size, type::headline) : size).role(ViewRole::heading);
}

View Ui::help_of_focus() {
    const Node* const focused = tree_.declared(focus_.current());
    const View made = space().unspoken();
    made.node().text = focused == nullptr ? Letters{} : focused->help;
    made.node().style = {canvas_.scaled(type::note), palette().soft_text};
    // With room for two lines, so that nothing jumps as the focus moves.
    return made.height(scaled(type::note) * 2 * Typesetter::line_height + 1);
}

View Ui::icon(const Image& image, float size) {
    const View made = space().size(size, size).colour(palette().text);
    made.node().icon = image;
    return made;
}

View Ui::tick(float size) {
    return picture(draw_tick).size(size, size);
}

View Ui::pressable(View content) const {
    const Node& node = content.node();
    return content.width(window_.least_control, node.width.wanted)
        .height(window_.least_control, node.height.wanted);
}

View Ui::control(Id id, View content, Act press) {
    content.node().press = std::move(press);
    content.node().takes_focus = true;
    return pressable(content).id(id).role(ViewRole::button);
}

Surface Ui::face_for(Id id) const {
    constexpr float radius = 18;
    return is_focused(id) ? Surface{.fill = palette().focus,
                                    .radius = radius,
                                    .swell = 0.01F + 2 * focus_.arrival().eased(now())}
                          : Surface{palette().tile, radius};
}

View Ui::key(Id id, View content, Act press) {
    content.node().ink = is_focused(id) ? std::optional(palette().on_focus) : std::nullopt;
    return control(id, content, std::move(press))
        .surface(face_for(id))
        .padding(space::near - 2, space::tight)
        .height(height::small_button, height::button);
}

View Ui::button(Id id, Wording label, Act press, float size) {
    return key(id, text(label, size), std::move(press));
}

View Ui::sign(Id id, Sprite icon, Wording name, Act press) {
    const View content = row({this->icon({icon}, scaled(28))});
    return key(id, content, std::move(press))
        .name(name)
        .width(height::tabs)
        .height(0, height::small_button);
}

View Ui::board_card(Id id, View content, Act press) {
    const Colour ring = is_focused(id) ? palette().focus : palette().soft_text.faded(0.4F);
    return card(control(id, content, std::move(press)), {})
        .surface({palette().tile.faded(0.25F), corner::card, ring, is_focused(id) ? 4.5F : 2});
}

View Ui::chooser(Id id, View options, Choice choice, Select select) {
    options.node().choice = choice;
    options.node().select = std::move(select);
    return control(id, options, {}).role(ViewRole::radio_group);
}

View Ui::option(Id id, View content) {
    content.node().is_option = true;
    return pressable(content).id(id);
}

View Ui::option_card(Id id, bool is_chosen, View content) {
    const bool is_lit = is_chosen || focus_.hovered() == id;
    Surface face{is_lit ? palette().raised : palette().tile, corner::card};
    if (is_chosen) {
        face.ring = is_focused(id.whole()) ? palette().focus : palette().soft_text;
        face.ring_width = is_focused(id.whole()) ? 4.5F : 2;
    }
    return option(id, content)
        .role(ViewRole::radio)
        .current(is_chosen)
        .surface(face)
        .padding(space::tight, 10);
}

View Ui::tabs(Id id, Sentence name, std::span<const Sentence> labels, std::size_t selected,
              Select select) {
    const float rim = is_for_fingers() ? 0 : space::hair;
    const View strip = flow().gap(0).padding(rim, rim).surface({palette().tile, 18});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const View tab =
            option(id.at(i), text(labels[i])).role(ViewRole::tab).current(i == selected);
        strip.add(tab.grow().padding(8, space::tight).height(height::tabs - 2 * space::hair));
        if (i != selected) {
            tab.colour(focus_.hovered() == id.at(i) ? palette().text : palette().soft_text);
            continue;
        }
        Surface marker = is_focused(id)
                             ? Surface{palette().focus}
                             : Surface{palette().raised, corner::row, palette().soft_text};
        marker.radius = 18 - rim;
        if (focus_.slid_from().whole() == id) {
            marker.slides_from = focus_.slid_from();
            marker.slid = focus_.slide().eased(now());
        }
        tab.surface(marker).colour(is_focused(id) && marker.slid > 0.5F ? palette().on_focus
                                                                        : palette().text);
    }
    return chooser(id, strip, {selected, labels.size()}, std::move(select))
        .role(ViewRole::tab_list)
        .name(name);
}

View Ui::stepper(Id id, Sentence name, const Message& value, Choice choice, Select select) {
    const auto arrow = [&](float way, bool is_usable, std::size_t index) {
        const View sign = icon({.sprite = Sprite::arrow, .stretch = {way, 1}}, type::body);
        sign.node().is_disabled = !is_usable;
        return option(id.at(is_usable ? index : choice.selected), row({sign}))
            .width(height::small_button)
            .height(height::small_button);
    };
    const auto [selected, count] = choice;
    const View shown = text(value).grow();
    const View content = flow({
        text(name)
            .align(Align::start)
            .padding(space::near + 2, space::tight)
            .width(0, scaled(180))
            .grow(),
        row({arrow(-1, selected > 0, selected - 1), shown,
             arrow(1, selected + 1 < count, selected + 1)})
            .gap(0)
            .width(0, scaled(176) + 2 * std::max(window_.least_control, height::small_button))
            .grow(0.7F),
    });
    content.node().value = shown.node().text;
    key(id, content, {}).padding(0, 0).gap(0).name(name);
    return chooser(id, content, choice, std::move(select)).role(ViewRole::slider);
}

} // namespace ttt
