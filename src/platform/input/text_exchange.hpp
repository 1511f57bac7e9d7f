// Text on its way in and out: a name being typed, and a game's code. Each system has its own
// text_exchange_*.cpp.
#pragma once

#include "ui/action.hpp"
#include "ui/draw_list.hpp"

#include <SDL.h>

#include <memory>

namespace ttt {

/// Readies the system's keyboard and input method, or with nothing puts them away. The field is in
/// the window's points.
void show_text_field(const std::optional<TextField>& field);

/// Through the system's share sheet where there is one, with the note before it, and
/// otherwise onto the clipboard. What came of it arrives as a `Report`.
void send_text(const std::string& text, const std::string& note);

/// The clipboard's text arrives as an action.
void ask_for_paste();

/// Frees the text that SDL has handed over.
inline std::string taken_from_sdl(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
    return text == nullptr ? "" : text;
}

/// `Input` makes an action of it.
inline void push_text(Text::Kind kind, const char* letters) {
    SDL_Event event{.user = {}};
    event.type = SDL_USEREVENT;
    event.user.code = static_cast<Sint32>(kind);
    event.user.data1 = SDL_strdup(letters);
    SDL_PushEvent(&event);
}

inline constexpr Uint32 report_event = SDL_USEREVENT + 1;

inline void push_report(Report report) {
    SDL_Event event{.user = {}};
    event.type = report_event;
    event.user.code = static_cast<Sint32>(report);
    SDL_PushEvent(&event);
}

inline constexpr Uint32 assistance_event = SDL_USEREVENT + 2;

inline constexpr Uint32 wake_event = SDL_USEREVENT + 3;

/// `Input` takes the request over.
inline void push_assistance(Assistance request) {
    SDL_Event event{.user = {}};
    event.type = assistance_event;
    event.user.data1 = std::make_unique<Assistance>(std::move(request)).release();
    SDL_PushEvent(&event);
}

} // namespace ttt
