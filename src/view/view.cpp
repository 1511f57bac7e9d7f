// Sets the parts of a node.
#include "view/view.hpp"

namespace ttt {

Letters Wording::kept_in(Tree& tree) const {
    if (const auto* const sentence = std::get_if<Sentence>(&text_)) {
        return tree.keep(Message(*sentence));
    }
    const auto* const message = std::get_if<const Message*>(&text_);
    return message != nullptr ? tree.keep(**message) : tree.keep(*std::get<const Passage*>(text_));
}

bool Wording::has_outside_text() const {
    const auto has_some = [](const Message& message) {
        return std::ranges::any_of(message.values(), [](const Message::Named& named) {
            const auto* const text = std::get_if<std::string>(&named.value);
            // X, O and a cell's digits are the game's own.
            return text != nullptr && text->size() > 2;
        });
    };
    if (const auto* const passage = std::get_if<const Passage*>(&text_)) {
        return std::ranges::any_of((*passage)->parts(), has_some, &Passage::Part::message);
    }
    return std::holds_alternative<const Message*>(text_) &&
           has_some(*std::get<const Message*>(text_));
}

Node& View::node() const {
    static Node nowhere;
    return node_ == nullptr ? nowhere : *node_;
}

View View::add(View child) const {
    if (node_ != nullptr && child.node_ != nullptr) {
        tree_->adopt(*node_, *child.node_);
    }
    return *this;
}

/// The least only ever rises, so that a control stays large enough for a finger.
View View::width(float least, float wanted) const {
    return set(&Node::width, {std::max(least, node().width.least), wanted, node().width.most});
}

View View::height(float least, float wanted) const {
    return set(&Node::height, {std::max(least, node().height.least), wanted, node().height.most});
}

View View::widest(float most) const {
    node().width.most = most;
    return *this;
}

View View::tallest(float most) const {
    node().height.most = most;
    return *this;
}

View View::size(float across, float down) const {
    width(across).height(down);
    return widest(node().width.least).tallest(node().height.least);
}

View View::square(float least, float most) const {
    return width(least).height(least).widest(most).tallest(most).grow().set(&Node::is_square, true);
}

View View::align(Align align) const {
    node().style.align = align;
    return set(&Node::align, align);
}

View View::colour(Colour colour) const {
    node().style.colour = colour;
    return *this;
}

} // namespace ttt
