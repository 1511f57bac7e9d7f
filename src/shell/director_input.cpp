// How the director passes an action on: to the top scene, unless it means the same everywhere.
#include "shell/director.hpp"

#include <utility>

namespace ttt {

void Director::handle(const Action& action) {
    if (const auto* change = action.as<PadChange>()) {
        change_pads(*change, action.device);
        return;
    }
    if (const auto* report = action.as<Report>()) {
        take_report(action, *report);
        return;
    }
    const auto* const pointer = action.as<Pointer>();
    if (pointer == nullptr || pointer->is_press()) {
        const ScenePointer aimed_at = stack_.back();
        // What was meant for the scene as it stood is not done to the one that took its place.
        if (look_for_news() && stack_.back() != aimed_at && action.as<Text>() == nullptr) {
            return;
        }
    }
    // Laid out afresh, since the window may have changed size, but for the device that the player
    // saw it with.
    tree();
    note_device(action);
    if (pointer != nullptr) {
        point(*pointer, action.device);
    } else if (const auto* request = action.as<Assistance>()) {
        assist(*request);
    } else if (!handle_anywhere(action)) {
        pass_to_scene(action);
    }
    context_.timeline_.set_reduced_motion(context_.look().reduced_motion);
    if (!context_.host_.can_pick_files && std::exchange(context_.feedback_.asks_for_file, false)) {
        tell(tr("To import games, drop their file on this window."));
    }
    follow_language();
    follow_staging();
    announce_focus();
    if (pointer == nullptr || pointer->is_press() || !context_.feedback_.announcements.empty()) {
        narrator_.hurry();
    }
    compositor_.stir(pointer != nullptr ? std::optional(pointer->at) : std::nullopt,
                     top().focus().current());
}

void Director::change_pads(PadChange change, Device pad) {
    if (change == PadChange::plugged_in) {
        context_.pad_ = pad;
        context_.device_ = played_with_ ? context_.device_ : pad;
    } else if (is_pad(played_with_.value_or(context_.device_))) {
        played_with_.reset();
        context_.device_ = context_.host_.first_device;
        context_.flash(tr("A gamepad was unplugged."));
        top().interrupt();
        follow_route();
    }
}

void Director::take_report(const Action& action, Report report) {
    switch (report) {
    case Report::went_back:
        top().go_up(tree());
        follow_route();
        announce_focus();
        narrator_.hurry();
        break;
    case Report::file_unreadable:
        tell(tr("That file could not be read, so nothing is imported."));
        break;
    case Report::look_changed:
        context_.preferred_look_ = context_.host_.preferred_look();
        context_.timeline_.set_reduced_motion(context_.look().reduced_motion);
        break;
    case Report::games_may_be_deleted:
        // It is said only once, so it stays longer.
        context_.tell(
            tr("This browser may delete your games if you stay away. To keep them, install the "
               "game, and move them there with Export and Import, under Records."),
            3 * Toast::reading_time);
        break;
    default: top().handle(action, tree()); break;
    }
}

void Director::note_device(const Action& action) {
    const auto* const request = action.as<Assistance>();
    if (action.as<Text>() != nullptr ||
        (request != nullptr && request->kind == Assistance::Kind::scroll)) {
        return;
    }
    if (const auto* pointer = action.as<Pointer>(); pointer == nullptr || pointer->is_press()) {
        played_with_ = action.device;
    } else if (pointer->kind == Pointer::Kind::touch_down ||
               (stray_presses_.is_finger_down() && action.device == Device::touch)) {
        // Its prompts could move the board from under the finger, so they wait until that lifts.
        return;
    }
    context_.device_ = action.device;
    if (is_pad(action.device)) {
        context_.pad_ = action.device;
    }
    const auto* digit = action.as<Digit>();
    if (action.device == Device::numpad || digit != nullptr) {
        context_.on_numpad_ = action.device == Device::numpad || digit->is_in_block;
    }
}

bool Director::handle_anywhere(const Action& action) {
    Settings& settings = context_.settings_;
    if (const auto* text = action.as<Text>()) {
        if (text->kind == Text::Kind::dropped_file) {
            import_games(text->letters);
            return true;
        }
        if (text->kind == Text::Kind::opened ||
            (text->kind == Text::Kind::pasted && !compositor_.scene_frame().field)) {
            open_code(*text);
            return true;
        }
    }
    if (action.is(Command::fullscreen)) {
        settings.fullscreen = !settings.fullscreen;
        return true;
    }
    if (action.is(Command::mute)) {
        settings.mute = !settings.mute;
        context_.flash(settings.mute ? tr("Sound off") : tr("Sound on"));
        context_.play(Cue::menu);
        return true;
    }
    return narrator_.handle(action, top(), compositor_.tree());
}

void Director::point(Pointer pointer, Device device) {
    const Tree& laid_out = compositor_.tree();
    pointer.at = pointer.at * compositor_.units_per_point();
    pointer.speed *= compositor_.units_per_point();
    const bool scrolls = top().focus().scrolling().follow(pointer, laid_out);
    const bool is_stray = stray_presses_.is_stray(pointer, device, laid_out);
    pass_to_scene({scrolls || is_stray ? Pointer::gone() : pointer, device});
    if (pointer.is_press() && device == Device::touch) {
        tree();
        pass_to_scene({Pointer::gone(), device});
    }
}

/// A screen reader is a pointer that never misses.
void Director::assist(const Assistance& request) {
    const Node* const node =
        compositor_.tree().find_if([&](const Node& one) { return one.id.spelled() == request.id; });
    if (node == nullptr) {
        return;
    }
    if (request.kind == Assistance::Kind::scroll) {
        top().focus().scrolling().move(*node, request.amount * compositor_.units_per_point());
        return;
    }
    const bool selects = request.kind == Assistance::Kind::select;
    const Pointer::Kind kind =
        request.kind == Assistance::Kind::focus ? Pointer::Kind::move : Pointer::Kind::press;
    top().focus().reveal(node->id);
    pass_to_scene(
        {Pointer{kind, node->rect.middle(), 0,
                 selects ? node->id.at(static_cast<std::size_t>(request.amount)) : node->id},
         Device::keyboard});
}

/// A press on a prompt becomes that prompt's command.
void Director::pass_to_scene(const Action& action) {
    const Tree& laid_out = compositor_.tree();
    top().focus().track_pointer(action, laid_out);
    const auto* const pointer = action.as<Pointer>();
    const Node* const pressed = pointer != nullptr && pointer->is_press()
                                    ? laid_out.find(top().focus().hovered())
                                    : nullptr;
    if (pressed != nullptr && pressed->shortcut) {
        top().handle({*pressed->shortcut, action.device}, laid_out);
    } else {
        top().handle(action, laid_out);
    }
    follow_route();
}

} // namespace ttt
