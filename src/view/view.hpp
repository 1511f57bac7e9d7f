// A node while it is being declared. Each call sets something, and returns the node again.
#pragma once

#include "view/screen.hpp"

#include <variant>

namespace ttt {

/// Any kind of text, for as long as the call that it is passed to.
class Wording {
public:
    Wording(Sentence sentence) : text_(sentence) {}
    Wording(const Message& message) : text_(&message) {}
    Wording(const Passage& passage) : text_(&passage) {}

    /// In the tree of the screen.
    Letters keep() const;
    /// Whether it has text from outside, such as a name or a code, which may be one long word.
    bool has_outside_text() const;

private:
    std::variant<Sentence, const Message*, const Passage*> text_;
};

/// A default one is nothing at all: its parent passes it over, and no call changes it.
class View {
public:
    View() = default;
    explicit View(Node& node) : node_(&node) {}

    bool exists() const { return node_ != nullptr; }
    Node& node() const;
    View add(View child) const;
    View when(bool is_shown) const { return is_shown ? *this : View(); }

    View grow(float share = 1) const { return set(node().grow, share); }
    /// These two set the least. It only ever rises, so that a control stays large enough for a
    /// finger.
    View width(float least) const {
        return set(node().width.least, std::max(least, node().width.least));
    }
    View height(float least) const {
        return set(node().height.least, std::max(least, node().height.least));
    }
    /// The height that it takes if there is room.
    View roomy(float wanted) const { return set(node().height.wanted, wanted); }
    /// The width that it asks for. It wraps its text sooner than ask for more.
    View measure(float wanted) const { return set(node().width.wanted, wanted); }
    // These three are for text, and so grow with the text size.
    View reserve(float least) const { return height(scaled(least)); }
    View widest(float most) const { return set(node().width.most, scaled(most)); }
    View tallest(float most) const { return set(node().height.most, scaled(most)); }
    /// Exactly so wide and so high.
    View size(float width, float height) const;
    View size(float side) const { return size(side, side); }
    /// As large as there is room for, within these.
    View square(float least, float most = endless) const;
    View hug() const { return set(node().hugs, true); }
    View optional(bool is_optional = true) const { return set(node().is_optional, is_optional); }
    View gap(float units) const { return set(node().gap, units); }
    View padding(float across, float down) const { return set(node().padding, Vec2{across, down}); }
    /// Of its text, or of its children along the way that they run.
    View align(Align align) const {
        return set(node().align, align).set(node().style.align, align);
    }
    View start() const { return align(Align::start); }
    View end() const { return align(Align::end); }

    View surface(const Surface& surface) const { return set(node().surface, surface); }
    View arriving(float share) const { return set(node().arrival, share); }
    View raised() const { return set(node().style.is_raised, true); }
    View colour(Colour colour) const { return set(node().style.colour, colour); }
    View paint(Painter painter) const { return set(node().paint, std::move(painter)); }

    View id(Id id) const { return set(node().id, id); }
    View role(ViewRole role) const { return set(node().role, role); }
    View name(Wording name) const { return set(node().name, name.keep()); }
    View help(Wording help) const { return set(node().help, help.keep()); }
    View unspoken() const { return set(node().is_unspoken, true); }
    View current(bool is_current) const { return set(node().is_current, is_current); }
    View turns_pages() const { return set(node().turns_pages, true); }

private:
    template <class Value>
    View set(Value& member, Value value) const {
        member = std::move(value);
        return *this;
    }

    Node* node_ = nullptr;
};

using Views = std::initializer_list<View>;

} // namespace ttt
