// SDL's text input and clipboard.
#include "platform/input/text_exchange.hpp"

namespace ttt {

void show_text_field(const std::optional<TextField>& field) {
    if (!field) {
        SDL_StopTextInput();
        return;
    }
    const auto [x, y, w, h] = field->rect;
    SDL_Rect beside{static_cast<int>(x), static_cast<int>(y), static_cast<int>(w),
                    static_cast<int>(h)};
    SDL_SetTextInputRect(&beside);
    if (SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    }
}

void send_text(const std::string& text, const std::string& /*note*/) {
    push_report(SDL_SetClipboardText(text.c_str()) == 0 ? Report::copied : Report::not_sent);
}

void ask_for_paste() {
    push_text(Text::Kind::pasted, taken_from_sdl(SDL_GetClipboardText()).c_str());
}

} // namespace ttt
