// Real elements over the canvas, and a live region: web/page/mirror.js and announcer.js.
#include "base/page_web.hpp"
#include "platform/input/text_exchange.hpp"
#include "platform/system/screen_reader.hpp"

#include <emscripten/bind.h>

namespace ttt::screen_reader {
namespace {

emscripten::val as_object(const AccessibleNode& node) {
    emscripten::val object = emscripten::val::object();
    const auto set = [&object](const char* name, const auto& value) { object.set(name, value); };
    set("key", node.key);
    set("parent", node.parent);
    set("role", std::string(node.role));
    set("left", node.rect.x);
    set("top", node.rect.y);
    set("width", node.rect.w);
    set("height", node.rect.h);
    set("name", node.name);
    set("help", node.help);
    set("value", node.value);
    set("selected", node.selected);
    set("count", node.count);
    set("scrolled", node.scrolled);
    set("overflow", node.overflow);
    set("isOption", node.is_option);
    set("isCurrent", node.is_current);
    set("isDisabled", node.is_disabled);
    set("hasFocus", node.has_focus);
    return object;
}

void assist(const std::string& kind, const std::string& id, float amount) {
    push_assistance({parse_name<Assistance::Kind>(kind).value(), id, amount});
}

} // namespace

void show(const std::function<std::vector<AccessibleNode>()>& nodes_on_screen) {
    static std::vector<AccessibleNode> shown;
    if (std::vector<AccessibleNode> nodes = nodes_on_screen(); nodes != shown) {
        const emscripten::val list = emscripten::val::array();
        for (const AccessibleNode& node : shown = std::move(nodes)) {
            list.call<void>("push", as_object(node));
        }
        page::part("mirror").call<void>("show", list);
    }
}

void tell(const std::string& news, const std::string& language) {
    page::part("announcer").call<void>("tell", news, language);
}

EMSCRIPTEN_BINDINGS(screen_reader) {
    emscripten::function("assist", assist);
}

} // namespace ttt::screen_reader
