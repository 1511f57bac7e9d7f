// How a scene behaves as a menu.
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
    if (focus_.control() != before && !points(action.device)) {
        context_.play(Cue::menu);
    }
    return {};
}

bool Scene::step_tabs(const Action& action, Control tabs, Choice choice) {
    const Action meant = action.for_menus();
    if (!meant.is(Command::previous_page) && !meant.is(Command::next_page)) {
        return false;
    }
    const std::size_t ahead = meant.is(Command::next_page) ? 1 : choice.count - 1;
    context_.play(Cue::menu, step::on);
    choose(tabs.at((choice.selected + ahead) % choice.count));
    return true;
}

} // namespace ttt
