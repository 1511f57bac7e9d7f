// Keeps the nodes that mean something, and names each by its words.
#include "view/layout.hpp"

namespace ttt {
namespace {

struct Collector {
    /// The nearest node above that was kept.
    struct Parent {
        std::string key;
        Vec2 corner;
        std::size_t unnamed = 0;
    };

    void collect(const Node& node, Parent& parent) {
        const bool is_text = node.role == ViewRole::none && node.text.length > 0;
        const bool is_scroll = node.kind == Node::Kind::scroll;
        if (node.is_unspoken || node.is_left_out) {
            return;
        }
        if (node.role == ViewRole::none && !is_text && !is_scroll) {
            collect_children(node, parent);
            return;
        }
        const bool has_parts = is_scroll || holds_others(node.role);
        // A row of options gives its focus to the chosen one, and a board has it in the cursor.
        const bool is_chosen =
            node.is_current && ((node.is_option && node.id.whole() == focus) ||
                                (node.role == ViewRole::cell && board_has_focus));
        const std::string_view other = is_text ? "text" : "scroll";
        nodes.push_back({
            .key = node.id.empty() ? parent.key + '#' + std::to_string(parent.unnamed++)
                                   : node.id.spelled(),
            .parent = parent.key,
            .role = node.role == ViewRole::none ? other : name_of(node.role),
            .rect = node.rect.moved(parent.corner * -1) * scale,
            .name = has_parts ? std::string(tree[node.name]) : tree.words_of(node),
            .help = std::string(tree[node.help]),
            .value = std::string(tree[node.value]),
            .selected = node.choice.selected,
            .count = node.choice.count,
            .scrolled = node.scrolled * scale,
            .overflow = node.overflow * scale,
            .is_option = node.is_option,
            .is_current = node.is_current,
            .is_disabled = node.is_disabled,
            .has_focus = is_chosen ||
                         (node.takes_focus && node.id == focus && !has_parts && !board_has_focus),
        });
        if (has_parts) {
            Parent kept{nodes.back().key, {node.rect.x, node.rect.y - node.scrolled}};
            collect_children(node, kept);
        }
    }

    void collect_children(const Node& node, Parent& parent) {
        for (const Node* child : node.children) {
            collect(*child, parent);
        }
    }

    static bool holds_others(ViewRole role) {
        using enum ViewRole;
        return role == tab_list || role == radio_group || role == group || role == grid ||
               role == table || role == row;
    }

    const Tree& tree;
    Id focus;
    float scale;
    bool board_has_focus = tree.find_if([](const Node& node) {
        return node.role == ViewRole::cell && node.is_current;
    }) != nullptr;
    std::vector<AccessibleNode> nodes{};
};

} // namespace

std::vector<AccessibleNode> accessible_nodes(const Tree& tree, Id scene, Id focus,
                                             float points_per_unit) {
    Collector collector{tree, focus, points_per_unit};
    const Node& root = *tree.shown().front();
    Collector::Parent top{scene.spelled(), {root.rect.x, root.rect.y}};
    collector.nodes.push_back({top.key, "", "scene", root.rect * points_per_unit});
    collector.collect(root, top);
    return std::move(collector.nodes);
}

} // namespace ttt
