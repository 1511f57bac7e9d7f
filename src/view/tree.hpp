// A screen as rows, columns, text and controls. One tree gives the drawing, the pointing, the
// focus, speech, the browser's accessibility nodes and the tests' selectors.
#pragma once

#include "ui/action.hpp"
#include "ui/canvas.hpp"

#include <deque>
#include <functional>
#include <span>

namespace ttt {

/// What a node is to the player. Each is named as ARIA names it.
enum class ViewRole : std::uint8_t {
    none,
    heading,
    image,
    timer,
    button,
    slider,
    tab_list,
    tab,
    radio_group,
    radio,
    group,
    grid,
    cell,
    table,
    row,
    column_head,
    table_cell
};
template <>
inline constexpr auto enum_names<ViewRole> = spelled("none", "heading", "img", "timer", "button",
                                                     "slider", "tablist", "tab", "radiogroup",
                                                     "radio", "group", "grid", "gridcell", "table",
                                                     "row", "columnheader", "cell");

using Act = std::function<void()>;
using Painter = std::function<void(Canvas&, const Rect&)>;

/// A row of values that left and right step through.
struct Choice {
    /// After the last comes the first.
    std::size_t round(bool forwards) const {
        return (selected + (forwards ? 1 : count - 1)) % count;
    }

    std::size_t selected = 0;
    std::size_t count = 0;
    std::function<void(std::size_t)> select{};
};

/// The room that a node asks for in one direction. Its content gets what it needs in any case.
struct Extent {
    float least = 0;
    /// What it takes if there is room. A width is then all that it asks for.
    float wanted = 0;
    float most = endless;
};

/// A rounded box behind a node, and a ring round it.
struct Surface {
    Colour fill = transparent;
    float radius = corner::row;
    Colour ring = transparent;
    float ring_width = 2;
    /// How far it stands out on each side.
    float swell = 0;
    /// Of the side below it.
    float depth = 0;
    /// It has come so far of the way from another node.
    Id slides_from{};
    float slid = 1;
};

/// A stretch of the tree's letters.
struct Letters {
    std::size_t first = 0;
    std::size_t length = 0;
};

struct Node {
    /// A flow is a row that goes on in a new line. A grid's children are all as wide.
    enum class Kind : std::uint8_t { leaf, row, column, flow, grid, scroll };

    bool is_control() const {
        return press || choice.select || shortcut || role == ViewRole::cell || is_option;
    }
    bool is_within(const Node& ancestor) const {
        return this == &ancestor || (parent != nullptr && parent->is_within(ancestor));
    }
    bool is_in_sight() const { return clip.contains(rect.middle()); }

    Kind kind = Kind::leaf;
    Extent width, height;
    /// Its share of the room that is left in its row or column.
    float grow = 0;
    Vec2 padding;
    float gap = 0;
    /// Of its children, along the way that they run.
    Align align = Align::middle;
    std::size_t most_columns = 0;
    bool is_square = false;
    /// Left out where there is no room for it.
    bool is_optional = false;
    /// In a column, only as wide as its content.
    bool hugs = false;
    /// For a scroll of a long list: the row that its content starts with, and how many there are.
    std::optional<std::size_t> first_row;
    std::size_t row_count = 0;

    /// From 0 to 1, it and all within it fade in.
    float arrival = 1;
    Surface surface;
    /// For all the text and icons within it, in place of their own colours.
    std::optional<Colour> ink;
    Letters text;
    /// Its colour is also the icon's.
    TextStyle style;
    std::optional<Image> icon;
    /// Drawn over its surface and its children.
    Painter paint;

    Id id;
    ViewRole role = ViewRole::none;
    /// Spoken in place of the words on it, and after them.
    Letters name, value, help;
    Act press;
    Choice choice;
    /// After its last value comes the first.
    bool goes_round = false;
    /// What a row of tabs steps through.
    Sentence caption;
    /// One value of the row whose id has the same name.
    bool is_option = false;
    /// Pressing it counts as this key.
    std::optional<Command> shortcut;
    bool takes_focus = false;
    /// The shoulder buttons step through it from wherever the focus is.
    bool turns_pages = false;
    /// The one chosen among its like, or on a board the cursor's cell.
    bool is_current = false;
    bool is_disabled = false;
    /// For the eye only, such as a key's cap.
    bool is_unspoken = false;

    // Filled in by the tree and the layout.
    Node* parent = nullptr;
    std::span<Node*> children;
    Rect rect;
    Rect clip = everywhere;
    /// How far a scroll can go, and has gone.
    float overflow = 0;
    float scrolled = 0;
    /// The least that it can do with, and what it would like.
    struct Claim {
        float need = 0;
        float ideal = 0;
    } across, down;
    /// The width that `down` holds for.
    float measured_at = -1;
    bool is_left_out = false;
};

/// It is built anew for each frame, in the memory of the last.
class Tree {
public:
    Tree();
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    void clear(float text_scale);
    float text_scale() const { return text_scale_; }
    Node& make();
    void adopt(Node& parent, Node& child);
    /// Call when all are made, to give each node its `children`.
    void link();
    Letters keep(const Message& message);
    Letters keep(const Passage& passage);
    std::string_view operator[](Letters letters) const {
        return std::string_view(letters_).substr(letters.first, letters.length);
    }

    /// What that key does on this screen, whether or not anything shows it.
    void bind(Command key, Act act) { bound_.emplace_back(key, std::move(act)); }
    /// Does it, and returns whether the action was such a key.
    bool obey(const Action& action) const;

    /// The layout calls this for each node that it has found room for, parents first.
    void show(const Node& node) { shown_.push_back(&node); }
    /// In reading order.
    std::span<const Node* const> shown() const { return shown_; }
    /// The first that is shown and passes the test, or null.
    template <class Test>
    const Node* find_if(Test test) const {
        const auto found =
            std::ranges::find_if(shown_, [&](const Node* node) { return test(*node); });
        return found == shown_.end() ? nullptr : *found;
    }
    const Node* find(Id id) const;
    /// One that is not laid out yet.
    const Node* declared(Id id) const;
    /// The innermost control at a point, or null.
    const Node* control_at(Vec2 point) const;
    /// Its name if it has one, or else all the text in it.
    std::string words_of(const Node& node) const;

private:
    std::deque<Node> nodes_;
    std::size_t made_ = 0;
    float text_scale_ = 1;
    std::vector<Node*> adopted_;
    std::vector<Node*> children_;
    std::vector<const Node*> shown_;
    std::string letters_;
    std::vector<std::pair<Command, Act>> bound_;
};

} // namespace ttt
