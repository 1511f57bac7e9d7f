// Loaded into the real game with LD_PRELOAD. It adds to the game's standard output "frame" for
// each frame drawn, "rumble" for each shake and "setenv" for each variable set, and obeys one line
// from the FIFO named by PROBE_FIFO each time the game polls its pads:
//
//   plug PAD | unplug PAD | button PAD NAME 0|1 | axis PAD NAME VALUE | report
#include <SDL.h>

#include <cstdio>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace {

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

void say(const std::string& line) {
    std::puts(line.c_str());
    std::fflush(stdout);
}

std::string next_line() {
    static const int fifo = ::open(std::getenv("PROBE_FIFO"), O_RDONLY | O_NONBLOCK);
    std::string line;
    for (char letter = 0; ::read(fifo, &letter, 1) == 1 && letter != '\n';) {
        line += letter;
    }
    return line;
}

SDL_JoystickID plug() {
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
    pad.Rumble = [](void*, Uint16, Uint16 strength) {
        if (strength > 0) {
            say("rumble");
        }
        return 0;
    };
    return SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&pad));
}

void obey(const std::string& line) {
    static std::map<int, SDL_JoystickID> pads;
    std::string verb;
    std::string name;
    int pad = 0;
    Sint16 value = 0;
    std::istringstream(line) >> verb >> pad >> name >> value;
    if (verb == "plug") {
        pads[pad] = plug();
    } else if (verb == "unplug") {
        for (int index = SDL_NumJoysticks(); index-- > 0;) {
            if (SDL_JoystickGetDeviceInstanceID(index) == pads[pad]) {
                SDL_JoystickDetachVirtual(index);
            }
        }
    } else if (verb == "button") {
        // Null, and so ignored, unless the game has opened the pad.
        SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(pads[pad]),
                                     SDL_GameControllerGetButtonFromString(name.c_str()),
                                     static_cast<Uint8>(value));
    } else if (verb == "axis") {
        SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(pads[pad]),
                                   SDL_GameControllerGetAxisFromString(name.c_str()), value);
    } else if (verb == "report") {
        say(std::string("report pointer ") +
            (SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE ? "shown" : "hidden") + ", screensaver " +
            (SDL_IsScreenSaverEnabled() == SDL_TRUE ? "allowed" : "blocked"));
    }
}

} // namespace

void SDL_GameControllerUpdate() {
    // A real pad is not pressed at the instant that it is plugged in, nor 60 times a second.
    static Uint32 next_at = 0;
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0 && SDL_GetTicks() >= next_at) {
        if (const std::string line = next_line(); !line.empty()) {
            obey(line);
            next_at = SDL_GetTicks() + 25;
        }
    }
    static auto* const update = real<void()>("SDL_GameControllerUpdate");
    update();
}

int SDL_setenv(const char* name, const char* value, int overwrite) {
    const auto threads = std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
    say(threads == 1 ? "setenv alone" : "setenv among threads");
    return real<int(const char*, const char*, int)>("SDL_setenv")(name, value, overwrite);
}

void SDL_GL_SwapWindow(SDL_Window* window) {
    static auto* const swap = real<void(SDL_Window*)>("SDL_GL_SwapWindow");
    swap(window);
    say("frame");
}
