// Keeps the stack of scenes, and runs the top one.
#include "shell/director.hpp"

#include "view/layout.hpp"

#include <utility>

namespace ttt {

Director::Director(Context context, const Scenes& scenes, MeasureText measure,
                   const Viewport& viewport)
    : context_(std::move(context)), scenes_(scenes),
      compositor_(context_, std::move(measure), viewport) {
    context_.timeline_.set_reduced_motion(context_.look().reduced_motion);
    follow_language();
    context_.cut_to(scenes.first(context_));
    follow_route();
    if (context_.settings_.speech) {
        announce_focus();
    }
}

/// The uppermost that a scene names.
std::optional<Level> Director::host() const {
    const auto found = std::find_if(stack_.rbegin(), stack_.rend(), [](const ScenePointer& scene) {
        return scene->staging().host;
    });
    return found == stack_.rend() ? std::nullopt : (*found)->staging().host;
}

Tune Director::tune() const {
    const std::optional<Level> rival = host();
    return rival ? tune_of(*rival) : Tune::menu;
}

void Director::follow_staging() {
    compositor_.backstage().follow(host().value_or(context_.settings_.level), top().staging());
}

void Director::announce_focus() {
    const Tree& laid_out = tree();
    narrator_.follow_focus(top().focus().current(), laid_out);
}

std::optional<TextField> Director::text_field() const {
    std::optional<TextField> field = compositor_.scene_frame().field;
    if (field) {
        field->rect = compositor_.in_points(field->rect);
    }
    return field;
}

std::vector<AccessibleNode> Director::accessible_nodes() const {
    return ttt::accessible_nodes(compositor_.tree(), {"scene", scenes_shown_},
                                 top().focus().current(), 1 / compositor_.units_per_point());
}

void Director::tick() {
    context_.timeline_.tick();
    context_.play_what_is_due();
    compositor_.tick();
    follow_store();
    follow_transfer();
    follow_route();
    follow_visit();
    if (is_fetching_language_) {
        follow_language();
    }
    const ScenePointer before = stack_.back();
    const Id focused = before->focus().current();
    const bool was_waiting = before->is_busy();
    before->tick();
    follow_route();
    follow_staging();
    if (stack_.back() != before || top().focus().current() != focused ||
        (was_waiting && !top().is_busy())) {
        announce_focus();
    }
}

bool Director::is_busy() const {
    return context_.timeline_.is_busy() || top().is_busy() || context_.transfer_.is_busy() ||
           awaits_store_ || is_fetching_language_;
}

Feedback Director::take_feedback() {
    // What is to be said waits for the language to say it in.
    if (is_fetching_language_) {
        return {};
    }
    Feedback feedback = std::exchange(context_.feedback_, {});
    narrator_.put_into_words(feedback);
    return feedback;
}

void Director::follow_route() {
    using Depth = Context::Route::Depth;
    Context::Route route = std::exchange(context_.route_, {});
    if (route.closes == 0 && !route.opens && route.clears == Depth::none) {
        return;
    }
    if (route.fades) {
        compositor_.start_cross_fade();
        context_.drop_earlier_sounds();
    }
    if (!stack_.empty()) {
        top().cover();
    }
    stack_.resize(stack_.size() - std::min(route.closes, stack_.size()));
    for (bool is_done = route.clears == Depth::none; !is_done && !stack_.empty();
         stack_.pop_back()) {
        is_done = route.clears == Depth::game && top().shows_game();
    }
    if (route.opens || stack_.empty()) {
        stack_.push_back(route.opens ? std::move(route.opens) : scenes_.home(context_));
    }
    ++scenes_shown_;
    stray_presses_.note_new_scene();
    context_.log().scene(scene_name());
    narrator_.forget_focus();
    context_.announce(top().title());
    top().enter();
    top().refresh();
    follow_route();
    follow_staging();
}

} // namespace ttt
