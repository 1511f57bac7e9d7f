// How a scene behaves as a menu.
#include "shell/scene.hpp"

namespace ttt {

void Scene::handle(const Action& action, const Tree& tree) {
    if (action.is(Command::back)) {
        context_.play(Cue::menu, step::back);
        go_back();
        return;
    }
    const Node* const shortcut = tree.find_if(
        [&](const Node& node) { return node.press && node.shortcut && action.is(*node.shortcut); });
    const Id before = focus_.current();
    if (const Act act =
            shortcut != nullptr ? shortcut->press : focus_.handle(action.for_menus(), tree)) {
        context_.play(Cue::menu, step::on);
        act();
    } else if (focus_.current() != before && !points(action.device)) {
        context_.play(Cue::menu);
    }
}

} // namespace ttt
