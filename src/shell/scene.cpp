// How a scene behaves as a menu, and the frames that menus share.
#include "shell/scene.hpp"

namespace ttt {

void Scene::handle(const Action& action, const Tree& tree) {
    if (action.is(Command::back)) {
        context_.play(Cue::menu, step::back);
        go_back();
        return;
    }
    if (tree.obey(action)) {
        return;
    }
    const Id before = focus_.current();
    if (const Act act = focus_.handle(action.for_menus(), tree)) {
        context_.play(Cue::menu, step::on);
        act();
    } else if (focus_.current() != before && !points(action.device)) {
        context_.play(Cue::menu);
    }
}

View Scene::page(View body, Prompts prompts) const {
    const Prompts usual{Prompt::select(), Prompt::back()};
    return framed_page(body, prompt_row(context_, prompts.size() > 0 ? prompts : usual));
}

View Scene::tabbed(View tabs, View body, Prompts prompts) const {
    const View content = column({
        is_low() ? unseen(ViewRole::heading, title_) : headline(title_),
        tabs.turns_pages().widest(width::list),
        scroll({"tab", tabs.node().choice.selected}, body).grow(),
    });
    const Prompts usual{Prompt::select(), Prompt::for_tabs(tabs.node().caption), Prompt::back()};
    // Beyond this, its parts would drift apart.
    return page(content.widest(width::page).tallest(is_upright() ? 1100 : 650),
                prompts.size() > 0 ? prompts : usual);
}

View Scene::with_board(View heading, View buttons, View board, Prompts prompts) const {
    board.square(150, 460).optional();
    if (is_upright()) {
        return page(column({heading, board, buttons}).gap(space::near).widest(width::column),
                    prompts);
    }
    const View words = column({heading.start(), buttons})
                           .measure(scaled(std::min(width::column, screen().size().x / 2)));
    return page(row({words, board}).gap(screen().size().x / 18), prompts);
}

} // namespace ttt
