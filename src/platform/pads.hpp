// Opens and closes pads as they come and go, and shakes them.
#pragma once

#include "platform/pad_map.hpp"
#include "ui/feedback.hpp"

#include <map>
#include <memory>

namespace ttt {

/// No pad belongs to a player: each acts for whoever is to move, so they can come, go and change
/// hands in any order.
class Pads {
public:
    /// Looking for pads can be slow, so it waits until the first frame is up.
    static void start() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
    /// Turns whatever has happened to the pads into SDL events.
    static void poll() { SDL_GameControllerUpdate(); }

    std::optional<Action> translate(const Bindings& bindings, const SDL_Event& event);
    std::optional<Action> tick();
    void release_all();

    bool any() const { return !pads_.empty(); }
    bool is_repeating() const;

    /// Shakes the pad that was used last.
    void rumble(Rumble rumble);

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> handle;
        PadMap map;
    };

    std::optional<Action> add(int device_index);

    std::map<SDL_JoystickID, Pad> pads_;
    SDL_JoystickID last_used_ = -1;
};

} // namespace ttt
