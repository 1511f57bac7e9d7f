// A node while it is being declared. Each call sets something, and returns the node again.
#pragma once

#include "view/tree.hpp"

#include <variant>

namespace ttt {

/// Any kind of text, for as long as the call that it is passed to.
class Wording {
public:
    Wording(Sentence sentence) : text_(sentence) {}
    Wording(const Message& message) : text_(&message) {}
    Wording(const Passage& passage) : text_(&passage) {}

    Letters kept_in(Tree& tree) const;
    /// Whether it has text from outside, such as a name or a code, which may be one long word.
    bool has_outside_text() const;

private:
    std::variant<Sentence, const Message*, const Passage*> text_;
};

/// A default one is nothing at all: its parent passes it over, and no call changes it.
class View {
public:
    View() = default;
    View(Tree& tree, Node& node) : tree_(&tree), node_(&node) {}

    bool exists() const { return node_ != nullptr; }
    Node& node() const;
    View add(View child) const;
    View when(bool is_shown) const { return is_shown ? *this : View(); }

    View grow(float share = 1) const { return set(&Node::grow, share); }
    View width(float least, float wanted = 0) const;
    View height(float least, float wanted = 0) const;
    View widest(float most) const;
    View tallest(float most) const;
    /// Exactly so wide and so high.
    View size(float width, float height) const;
    /// As large as there is room for, within these.
    View square(float least, float most = endless) const;
    View hug() const { return set(&Node::hugs, true); }
    View optional(bool is_optional = true) const { return set(&Node::is_optional, is_optional); }
    View gap(float units) const { return set(&Node::gap, units); }
    View padding(float across, float down) const { return set(&Node::padding, Vec2{across, down}); }
    /// Of its text, or of its children along the way that they run.
    View align(Align align) const;

    View surface(const Surface& surface) const { return set(&Node::surface, surface); }
    View colour(Colour colour) const;
    View paint(Painter painter) const { return set(&Node::paint, std::move(painter)); }

    View id(Id id) const { return set(&Node::id, id); }
    View role(ViewRole role) const { return set(&Node::role, role); }
    View name(Wording name) const { return set(&Node::name, keep(name)); }
    View help(Wording help) const { return set(&Node::help, keep(help)); }
    View unspoken() const { return set(&Node::is_unspoken, true); }
    View current(bool is_current) const { return set(&Node::is_current, is_current); }
    View turns_pages() const { return set(&Node::turns_pages, true); }

private:
    template <class Value>
    View set(Value Node::*member, Value value) const {
        node().*member = std::move(value);
        return *this;
    }
    Letters keep(Wording words) const {
        return tree_ == nullptr ? Letters{} : words.kept_in(*tree_);
    }

    Tree* tree_ = nullptr;
    Node* node_ = nullptr;
};

using Views = std::initializer_list<View>;

} // namespace ttt
