// Opens and closes pads as they come and go.
#include "platform/input/pads.hpp"

namespace ttt {
namespace {

/// The strengths of a pad's two motors, out of 0xFFFF.
struct Shake {
    Uint16 heavy;
    Uint16 light;
    Uint32 milliseconds;
};

/// A move is a tick that is barely felt, since there are many; a win is a soft swell.
constexpr Shake move_shake{0, 0x3000, 50};
constexpr Shake win_shake{0x3800, 0x6000, 320};

Device family_of(SDL_GameController* controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return Device::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return Device::nintendo;
    default: return Device::xbox;
    }
}

} // namespace

std::optional<Action> Pads::add(int device_index) {
    decltype(Pad::handle) handle(SDL_GameControllerOpen(device_index), SDL_GameControllerClose);
    if (!handle) {
        return std::nullopt;
    }
    poll();
    const PadMap map(family_of(handle.get()),
                     {SDL_GameControllerGetAxis(handle.get(), SDL_CONTROLLER_AXIS_LEFTX),
                      SDL_GameControllerGetAxis(handle.get(), SDL_CONTROLLER_AXIS_LEFTY)});
    const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle.get()));
    pads_.emplace(id, Pad{std::move(handle), map});
    return Action{PadChange::plugged_in, map.device()};
}

std::optional<Action> Pads::translate(const Bindings& bindings, const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        // Here alone `which` is an index and not an id.
        return add(event.cdevice.which);
    }
    const auto found = pads_.find(event.cdevice.which);
    if (found == pads_.end()) {
        return std::nullopt;
    }
    PadMap& map = found->second.map;
    std::optional<Action> action;
    switch (event.type) {
    case SDL_CONTROLLERDEVICEREMOVED:
        action = Action{PadChange::unplugged, map.device()};
        pads_.erase(found);
        return action;
    case SDL_CONTROLLERAXISMOTION:
        // As a pad goes, SDL puts its axes back where it first saw them, which may be far over.
        if (SDL_GameControllerGetAttached(found->second.handle.get()) == SDL_TRUE) {
            action =
                map.axis(static_cast<SDL_GameControllerAxis>(event.caxis.axis), event.caxis.value);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        action = map.button(bindings, static_cast<SDL_GameControllerButton>(event.cbutton.button),
                            event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    default: break;
    }
    if (action) {
        last_used_ = event.cdevice.which;
        action->pad = PadId{last_used_};
    }
    return action;
}

std::optional<Action> Pads::capture(const SDL_Event& event) {
    release_all();
    const auto found = pads_.find(event.cbutton.which);
    if (event.type != SDL_CONTROLLERBUTTONDOWN || found == pads_.end()) {
        return std::nullopt;
    }
    return Action{Trigger(static_cast<PadButton>(event.cbutton.button)),
                  found->second.map.device()};
}

std::optional<Action> Pads::tick() {
    // Only the pad used last repeats, in case it is one pad that is seen as two.
    std::optional<Action> action;
    for (auto& [id, pad] : pads_) {
        if (id == last_used_) {
            action = pad.map.tick();
        } else {
            pad.map.release();
        }
    }
    if (action) {
        action->pad = PadId{last_used_};
        action->has_second_pad = has_two();
    }
    return action;
}

bool Pads::has_two() const {
    return std::ranges::count_if(
               pads_, [this](const auto& pad) { return !twins_.contains(pad.first); }) > 1;
}

void Pads::release_all() {
    for (auto& [id, pad] : pads_) {
        pad.map.release();
    }
}

bool Pads::is_repeating() const {
    return std::ranges::any_of(pads_,
                               [](const auto& pad) { return pad.second.map.is_repeating(); });
}

void Pads::rumble(Rumble rumble) {
    const auto found = pads_.find(last_used_);
    if (found == pads_.end() || rumble == Rumble::none) {
        return;
    }
    const Shake shake = rumble == Rumble::win ? win_shake : move_shake;
    SDL_GameControllerRumble(found->second.handle.get(), shake.heavy, shake.light,
                             shake.milliseconds);
}

} // namespace ttt
