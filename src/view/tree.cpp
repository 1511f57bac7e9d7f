// Keeps a frame's nodes and letters, and finds things among them.
#include "view/tree.hpp"

#include "text/catalogue.hpp"

namespace ttt {

Tree::Tree() {
    // Room for a game of Ultimate, so that none of its frames has to find more.
    constexpr std::size_t busy_screen = 256;
    nodes_.resize(busy_screen);
    adopted_.reserve(busy_screen);
    children_.reserve(busy_screen);
    shown_.reserve(busy_screen);
    letters_.reserve(32 * busy_screen);
    bound_.reserve(8);
}

void Tree::clear(float text_scale) {
    text_scale_ = text_scale;
    made_ = 0;
    adopted_.clear();
    shown_.clear();
    letters_.clear();
    bound_.clear();
}

Node& Tree::make() {
    nodes_.resize(std::max(nodes_.size(), ++made_));
    return nodes_[made_ - 1] = {};
}

void Tree::adopt(Node& parent, Node& child) {
    child.parent = &parent;
    adopted_.push_back(&child);
}

void Tree::link() {
    children_.clear();
    children_.reserve(adopted_.size());
    for (auto first = adopted_.begin(); first != adopted_.end(); ++first) {
        if (Node& parent = *(*first)->parent; parent.children.empty()) {
            const std::size_t start = children_.size();
            std::copy_if(first, adopted_.end(), std::back_inserter(children_),
                         [&parent](const Node* node) { return node->parent == &parent; });
            parent.children = std::span(children_).subspan(start);
        }
    }
}

Letters Tree::keep(const Message& message) {
    const std::size_t first = letters_.size();
    append_text(letters_, message);
    return {first, letters_.size() - first};
}

Letters Tree::keep(const Passage& passage) {
    const std::size_t first = letters_.size();
    if (!passage.empty()) {
        append_text(letters_, passage);
    }
    return {first, letters_.size() - first};
}

bool Tree::obey(const Action& action) const {
    const auto found = std::ranges::find_if(bound_, [&](const std::pair<Command, Act>& one) {
        return action.is(one.first) || action.for_menus().is(one.first);
    });
    if (found != bound_.end()) {
        found->second();
    }
    return found != bound_.end();
}

const Node* Tree::find(Id id) const {
    return find_if([id](const Node& node) { return node.id == id && !id.empty(); });
}

const Node* Tree::declared(Id id) const {
    const auto end = nodes_.begin() + static_cast<std::ptrdiff_t>(made_);
    const auto found = std::ranges::find(nodes_.begin(), end, id, &Node::id);
    return found == end ? nullptr : &*found;
}

const Node* Tree::control_at(Vec2 point) const {
    const auto found = std::find_if(shown_.rbegin(), shown_.rend(), [point](const Node* node) {
        return node->is_control() && node->rect.within(node->clip).contains(point);
    });
    return found == shown_.rend() ? nullptr : *found;
}

std::string Tree::words_of(const Node& node) const {
    std::string words((*this)[node.name.length > 0 ? node.name : node.text]);
    for (const Node* child : node.name.length > 0 ? std::span<Node*>() : node.children) {
        const std::string more = child->is_unspoken ? "" : words_of(*child);
        words.append(words.empty() || more.empty() ? "" : " ").append(more);
    }
    std::ranges::replace(words, '\n', ' ');
    return words;
}

} // namespace ttt
