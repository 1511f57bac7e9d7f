// Passes actions to the top scene, follows where it leads, and composes the frame.
#include "shell/director.hpp"
#include "text/code_words.hpp"

#include "base/path.hpp"
#include "shell/key_caps.hpp"
#include "text/catalogue.hpp"
#include "ui/language_in_use.hpp"
#include <utility>

namespace ttt {

using namespace std::chrono_literals;

/// The usual 44, and a little for rounding.
constexpr float finger_points = 44.5F;

Director::Director(Context context, const Scenes& scenes, MeasureText measure,
                   const Viewport& viewport)
    : context_(std::move(context)), home_(scenes.home), arrival_(scenes.arrival),
      typesetter_(std::move(measure)), viewport_(viewport) {
    for (const Theme theme : every<Theme>()) {
        palettes_[theme] = Palette::named(name_of(theme));
    }
    context_.timeline_.set_reduced_motion(context_.settings_.reduced_motion);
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
    note_device(action);
    if (!handle_anywhere(action)) {
        // Laid out afresh: the window may have changed size since the last frame was drawn.
        lay_out(context_.timeline_.now());
        if (const std::optional<Action> meant = in_scene_terms(action)) {
            follow(stack_.back()->handle(*meant, scene_frame_));
        }
        if (const auto* finger = action.as<Pointer>();
            finger != nullptr && finger->is_press() && action.device == Device::touch) {
            follow(stack_.back()->handle({Pointer::gone(), action.device}, scene_frame_));
        }
    }
    context_.timeline_.set_reduced_motion(context_.settings_.reduced_motion);
    if (!context_.host_.can_pick_files && std::exchange(context_.feedback_.asks_for_file, false)) {
        tell(tr("To import games, drop their file on this window."));
    }
    follow_language();
    announce_focus();
}

void Director::announce_focus() {
    lay_out(context_.timeline_.now());
    narrator_.follow_focus(*stack_.back(), scene_frame_);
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

void Director::flash(const Message& words) {
    toasts_.flash(words);
    context_.announce(words);
}

Message Director::speech_hint() const {
    return tr("Press {key} to turn speech on or off.")
        .with("key", key_name(context_, Command::speech));
}

bool Director::handle_speech(const Action& action) {
    bool& is_on = context_.settings_.speech;
    if (action.is(Command::speech)) {
        is_on = !is_on;
        toasts_.flash(is_on ? tr("Speech on") : tr("Speech off"));
        context_.play(Cue::menu, is_on ? step::on : step::back);
        context_.announce(tr("Speech is on. {read} reads the board or the screen, and {again} says "
                             "the last words again.")
                              .with("read", key_name(context_, Command::read_out))
                              .with("again", key_name(context_, Command::repeat)));
        narrator_.forget_focus();
    } else if (!action.is(Command::read_out) && !action.is(Command::repeat)) {
        return false;
    } else if (!is_on) {
        tell(speech_hint());
    } else if (action.is(Command::repeat)) {
        narrator_.repeat();
    } else {
        narrator_.read_out(*stack_.back(), scene_frame_);
    }
    return true;
}

void Director::change_pads(PadChange change, Device pad) {
    if (change == PadChange::plugged_in) {
        context_.pad_ = pad;
        context_.device_ = played_with_ ? context_.device_ : pad;
    } else if (is_pad(played_with_.value_or(context_.device_))) {
        played_with_.reset();
        context_.device_ = context_.host_.first_device;
        flash(tr("A gamepad was unplugged."));
        follow(stack_.back()->interrupt());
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
    if (const auto* text = action.as<Text>();
        text != nullptr && text->kind == Text::Kind::dropped_file) {
        import_games(text->letters);
        return true;
    }
    if (const auto* text = action.as<Text>();
        text != nullptr && text->kind == Text::Kind::pasted && !scene_frame_.field) {
        open_code(text->letters);
        return true;
    }
    if (action.is(Command::fullscreen)) {
        settings.fullscreen = !settings.fullscreen;
        return true;
    }
    if (action.is(Command::mute)) {
        settings.mute = !settings.mute;
        flash(settings.mute ? tr("Sound off") : tr("Sound on"));
        context_.play(Cue::menu);
        return true;
    }
    return handle_speech(action);
}

/// The game in hand needs no care: every move of it is saved.
void Director::open_code(const std::string& text) {
    const std::variant<Game, CodeFault> found = game_in_text(text);
    if (const auto* fault = std::get_if<CodeFault>(&found)) {
        context_.play(Cue::refused);
        tell(code_fault_text(*fault));
    } else {
        follow(Next::start_over(arrival_(context_, std::get<Game>(found))));
    }
}

std::optional<TextField> Director::text_field() const {
    std::optional<TextField> field = scene_frame_.field;
    if (field) {
        const float scale = 1 / units_per_point();
        const auto [x, y, w, h] = field->rect;
        field->rect = {x * scale, y * scale, w * scale, h * scale};
    }
    return field;
}

void Director::import_games(const std::string& file) {
    if (std::ranges::any_of(stack_, &Scene::shows_game) || context_.exchange_.is_waiting()) {
        tell(tr("To import games, go to the menu first."));
        return;
    }
    context_.exchange_ = context_.store().import_from(path_from_utf8(file));
    is_importing_ = true;
}

void Director::finish_exchange() {
    const std::optional<Exchanged> done = context_.exchange_.take();
    if (!done) {
        return;
    }
    const bool was_import = std::exchange(is_importing_, false);
    // An exported file must be found, unless the browser hands it over.
    tell(was_import || context_.host_.can_pick_files ? done->notice.with_name()
                                                     : done->notice.with_path());
    if (done->succeeded && was_import) {
        context_.store().refresh();
        stack_.back()->enter();
    } else if (done->succeeded) {
        context_.feedback_.file_to_offer = done->notice.file.string();
    }
}

/// Puts the pointer in layout units, and turns a click on a prompt into that prompt's command.
std::optional<Action> Director::in_scene_terms(const Action& action) {
    const auto* in_points = action.as<Pointer>();
    if (in_points == nullptr) {
        return action;
    }
    const Pointer pointer{in_points->kind, in_points->at * units_per_point()};
    if (!pointer.is_press()) {
        return Action{pointer, action.device};
    }
    const bool scene_changed = std::exchange(scene_changed_since_press_, false);
    if (scene_changed && pointer.kind == Pointer::Kind::second_press) {
        return std::nullopt;
    }
    const Target* target = scene_frame_.target_at(pointer.at);
    if (target != nullptr && target->control.as<Common>() == Common::prompt) {
        return Action{static_cast<Command>(target->control.index), action.device};
    }
    return Action{pointer, action.device};
}

void Director::tick() {
    context_.timeline_.tick();
    context_.store().poll();
    finish_exchange();
    if (is_fetching_language_) {
        follow_language();
    }
    const Scene* const before = stack_.back().get();
    const Control focused = before->focus().control();
    const bool was_waiting = before->is_busy();
    follow(stack_.back()->tick());
    if (stack_.back().get() != before || stack_.back()->focus().control() != focused ||
        (was_waiting && !stack_.back()->is_busy())) {
        announce_focus();
    }
}

bool Director::is_busy() const {
    return context_.timeline_.is_busy() || stack_.back()->is_busy() ||
           context_.exchange_.is_waiting() || is_fetching_language_;
}

bool Director::pass_time(Seconds elapsed) {
    context_.store().poll();
    const bool showed_unsaved = std::exchange(shows_unsaved_, context_.store().has_failed());
    toasts_.set_standing(shows_unsaved_ ? tr("Your latest changes are not saved yet.")
                                        : Sentence{});
    return toasts_.pass_time(elapsed) || shows_unsaved_ != showed_unsaved;
}

void Director::tell(const Passage& passage) {
    toasts_.add(passage);
    context_.announce(passage);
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
        old_frame_ = scene_frame_;
        cross_fade_ = context_.timeline_.animate(200ms);
    }
    leave_scenes(next);
    if (next.scene) {
        stack_.push_back(std::move(next.scene));
    } else if (stack_.empty()) {
        stack_.push_back(home_(context_));
    }
    scene_changed_since_press_ = true;
    context_.log().scene(scene_name());
    narrator_.forget_focus();
    context_.announce(stack_.back()->title());
    stack_.back()->enter();
}

void Director::leave_scenes(const Next& next) {
    if (!stack_.empty()) {
        stack_.back()->cover();
    }
    stack_.resize(stack_.size() - std::min(next.scenes_left, stack_.size()));
    for (bool is_done = next.clears == Next::Depth::none; !is_done && !stack_.empty();) {
        is_done = next.clears == Next::Depth::game && stack_.back()->shows_game();
        stack_.pop_back();
    }
}

void Director::fit_scene() {
    const float text_scale = static_cast<float>(context_.settings_.text_size_percent) / 100;
    const float in_whole_window = pixels_per_unit(viewport_, text_scale);
    const float band = toasts_.band_height(typesetter_, viewport_.pixels.x / in_whole_window);
    scene_pixels_ =
        viewport_.pixels - Vec2{0, std::min(band * in_whole_window, viewport_.pixels.y / 2)};
    const Viewport scene{scene_pixels_ * (1 / viewport_.pixels_per_point()), scene_pixels_};
    pixels_per_unit_ = pixels_per_unit(scene, text_scale);
    text_scale_ = text_scale * pixels_per_unit(scene, 1) / pixels_per_unit_;
}

Canvas Director::canvas_on(DrawList& list, Seconds now) {
    const Palette& palette = palettes_[context_.settings_.theme];
    list.clear();
    list.pixels_per_unit = pixels_per_unit_;
    list.backdrop = palette.backdrop;

    const bool for_fingers = context_.host_.first_device == Device::touch ||
                             viewport_.points.x < static_cast<float>(Settings::width_range.least);
    return {list,
            {palette, typesetter_, stack_.back()->focus(), scene_pixels_ * (1 / pixels_per_unit_),
             now, for_fingers ? finger_points * units_per_point() : 0, text_scale_}};
}

void Director::lay_out(Seconds now) {
    fit_scene();
    Canvas canvas = canvas_on(scene_frame_, now);
    stack_.back()->draw(canvas);
}

const DrawList& Director::draw(Seconds since_tick) {
    const Seconds now = context_.timeline_.now() + since_tick;
    lay_out(now);
    log_board();

    Canvas canvas = canvas_on(frame_, now);
    // Never wholly the old scene, so that the very first frame after a press shows a change.
    const float arrived = std::lerp(0.15F, 1.0F, cross_fade_.eased(now));
    if (arrived < 1) {
        frame_.overlay(old_frame_, (1 - arrived) * (1 - arrived));
    }
    frame_.overlay(scene_frame_, arrived);
    frame_.targets = scene_frame_.targets;
    frame_.board = scene_frame_.board;
    frame_.field = scene_frame_.field;
    const Rect scene = canvas.area();
    toasts_.draw(canvas,
                 {0, scene.h, scene.w, (viewport_.pixels.y - scene_pixels_.y) / pixels_per_unit_});
    return frame_;
}

void Director::log_board() {
    std::optional<Rect> board = scene_frame_.board;
    if (board) {
        const auto in_points = [this](float units) {
            return std::round(units / units_per_point());
        };
        board = {in_points(board->x), in_points(board->y), in_points(board->w),
                 in_points(board->h)};
        if (board != logged_board_) {
            context_.log().board(static_cast<int>(board->x), static_cast<int>(board->y),
                                 static_cast<int>(board->w));
        }
    }
    logged_board_ = board;
}

} // namespace ttt
