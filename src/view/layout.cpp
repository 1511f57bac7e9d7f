// Widths are claimed from the leaves up. Then, from the root down, each row or column shares its
// room among its children, asking each how tall it must be at the width that it gets.
#include "view/layout.hpp"

#include <numeric>
#include <utility>

namespace ttt {
namespace {

using Nodes = std::span<Node*>;
using Kind = Node::Kind;

/// The members that one direction goes by.
struct Axis {
    Node::Claim Node::*claim;
    Extent Node::*extent;
    float Rect::*length;
};
constexpr Axis horizontal{&Node::across, &Node::width, &Rect::w};
constexpr Axis vertical{&Node::down, &Node::height, &Rect::h};

/// Shares the length of a row or a column among its children.
class Sharing {
public:
    Sharing(Nodes children, Axis axis, float room, float gap)
        : children_(children), axis_(axis), gap_(gap), spare_(room + gap) {}

    /// In this order: what each needs; a square that grows, such as the board, up to `breadth`;
    /// what the others would like; the optional ones; and those that grow. Returns what is left.
    float share(float breadth) {
        for (Node* child : children_) {
            child->is_left_out = child->is_optional;
            length(*child) = (child->*axis_.claim).need;
            spare_ -= child->is_left_out ? 0 : length(*child) + gap_;
        }
        const auto is_board = [](const Node& child) { return child.is_square && child.grow > 0; };
        const auto board_size = [&](const Node& child) { return std::min(most(child), breadth); };
        const auto ideal = [&](const Node& child) {
            return child.grow > 0 ? 0 : (child.*axis_.claim).ideal;
        };
        give([&](const Node& child) { return is_board(child) ? board_size(child) : 0; });
        give(ideal);
        for (Node* child : children_) {
            if (child->is_left_out && length(*child) + gap_ <= spare_ + 0.01F) {
                child->is_left_out = false;
                spare_ -= length(*child) + gap_;
            }
        }
        give([&](const Node& child) { return is_board(child) ? board_size(child) : ideal(child); });
        level();
        return spare_;
    }

private:
    float& length(Node& child) const { return child.rect.*axis_.length; }
    float most(const Node& child) const { return (child.*axis_.extent).most; }

    template <class Wish>
    float shortfall(Wish wish) const {
        float total = 0;
        for (Node* child : children_) {
            total += child->is_left_out ? 0 : std::max(wish(*child) - length(*child), 0.0F);
        }
        return total;
    }

    /// Each gets the same share of what it lacks.
    template <class Wish>
    void give(Wish wish) {
        const float lacking = shortfall(wish);
        if (spare_ <= 0 || lacking <= 0) {
            return;
        }
        const float share = std::min(spare_ / lacking, 1.0F);
        for (Node* child : children_) {
            length(*child) +=
                child->is_left_out ? 0 : share * std::max(wish(*child) - length(*child), 0.0F);
        }
        spare_ -= share * lacking;
    }

    /// Like water, this fills the shortest first, so that equal shares end equally long.
    void level() {
        float low = 0;
        float high = endless;
        const auto wish = [&](const Node& child) {
            return child.is_square ? 0 : std::min(high * child.grow, most(child));
        };
        for (constexpr float near_enough = 0.02F; high - low > near_enough;) {
            const float was = std::exchange(high, (low + high) / 2);
            if (shortfall(wish) < spare_) {
                low = std::exchange(high, was);
            }
        }
        give(wish);
    }

    Nodes children_;
    Axis axis_;
    float gap_;
    float spare_;
};

float offset_for(Align align, float spare) {
    return std::max(spare, 0.0F) * static_cast<float>(align) / 2;
}

/// How many fit on a line of a flow: at least one.
std::size_t count_fitting(Nodes rest, float width, float gap) {
    std::size_t count = 1;
    for (width -= rest[0]->across.need - 0.01F;
         count < rest.size() && (width -= gap + rest[count]->across.need) >= 0;) {
        ++count;
    }
    return count;
}

/// The least width at which a flow has no more lines than at this one, so that they come out even.
float evened(const Node& flow, float width) {
    const auto lines_at = [&flow](float measure) {
        std::size_t lines = 0;
        for (Nodes rest = flow.children; !rest.empty(); ++lines) {
            rest = rest.subspan(count_fitting(rest, measure, flow.gap));
        }
        return lines;
    };
    constexpr float step = 12;
    for (const std::size_t lines = lines_at(width);
         lines > 1 && width > step && lines_at(width - step) == lines;) {
        width -= step;
    }
    return width;
}

std::size_t columns_of(const Node& grid, float width) {
    const float widest = std::ranges::max(grid.children, {}, [](const Node* child) {
                             return child->across.need;
                         })->across.need;
    const std::size_t fitting = std::clamp<std::size_t>(
        static_cast<std::size_t>((width + grid.gap + 0.01F) / std::max(widest + grid.gap, 1.0F)), 1,
        grid.most_columns);
    const std::size_t lines = (grid.children.size() + fitting - 1) / fitting;
    return lines == 1 ? fitting : (grid.children.size() + lines - 1) / lines;
}

/// Gives the children of a row, a flow or a grid their widths, and visits each line of them with
/// the width that is left.
template <class Visit>
void each_line(const Node& node, Vec2 room, Visit visit) {
    if (node.children.empty()) {
        return;
    }
    const std::size_t columns = node.kind == Kind::grid ? columns_of(node, room.x) : 0;
    const float measure = node.kind == Kind::flow ? evened(node, room.x) : endless;
    for (Nodes rest = node.children; !rest.empty();) {
        const Nodes line = rest.first(columns > 0 ? std::min(columns, rest.size())
                                                  : count_fitting(rest, measure, node.gap));
        rest = rest.subspan(line.size());
        if (columns > 0) {
            const float step = (room.x + node.gap) / static_cast<float>(columns);
            std::ranges::for_each(line, [&](Node* child) { child->rect.w = step - node.gap; });
            visit(line, step * static_cast<float>(columns - line.size()));
            continue;
        }
        const float spare = Sharing(line, horizontal, room.x, node.gap).share(room.y);
        // What is still too wide is squeezed, and its text goes on in the next line. A fixed size
        // stays.
        const auto give = [](const Node* child) {
            return child->is_left_out || child->width.most == child->width.least ? 0
                                                                                 : child->rect.w;
        };
        const float squeezable =
            std::transform_reduce(line.begin(), line.end(), 0.01F, std::plus{}, give);
        for (Node* child : spare < 0 ? line : Nodes()) {
            child->rect.w += give(child) * std::max(spare / squeezable, -0.9F);
        }
        visit(line, spare);
    }
}

class Layout {
public:
    Layout(Tree& tree, Typesetter& typesetter, Scrolling& scrolling)
        : tree_(tree), typesetter_(typesetter), scrolling_(scrolling) {}

    void claim_width(Node& node) {
        Node::Claim claim = claim_of_text(node);
        const bool is_one_line = node.kind == Kind::row;
        const bool is_across = is_one_line || node.kind == Kind::flow || node.kind == Kind::grid;
        for (Node* child : node.children) {
            claim_width(*child);
            const float gap = child == node.children.front() ? 0 : node.gap;
            const auto [need, ideal] = child->across;
            if (!child->is_optional) {
                claim.need = is_one_line ? claim.need + gap + need : std::max(claim.need, need);
            }
            claim.ideal = is_across ? claim.ideal + gap + ideal : std::max(claim.ideal, ideal);
            // A flow starts a new line sooner than wrap the text of a child.
            child->across.need = node.kind == Kind::flow ? ideal : need;
        }
        // A scroll holds text that changes, which must not move what is beside it.
        claim.need = node.kind == Kind::scroll ? 0 : claim.need + 2 * node.padding.x;
        const auto [least, wanted, most] = node.width;
        claim.ideal = wanted > 0 ? wanted : claim.ideal + 2 * node.padding.x;
        node.across.need = std::max(claim.need, least);
        node.across.ideal = std::max(std::min(claim.ideal, most), node.across.need);
    }

    /// Returns the height that it took, which is more than it was given if its content needs more.
    float place(Node& node, Rect room) {
        room.h = std::max(room.h, claim_height(node, room.w).need);
        node.rect =
            room.at_most(width_in(node, room.w), std::max(node.height.most, node.down.need));
        node.rect = node.is_square ? node.rect.square() : node.rect;
        const Rect inner = node.rect.inset(node.padding.x, node.padding.y);
        float used = 0;
        if (node.kind == Kind::column) {
            used = place_column(node, inner);
        } else if (node.kind == Kind::scroll) {
            const float content = place(*node.children[0], inner);
            node.overflow = content > inner.h + 0.5F ? content - inner.h : 0;
        } else {
            used = place_lines(node, inner);
        }
        const float excess = std::max(used - inner.h, 0.0F);
        node.rect.h += excess;
        return room.h + excess;
    }

    /// Moves what has been scrolled, and lists all that has found room.
    void show(Node& node, float shift, Rect clip) {
        if (node.kind == Kind::scroll) {
            node.scrolled = scrolling_.settle(node);
        }
        node.rect.y += shift;
        node.clip = clip;
        tree_.show(node);
        if (node.overflow > 0) {
            clip = clip.within(node.rect.inset(-space::near, 0));
        }
        for (Node* child : node.children) {
            if (!child->is_left_out) {
                show(*child, shift - node.scrolled, clip);
            }
        }
    }

private:
    static float width_in(const Node& node, float room) {
        const float most = node.hugs ? node.across.ideal : node.width.most;
        return std::min(room, std::max(most, node.across.need));
    }

    Node::Claim claim_of_text(const Node& node) {
        constexpr float letters_kept_together = 4;
        const std::string_view text = tree_[node.text];
        const float word = typesetter_.widest_word(text, node.style.size);
        return {node.style.may_split ? std::min(word, letters_kept_together * node.style.size)
                                     : word,
                typesetter_.wrap(text, node.style.size, endless).widest};
    }

    Node::Claim claim_of_line(Nodes line) {
        Node::Claim claim;
        for (Node* child : line) {
            if (!child->is_left_out) {
                const auto [need, ideal] = claim_height(*child, child->rect.w);
                claim = {std::max(claim.need, need), std::max(claim.ideal, ideal)};
            }
        }
        return claim;
    }

    Node::Claim claim_of_content(Node& node, float width) {
        if (node.kind == Kind::leaf) {
            const auto lines =
                typesetter_.wrap(tree_[node.text], node.style.size, width).lines.size();
            const float height =
                static_cast<float>(lines) * node.style.size * Typesetter::line_height;
            return {height, height};
        }
        Node::Claim claim{-node.gap, -node.gap};
        const auto add = [&](Node::Claim part, bool is_optional) {
            claim.need += is_optional ? 0 : part.need + node.gap;
            claim.ideal += part.ideal + node.gap;
        };
        if (node.kind == Kind::column || node.kind == Kind::scroll) {
            for (Node* child : node.children) {
                add(claim_height(*child, width), child->is_optional);
            }
        } else {
            each_line(node, {width, 0},
                      [&](Nodes line, float) { add(claim_of_line(line), false); });
        }
        return {std::max(claim.need, 0.0F), std::max(claim.ideal, 0.0F)};
    }

    Node::Claim claim_height(Node& node, float room) {
        const float width = width_in(node, room);
        if (std::exchange(node.measured_at, width) != width) {
            auto [need, ideal] = claim_of_content(node, width - 2 * node.padding.x);
            need = node.kind == Kind::scroll ? std::min(need, height::button) : need;
            const auto [least, wanted, most] = node.height;
            ideal = node.is_square ? width : std::max(ideal + 2 * node.padding.y, wanted);
            node.down.need = std::max(need + 2 * node.padding.y, least);
            node.down.ideal = std::max(std::min(ideal, most), node.down.need);
        }
        return node.down;
    }

    float place_column(Node& node, const Rect& inner) {
        for (Node* child : node.children) {
            claim_height(*child, inner.w);
        }
        const float spare = Sharing(node.children, vertical, inner.h, node.gap).share(inner.w);
        float y = offset_for(node.align, spare) - node.gap;
        for (Node* child : node.children) {
            if (!child->is_left_out) {
                y += node.gap;
                y += place(*child, {inner.x, inner.y + y, inner.w, child->rect.h});
            }
        }
        return y;
    }

    float place_lines(Node& node, const Rect& inner) {
        Node::Claim all{-node.gap, -node.gap};
        float count = 0;
        const Vec2 room{inner.w, inner.h};
        each_line(node, room, [&](Nodes line, float) {
            const auto [need, ideal] = claim_of_line(line);
            all = {all.need + need + node.gap, all.ideal + ideal + node.gap};
            ++count;
        });
        const float share =
            std::clamp((inner.h - all.need) / (all.ideal - all.need + 0.01F), 0.0F, 1.0F);
        float y = -node.gap;
        each_line(node, room, [&](Nodes line, float spare) {
            const auto [need, ideal] = claim_of_line(line);
            const float height =
                std::lerp(need, ideal, share) + std::max(inner.h - all.ideal, 0.0F) / count;
            float x = inner.x + offset_for(node.align, spare);
            float used = 0;
            y += node.gap;
            for (Node* child : line) {
                if (const float width = child->rect.w; !child->is_left_out) {
                    used = std::max(used, place(*child, {x, inner.y + y, width, height}));
                    x += width + node.gap;
                }
            }
            y += used;
        });
        return y;
    }

    Tree& tree_;
    Typesetter& typesetter_;
    Scrolling& scrolling_;
};

} // namespace

void lay_out(Tree& tree, Node& root, const Rect& area, Typesetter& typesetter,
             Scrolling& scrolling) {
    tree.link();
    Layout layout(tree, typesetter, scrolling);
    layout.claim_width(root);
    layout.place(root, area);
    layout.show(root, 0, everywhere);
}

} // namespace ttt
