// Passes actions to the top scene, and follows where it leads.
#include "shell/director.hpp"

#include "base/path.hpp"
#include "text/code_words.hpp"
#include "ui/language_in_use.hpp"

#include <utility>

namespace ttt {

Director::Director(Context context, const Scenes& scenes, MeasureText measure,
                   const Viewport& viewport)
    : context_(std::move(context)), scenes_(scenes),
      compositor_(context_, std::move(measure), viewport) {
    context_.timeline_.set_reduced_motion(context_.look().reduced_motion);
    follow_language();
    follow(Next::cut(scenes.first(context_)));
    if (context_.settings_.speech) {
        announce_focus();
    }
}

void Director::handle(const Action& action) {
    if (const auto* change = action.as<PadChange>()) {
        change_pads(*change, action.device);
        return;
    }
    if (const auto* report = action.as<Report>()) {
        take_report(action, *report);
        return;
    }
    note_device(action);
    const auto* const pointer = action.as<Pointer>();
    if (pointer == nullptr || pointer->is_press()) {
        const Scene* const aimed_at = &top();
        // What was meant for the scene as it stood is not done to the one that took its place.
        if (look_for_news() && &top() != aimed_at && action.as<Text>() == nullptr) {
            return;
        }
    }
    if (!handle_anywhere(action)) {
        // Laid out afresh: the window may have changed size since the last frame was drawn.
        const DrawList& frame = compositor_.lay_out(top());
        if (const std::optional<Action> meant = in_scene_terms(action)) {
            follow(top().handle(*meant, frame));
        }
        if (const auto* finger = action.as<Pointer>();
            finger != nullptr && finger->is_press() && action.device == Device::touch) {
            follow(top().handle({Pointer::gone(), action.device}, frame));
        }
    }
    context_.timeline_.set_reduced_motion(context_.look().reduced_motion);
    if (!context_.host_.can_pick_files && std::exchange(context_.feedback_.asks_for_file, false)) {
        tell(tr("To import games, drop their file on this window."));
    }
    follow_language();
    announce_focus();
}

void Director::announce_focus() {
    narrator_.follow_focus(top(), compositor_.lay_out(top()));
}

void Director::follow_language() {
    Language& chosen = context_.settings_.language;
    const Fetch state =
        use_language(chosen == Language::automatic ? context_.host_.system_language : chosen);
    is_fetching_language_ = state == Fetch::under_way;
    if (state == Fetch::failed) {
        tell(tr("That language could not be loaded. Check the connection, and try again."));
        (chosen == Language::automatic ? context_.host_.system_language : chosen) =
            language_in_use();
    }
}

void Director::change_pads(PadChange change, Device pad) {
    if (change == PadChange::plugged_in) {
        context_.pad_ = pad;
        context_.device_ = played_with_ ? context_.device_ : pad;
    } else if (is_pad(played_with_.value_or(context_.device_))) {
        played_with_.reset();
        context_.device_ = context_.host_.first_device;
        context_.flash(tr("A gamepad was unplugged."));
        follow(top().interrupt());
    }
}

void Director::take_report(const Action& action, Report report) {
    const DrawList& frame = compositor_.lay_out(top());
    switch (report) {
    case Report::went_back:
        follow(top().go_up(frame));
        announce_focus();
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
            3 * Toasts::reading_time);
        break;
    default: follow(top().handle(action, frame)); break;
    }
}

void Director::note_device(const Action& action) {
    if (action.as<Text>() != nullptr) {
        return;
    }
    if (const auto* pointer = action.as<Pointer>(); pointer == nullptr || pointer->is_press()) {
        played_with_ = action.device;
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
            (text->kind == Text::Kind::pasted && !compositor_.last_layout().field)) {
            open_code(text->letters);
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
    return narrator_.handle(action, top(), compositor_.last_layout());
}

/// The game in hand needs no care: every move of it is saved.
void Director::open_code(const std::string& text) {
    const std::variant<SentGame, CodeFault> found = game_in_text(text);
    if (const auto* fault = std::get_if<CodeFault>(&found)) {
        context_.play(Cue::refused);
        tell(code_fault_text(*fault));
    } else {
        sent_ = std::get<SentGame>(found);
        await_store();
        follow_store();
    }
}

std::optional<TextField> Director::text_field() const {
    std::optional<TextField> field = compositor_.last_layout().field;
    if (field) {
        field->rect = compositor_.in_points(field->rect);
    }
    return field;
}

void Director::import_games(const std::string& file) {
    if (std::ranges::any_of(stack_, &Scene::shows_game) || context_.transfer_.is_busy()) {
        tell(tr("To import games, go to the menu first."));
        return;
    }
    context_.transfer_.start_import(path_from_utf8(file));
}

void Director::follow_transfer() {
    Transfer::News news = context_.transfer_.poll();
    if (auto* const import = std::get_if<Import>(&news)) {
        follow(scenes_.import(context_, std::move(*import)));
    } else if (const auto* const taken = std::get_if<Exchanged>(&news)) {
        report(*taken, false);
        await_store();
    } else if (const auto* const exported = std::get_if<Transfer::Exported>(&news)) {
        // An exported file must be found, unless the browser hands it over.
        Exchanged done = exported->report;
        if (done.succeeded && context_.host_.can_pick_files) {
            // Nothing tells a page whether its download arrived.
            done.notices.front().message = tr("{file} is ready to download.");
        }
        report(done, !context_.host_.can_pick_files);
        if (exported->report.succeeded) {
            context_.feedback_.file_to_offer = exported->report.notices.front().file.string();
        }
    }
}

void Director::report(const Exchanged& done, bool with_paths) {
    Passage passage;
    for (const Notice& notice : done.notices) {
        passage.add(with_paths ? notice.with_path() : notice.with_name());
    }
    tell(passage);
}

bool Director::look_for_news() {
    const bool had_news = follow_store();
    if (!context_.store().is_refreshing()) {
        context_.store().refresh();
    }
    return follow_store() || had_news;
}

void Director::await_store() {
    context_.store().refresh();
    awaits_store_ = true;
}

bool Director::follow_store() {
    const bool has_news = context_.store().poll();
    awaits_store_ = awaits_store_ && context_.store().is_refreshing();
    if (sent_ && !awaits_store_) {
        follow(Next::start_over(scenes_.arrival(context_, *std::exchange(sent_, std::nullopt))));
    } else if (has_news) {
        follow(top().refresh());
    }
    return has_news;
}

/// Puts the pointer in layout units, and turns a click on a prompt into that prompt's command.
std::optional<Action> Director::in_scene_terms(const Action& action) {
    const auto* in_points = action.as<Pointer>();
    if (in_points == nullptr) {
        return action;
    }
    const Pointer pointer{in_points->kind, compositor_.in_units(in_points->at)};
    if (pointer.kind == Pointer::Kind::touch_down) {
        touched_ = {compositor_.last_layout(), compositor_.in_units({1, 1}).x};
        is_finger_down_ = true;
    }
    if (!pointer.is_press()) {
        return Action{pointer, action.device};
    }
    // The second half of a double click was aimed at the scene that the first half left.
    const bool scene_changed = std::exchange(scene_changed_since_press_, false);
    if (scene_changed && pointer.kind == Pointer::Kind::second_press) {
        return std::nullopt;
    }
    const Target* target = compositor_.last_layout().target_at(pointer.at);
    if (std::exchange(is_finger_down_, false) && action.device == Device::touch &&
        !was_there_when_touched(in_points->at, target)) {
        return std::nullopt;
    }
    if (target != nullptr && target->control.as<Common>() == Common::prompt) {
        return Action{static_cast<Command>(target->control.index), action.device};
    }
    return Action{pointer, action.device};
}

bool Director::was_there_when_touched(Vec2 points, const Target* target) const {
    if (!touched_) {
        return false;
    }
    const Target* const before = touched_->frame.target_at(points * touched_->units_per_point);
    return target == nullptr || (before != nullptr && before->control == target->control);
}

void Director::tick() {
    context_.timeline_.tick();
    follow_store();
    follow_transfer();
    if (is_fetching_language_) {
        follow_language();
    }
    const Scene* const before = &top();
    const Control focused = before->focus().control();
    const bool was_waiting = before->is_busy();
    follow(top().tick());
    if (&top() != before || top().focus().control() != focused ||
        (was_waiting && !top().is_busy())) {
        announce_focus();
    }
}

bool Director::is_busy() const {
    return context_.timeline_.is_busy() || top().is_busy() || context_.transfer_.is_busy() ||
           awaits_store_ || is_fetching_language_;
}

bool Director::pass_time(Seconds elapsed) {
    // Not while anything moves, since a look at the file is a job for another thread.
    constexpr Seconds refresh_interval{0.3};
    since_refresh_ += elapsed;
    context_.time_in_sight_ += context_.is_hidden_ ? Seconds(0) : elapsed;
    const bool looks = since_refresh_ >= refresh_interval && !is_busy();
    since_refresh_ = looks ? Seconds(0) : since_refresh_;
    const bool is_new_day = std::exchange(today_, context_.today()) != context_.today();
    if (is_new_day) {
        follow(top().refresh());
    }
    const bool has_news = (looks ? look_for_news() : follow_store()) || is_new_day;
    const bool showed_unsaved = std::exchange(shows_unsaved_, context_.store().has_failed());
    context_.toasts_.set_standing(shows_unsaved_ ? tr("Your latest changes are not saved yet.")
                                                 : Sentence{});
    return context_.toasts_.pass_time(elapsed) || shows_unsaved_ != showed_unsaved || has_news;
}

Feedback Director::take_feedback() {
    // What is to be said waits for the language to say it in.
    if (is_fetching_language_) {
        return {};
    }
    Feedback feedback = std::exchange(context_.feedback_, {});
    if (context_.settings_.speech) {
        feedback.speech = narrator_.speech_of(feedback.announcements);
    }
    return feedback;
}

void Director::follow(Next next) {
    if (next.scenes_left == 0 && !next.scene && next.clears == Next::Depth::none) {
        return;
    }
    if (next.cross_fade) {
        compositor_.start_cross_fade();
    }
    leave_scenes(next);
    if (next.scene) {
        stack_.push_back(std::move(next.scene));
    } else if (stack_.empty()) {
        stack_.push_back(scenes_.home(context_));
    }
    scene_changed_since_press_ = true;
    touched_.reset();
    context_.log().scene(scene_name());
    narrator_.forget_focus();
    context_.announce(top().title());
    top().enter();
    follow(top().refresh());
}

void Director::leave_scenes(const Next& next) {
    if (!stack_.empty()) {
        top().cover();
    }
    stack_.resize(stack_.size() - std::min(next.scenes_left, stack_.size()));
    for (bool is_done = next.clears == Next::Depth::none; !is_done && !stack_.empty();) {
        is_done = next.clears == Next::Depth::game && top().shows_game();
        stack_.pop_back();
    }
}

} // namespace ttt
