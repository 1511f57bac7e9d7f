// The page's own text field and share sheet: web/page/field.js and links.js.
#include "base/page_web.hpp"
#include "platform/input/text_exchange.hpp"

#include <emscripten/bind.h>

#include <cmath>

namespace ttt {
namespace {

void take_pasted(const std::string& text) {
    push_text(Text::Kind::pasted, text.c_str());
}

void take_opened(const std::string& link) {
    push_text(Text::Kind::opened, link.c_str());
}

void take_edited(const std::string& text) {
    push_text(Text::Kind::edited, text.c_str());
}

void take_report(const std::string& name) {
    push_report(parse_name<Report>(name).value());
}

} // namespace

void show_text_field(const std::optional<TextField>& field) {
    if (!field) {
        page::part("field").call<void>("hide");
        return;
    }
    const auto percent = [](float share) {
        return std::to_string(std::lround(100 * share)) + "% ";
    };
    const auto [x, y, w, h] = field->rect;
    page::part("field").call<void>("show", x, y, w, h, field->text,
                                   "rgb(" + percent(field->colour.r) + percent(field->colour.g) +
                                       percent(field->colour.b) + ')');
}

void send_text(const std::string& text, const std::string& note) {
    page::part("links").call<void>("send", text, note);
}

void ask_for_paste() {
    page::part("links").call<void>("paste");
}

EMSCRIPTEN_BINDINGS(text_exchange) {
    emscripten::function("takePasted", take_pasted);
    emscripten::function("takeOpened", take_opened);
    emscripten::function("takeEdited", take_edited);
    emscripten::function("report", take_report);
}

} // namespace ttt
