// Opens and closes pads as they come and go, and shakes them.
#pragma once

#include "platform/input/pad_map.hpp"
#include "ui/feedback.hpp"

#include <map>
#include <memory>
#include <set>

namespace ttt {

class Pads {
public:
    /// Looking for pads can be slow, so it waits until the first frame is up.
    static void start() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
    /// Turns whatever has happened to the pads into SDL events.
    static void poll() { SDL_GameControllerUpdate(); }

    std::optional<Action> translate(const Bindings& bindings, const SDL_Event& event);
    /// The button that was pressed, whatever it means.
    std::optional<Action> capture(const SDL_Event& event);
    std::optional<Action> tick();
    void release_all();

    bool any() const { return !pads_.empty(); }
    /// Whether two people could each hold one.
    bool has_two() const;
    /// They reported the same press, and so may be one pad that is seen as two.
    void note_twins(SDL_JoystickID one, SDL_JoystickID other) {
        twins_.insert(std::max(one, other));
    }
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
    std::set<SDL_JoystickID> twins_;
    SDL_JoystickID last_used_ = -1;
};

} // namespace ttt
