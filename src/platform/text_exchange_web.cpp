// The page's own text field and share sheet: web/page/field.js and links.js.
#include "base/page_web.hpp"
#include "platform/text_exchange.hpp"

#include <emscripten/bind.h>

namespace ttt {
namespace {

void take_pasted(const std::string& text) {
    push_text(Text::Kind::pasted, text.c_str());
}

void take_edited(const std::string& text) {
    push_text(Text::Kind::edited, text.c_str());
}

} // namespace

void show_text_field(const std::optional<TextField>& field) {
    if (!field) {
        page::part("field").call<void>("hide");
        return;
    }
    const auto [x, y, w, h] = field->rect;
    page::part("field").call<void>("show", x, y, w, h, field->text);
}

void send_text(const std::string& text) {
    page::part("links").call<void>("send", text);
}

void ask_for_paste() {
    page::part("links").call<void>("paste");
}

EMSCRIPTEN_BINDINGS(text_exchange) {
    emscripten::function("takePasted", take_pasted);
    emscripten::function("takeEdited", take_edited);
}

} // namespace ttt
