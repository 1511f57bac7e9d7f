#include "shell/scene.hpp"

namespace ttt {

Next Scene::handle(const Action& action, const DrawList& frame) {
    if (action.is(Command::back)) {
        context_.play(Cue::menu, step::back);
        return go_back();
    }
    const Control before = focus_.control();
    if (const auto chosen = focus_.handle(action.for_menus(), frame, context_.timeline())) {
        context_.play(Cue::menu, step::on);
        return choose(*chosen);
    }
    if (focus_.control() != before && action.device != Device::pointer) {
        context_.play(Cue::menu);
    }
    return {};
}

bool Scene::step_tabs(const Action& action, Control tabs, Choice choice) {
    if (!action.is(Command::undo) && !action.is(Command::redo)) {
        return false;
    }
    const std::size_t ahead = action.is(Command::redo) ? 1 : choice.count - 1;
    context_.play(Cue::menu, step::on);
    choose(tabs.at((choice.selected + ahead) % choice.count));
    return true;
}

} // namespace ttt
