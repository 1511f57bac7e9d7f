// From web/page/screen.js, and to history.js and keeping.js.
#include "base/page_web.hpp"
#include "platform/system/surroundings.hpp"

namespace ttt {

Look preferred_look() {
    const emscripten::val screen = page::part("screen");
    return {parse_name<Theme>(screen.call<std::string>("preferredTheme")).value_or(Theme::dark),
            screen.call<bool>("prefersReducedMotion")};
}

void note_room(const std::string& room) {
    page::part("history").call<void>("noteRoom", room);
    page::part("courier").call<void>("keepAwake", !room.empty());
}

void note_at_menu(bool is_at_menu) {
    page::part("history").call<void>("noteAtMenu", is_at_menu);
    if (is_at_menu) {
        page::part("keeping").call<void>("tellIfUnsafe");
    }
}

} // namespace ttt
