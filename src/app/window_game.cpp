// One frame: ticks, events, saves, feedback and drawing, in that order.
#include "app/window_game.hpp"

#include "app/loop.hpp"
#include "gfx/sprites.hpp"
#include "platform/input/key_map.hpp"
#include "platform/input/text_exchange.hpp"
#include "platform/system/locales.hpp"
#include "platform/system/screen_reader.hpp"
#include "platform/system/surroundings.hpp"
#include "platform/system/transfer.hpp"
#include "scenes/scenes.hpp"
#include "text/catalogue.hpp"
#include "text/names.hpp"
#include "text/notices.hpp"
#include "ui/language_in_use.hpp"

#include <iostream>
#include <utility>

namespace ttt {
namespace {

using namespace std::chrono_literals;

/// Pads send no wake-up of their own, so they are polled; with none, only their arrival is.
constexpr Seconds pad_poll = 20ms;
constexpr Seconds idle_poll = 400ms;
/// The system keeps a pad's presses until they are read, so one that is left alone can be read less
/// often, for a first press that is a little late.
constexpr Seconds left_alone_after = 30s;
constexpr Seconds left_alone_poll = 60ms;

Window open_window(const WindowRun& run) {
    const auto size = [](int width, int height) {
        return Vec2{static_cast<float>(width), static_cast<float>(height)};
    };
    return Window({.title = to_text(names::game).c_str(),
                   .size = size(run.settings.window_width, run.settings.window_height),
                   .least_size = size(Settings::width_range.least, Settings::height_range.least),
                   .fit_screen = !run.size_given,
                   .mode = {run.settings.fullscreen, run.settings.maximised},
                   .icon = window_icon().get()});
}

/// From any thread. The event itself means nothing.
void wake_loop() {
    SDL_Event event{.user = {}};
    event.type = wake_event;
    SDL_PushEvent(&event);
}

Host with_system_facts(Host host) {
    host.export_folder = export_folder();
    host.system_language = nearest_language(preferred_locales());
    host.name_of_key = name_of_key;
    host.preferred_look = preferred_look;
    return host;
}

} // namespace

WindowGame::WindowGame(const WindowRun& run, Store& store, EventLog& log)
    : store_(store), window_(open_window(run)),
      tracker_(window_, log, run.settings, !run.size_given),
      presenter_(window_, font_, run.threads), courier_(system_courier(wake_loop)),
      director_(
          {{store, thinker_, log, *courier_, run.listener},
           with_system_facts(run.host),
           run.settings,
           run.launch.game_options,
           run.seed},
          {[&](Context& context) {
               // The store has been opening the games while the window opened.
               store.wait();
               return first_scene(context, run.launch);
           },
           menu_scene, opened_scene, confirm_import},
          [this](std::string_view text) { return font_.width(text); }, tracker_.viewport()),
      speech_(run.threads), saved_(run.settings), last_frame_(real_time()) {
    handle_events();
    // Which prompts to show is not known until the pads have been looked for.
    director_.hold_prompts(true);
    draw();
    Pads::start();
    handle_events();
    director_.hold_prompts(false);
    presenter_.request_frame();
    make_sounds({}, Activity::pointed);
}

std::optional<Seconds> WindowGame::frame() {
    run_ticks();
    const Activity activity = handle_events();
    if (closed_ || director_.wants_to_quit()) {
        tracker_.mirror(director_.settings());
        apply_changes();
        return std::nullopt;
    }
    last_press_ = activity == Activity::pressed ? real_time() : last_press_;
    apply_changes();
    give_feedback(activity);

    const bool was_busy =
        std::exchange(busy_, director_.is_moving() || input_.pads().is_repeating());
    if (activity == Activity::pointed || was_busy) {
        presenter_.request_frame();
    }
    // A press is worth a frame at once.
    if (activity == Activity::pressed || real_time() >= presenter_.due_at()) {
        draw();
    }
    if (busy_) {
        presenter_.request_frame();
    }
    return std::max<Seconds>(next_call() - real_time(), 0s);
}

/// The earliest of everything that waits on real time.
Moment WindowGame::next_call() {
    const Seconds for_pads =
        real_time() - last_press_ < left_alone_after ? pad_poll : left_alone_poll;
    const Seconds poll = input_.pads().any() && window_.is_visible() ? for_pads : idle_poll;
    const Seconds store_news = store_.is_saving() ? Store::retry_interval : poll;
    const Seconds soonest = std::min({poll, store_news, director_.time_left()});
    return std::min({real_time() + soonest, presenter_.due_at(), tracker_.due_at()});
}

void WindowGame::run_ticks() {
    const Moment now = real_time();
    const Seconds elapsed = now - std::exchange(last_frame_, now);
    if (director_.pass_time(elapsed)) {
        presenter_.request_frame();
    }
    // Time spent idle is not owed to anyone.
    for (int ticks = clock_.advance(busy_ ? elapsed : 0s); ticks > 0; --ticks) {
        if (const std::optional<Action> repeat = input_.pads().tick()) {
            director_.handle(*repeat);
        }
        director_.tick();
    }
    input_.set_capturing(director_.captures_input());
}

WindowGame::Activity WindowGame::handle_events() {
    Pads::poll();
    input_.set_window_size(tracker_.viewport().points);
    Activity activity = Activity::none;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        closed_ = closed_ || event.type == SDL_QUIT;
        if (event.type == SDL_WINDOWEVENT) {
            follow_window();
            if (event.window.event == SDL_WINDOWEVENT_EXPOSED) {
                presenter_.request_repaint();
            }
        }
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            presenter_.start_again();
        }
        if (const std::optional<Action> action = input_.translate(event)) {
            director_.handle(*action);
            input_.set_capturing(director_.captures_input());
            // The browser's field holds an edit even if the game has refused it.
            if (const auto* text = action->as<Text>();
                text != nullptr && text->kind == Text::Kind::edited && field_) {
                field_->text = text->letters;
            }
            if (action->as<PadChange>() != nullptr || action->as<Report>() != nullptr) {
                presenter_.request_frame();
                continue;
            }
            const auto* pointer = action->as<Pointer>();
            const bool only_moved = pointer != nullptr && !pointer->is_press();
            activity = std::max(activity, only_moved ? Activity::pointed : Activity::pressed);
        }
    }
    return activity;
}

void WindowGame::follow_window() {
    director_.set_hidden(!window_.is_visible());
    presenter_.request_frame();
    if (tracker_.refresh()) {
        director_.resize(tracker_.viewport());
        presenter_.request_repaint();
    }
}

/// Passes changed settings to the window and the store, and the store's notices to the player.
void WindowGame::apply_changes() {
    Settings& settings = director_.settings();
    tracker_.update(settings);
    follow_language();
    if (const std::optional<std::string> service = speech_.take_failure()) {
        const Message news =
            tr("Nothing can be spoken, because {service} is missing or does not answer.")
                .with("service", *service);
        std::cerr << "tictactoe: " << to_text(news) << '\n';
        director_.tell(news);
        presenter_.request_frame();
    }
    if (saved_ != settings) {
        store_.save_settings(std::exchange(saved_, settings), settings);
    }

    // The window has room for the first two that come together.
    Passage news;
    for (const Notice& notice : store_.take_notices()) {
        std::cerr << "tictactoe: " << to_text(notice.with_path()) << '\n';
        if (news.parts().size() < 2) {
            news.add(notice.with_name());
        }
    }
    if (!news.empty()) {
        director_.tell(news);
        presenter_.request_frame();
    }
}

void WindowGame::follow_language() {
    const std::optional<Language> before = std::exchange(language_, language_in_use());
    if (std::exchange(title_, director_.title()) != director_.title() || before != language_) {
        window_.describe(tag_of(language_in_use()), to_text(title_),
                         to_text(director_.speech_hint()));
    }
    if (before && before != language_) {
        presenter_.start_again();
    }
}

void WindowGame::give_feedback(Activity activity) {
    const Settings& settings = director_.settings();
    const Feedback feedback = director_.take_feedback();
    make_sounds(feedback, activity);
    if (!feedback.speech.empty()) {
        speech_.say(feedback.speech, tag_of(language_in_use()), feedback.earlier_speech);
    }
    if (!feedback.news.empty()) {
        screen_reader::tell(feedback.news, tag_of(language_in_use()));
    }
    if (!feedback.file_to_offer.empty()) {
        offer_file(feedback.file_to_offer);
    }
    if (feedback.asks_for_file) {
        ask_for_file();
    }
    if (!feedback.text_to_send.empty()) {
        send_text(feedback.text_to_send, to_text(feedback.covering_note));
    }
    if (feedback.asks_for_paste) {
        ask_for_paste();
    }
    if (std::optional<TextField> field = director_.text_field(); field != field_) {
        show_text_field(field);
        input_.set_typing(field.has_value());
        field_ = std::move(field);
    }
    if (const bool is_at_menu = director_.is_at_menu(); was_at_menu_ != is_at_menu) {
        was_at_menu_ = is_at_menu;
        note_at_menu(is_at_menu);
    }
    if (director_.room() != room_) {
        room_ = director_.room();
        note_room(room_);
    }
    const bool on_pad = is_pad(director_.device());
    if (on_pad && settings.rumble) {
        input_.pads().rumble(feedback.rumble);
    }
    Window::show_pointer(!on_pad);
    // The desktop sees keys and the mouse for itself, but takes a player with a pad to be away.
    Window::allow_screensaver(!input_.is_pad_in_use(SDL_GetTicks()));
}

void WindowGame::make_sounds(const Feedback& feedback, Activity activity) {
    // No system says when it has finished speaking, so this goes by a slow speaker's pace.
    constexpr Seconds speaking_a_byte{0.08};
    const Settings& settings = director_.settings();
    const float volume = settings.mute ? 0 : static_cast<float>(settings.volume_percent) / 100;
    const float music = window_.is_visible() ? static_cast<float>(settings.music_percent) / 100 : 0;
    audio_.band().ask_for(director_.tune(), volume * music);
    if (!feedback.speech.empty()) {
        audio_.band().give_way(1s + speaking_a_byte * feedback.speech.size());
    }
    if (volume > 0) {
        if (activity != Activity::none) {
            audio_.wake();
        }
        for (const Sound sound : feedback.sounds) {
            audio_.play(sound, volume);
        }
    }
}

void WindowGame::draw() {
    const Moment now = real_time();
    if (last_drawn_) {
        governor_.note(now - *last_drawn_);
        director_.set_detail(governor_.detail());
    }
    last_drawn_ = busy_ && window_.is_visible() ? std::optional(now) : std::nullopt;
    presenter_.show(tracker_.viewport().pixels,
                    [this]() -> const DrawList& { return director_.draw(clock_.since_tick()); });
    screen_reader::show([this] { return director_.accessible_nodes(); });
}

void play_in_window(const WindowRun& run, Store& store, EventLog& log) {
    std::optional<WindowGame> game;
    // A script takes the first line to mean that the window is there.
    log.hold();
    try {
        game.emplace(run, store, log);
        log.release();
    } catch (const std::runtime_error& error) {
        throw NoWindow(error.what());
    }
    run_loop([&game] { return game->frame(); });
}

} // namespace ttt
