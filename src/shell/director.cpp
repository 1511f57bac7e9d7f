// Passes actions to the top scene, and follows where it leads.
#include "shell/director.hpp"

#include "base/path.hpp"
#include "text/code_words.hpp"
#include "text/room_words.hpp"
#include "ui/language_in_use.hpp"
#include "view/layout.hpp"

#include <utility>

namespace ttt {
namespace {

/// Most of it is on the screen anyway, for as long as it holds.
void tell_of(RoomNews news, const Visit& visit, Context& context) {
    using enum RoomNews::Kind;
    const std::optional<Outage> outage = visit.outage();
    const Passage words = news.kind == lost && outage
                              ? connection_text(*outage, visit.room(), visit.has_given_up())
                              : news_text(news, visit.state().value());
    if (news.kind == declined || news.kind == too_late) {
        context.tell(words, Toast::reading_time / 2);
    } else {
        context.announce(words);
    }
    if (news.kind == offered || news.kind == emoted || news.kind == wants_rematch) {
        context.play(Cue::menu, step::on);
    }
}

} // namespace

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
    compositor_.stir(pointer != nullptr ? std::optional(pointer->at) : std::nullopt,
                     top().focus().current());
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

/// The game in hand needs no care: every move of it is saved.
void Director::open_code(const Text& text) {
    const Opened found = open_text(text.letters);
    const auto* const sent =
        text.kind == Text::Kind::pasted ? std::get_if<SentGame>(&found) : nullptr;
    if (const auto* fault = std::get_if<CodeFault>(&found)) {
        context_.play(Cue::refused);
        tell(code_fault_text(*fault));
    } else if (sent == nullptr || !top().take_code(*sent)) {
        opened_ = found;
        await_store();
        follow_store();
    }
}

std::optional<TextField> Director::text_field() const {
    std::optional<TextField> field = compositor_.scene_frame().field;
    if (field) {
        field->rect = compositor_.in_points(field->rect);
    }
    return field;
}

std::vector<AccessibleNode> Director::accessible_nodes() const {
    return ttt::accessible_nodes(compositor_.tree(), top().focus().current(),
                                 1 / compositor_.units_per_point());
}

void Director::import_games(const std::string& file) {
    if (std::ranges::any_of(stack_, &Scene::shows_game) || context_.transfer_.is_busy()) {
        tell(tr("To import games, go to the menu first."));
        return;
    }
    context_.transfer_.start_import(path_from_utf8(file));
}

void Director::follow_transfer() {
    Transfer::News news = context_.transfer_.poll(context_.host_.can_pick_files);
    if (auto* const import = std::get_if<Import>(&news)) {
        scenes_.import(context_, std::move(*import));
    } else if (const auto* const done = std::get_if<Transfer::Done>(&news)) {
        tell(done->words);
        context_.feedback_.file_to_offer = done->exported.string();
        await_store();
    }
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
    if (opened_ && !awaits_store_) {
        context_.start_over(scenes_.opened(context_, *std::exchange(opened_, std::nullopt)));
    } else if (has_news) {
        top().refresh();
    }
    follow_route();
    return has_news;
}

bool Director::follow_visit() {
    const std::shared_ptr<Visit> visit = context_.visit_.lock();
    if (!visit || !visit->poll(context_.is_hidden_)) {
        return false;
    }
    for (const RoomNews news : visit->take_news()) {
        tell_of(news, *visit, context_);
    }
    const auto urgent = std::ranges::find_if(stack_, &Scene::must_be_seen);
    if (stack_.end() - urgent > 1) {
        context_.route_.closes = static_cast<std::size_t>(stack_.end() - urgent - 1);
    } else {
        top().refresh();
    }
    follow_route();
    announce_focus();
    return true;
}

std::string_view Director::room() const {
    const std::shared_ptr<Visit> visit = context_.visit_.lock();
    return visit ? std::string_view(visit->room().room) : "";
}

Message Director::title() const {
    const std::shared_ptr<Visit> visit = context_.visit_.lock();
    return visit && visit->is_our_turn() && context_.is_hidden_
               ? tr("Your turn · {game}").with("game", names::game)
               : names::game;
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
    if (pressed != nullptr && pressed->shortcut && !pressed->press) {
        top().handle({*pressed->shortcut, action.device}, laid_out);
    } else {
        top().handle(action, laid_out);
    }
    follow_route();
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

bool Director::pass_time(Seconds elapsed) {
    // Not while anything moves, since a look at the file is a job for another thread.
    constexpr Seconds refresh_interval{0.3};
    since_refresh_ += elapsed;
    context_.time_in_sight_ += context_.is_hidden_ ? Seconds(0) : elapsed;
    context_.time_ += elapsed;
    const bool has_room_news = follow_visit();
    const bool looks = since_refresh_ >= refresh_interval && !is_busy();
    since_refresh_ = looks ? Seconds(0) : since_refresh_;
    const bool is_new_day = std::exchange(today_, context_.today()) != context_.today();
    if (is_new_day) {
        top().refresh();
    }
    const bool has_news = (looks ? look_for_news() : follow_store()) || is_new_day;
    const bool showed_unsaved = std::exchange(shows_unsaved_, context_.store().has_failed());
    Toasts& toasts = context_.toasts_;
    toasts.standing = shows_unsaved_ ? tr("Your latest changes are not saved yet.") : Sentence{};
    const bool flash_has_gone = toasts.flash.pass_time(elapsed);
    return toasts.message.pass_time(elapsed) || flash_has_gone ||
           shows_unsaved_ != showed_unsaved || has_news || has_room_news;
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
