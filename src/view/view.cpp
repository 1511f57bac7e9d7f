// Sets the parts of a node.
#include "view/view.hpp"

namespace ttt {

Letters Wording::keep() const {
    Tree& tree = screen().tree();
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
        screen().tree().adopt(*node_, *child.node_);
    }
    return *this;
}

View View::size(float across, float down) const {
    width(across).height(down);
    return set(node().width.most, node().width.least).set(node().height.most, node().height.least);
}

View View::square(float least, float most) const {
    node().width.most = node().height.most = most;
    return width(least).height(least).grow().set(node().is_square, true);
}

} // namespace ttt
