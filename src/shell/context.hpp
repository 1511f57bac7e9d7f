// What scenes may know and ask for. The director owns it, and carries out the requests.
#pragma once

#include "coach/coach.hpp"
#include "live/room_check.hpp"
#include "live/visit.hpp"
#include "match/avatar.hpp"
#include "match/event_log.hpp"
#include "match/launch.hpp"
#include "match/records.hpp"
#include "match/table.hpp"
#include "shell/host.hpp"
#include "store/transfer.hpp"
#include "text/banter.hpp"
#include "text/names.hpp"
#include "text/voice.hpp"
#include "ui/action.hpp"
#include "ui/feedback.hpp"
#include "ui/timeline.hpp"
#include "ui/toasts.hpp"

namespace ttt {

class Scene;
using ScenePointer = std::shared_ptr<Scene>;

class Context {
public:
    struct Services {
        Store& store;
        Thinker& thinker;
        EventLog& log;
        Courier& courier;
        /// Also hears of every change to every game.
        Table::Listener listener{};
        const Bindings& bindings = ttt::standard_bindings();
    };

    Context(Services services, Host host, const Settings& settings, GameOptions options, Seed seed)
        : services_(std::move(services)), host_(std::move(host)), settings_(settings),
          options_(options), seeds_(seed) {}

    const Host& host() const { return host_; }
    const Bindings& standard_bindings() const { return services_.bindings; }
    /// The same in the same order, with the player's changes.
    const Bindings& bindings() const { return bindings_; }
    const Settings& settings() const { return settings_; }
    /// As the player has chosen, or else as the system prefers.
    Look look() const {
        return {settings_.theme.value_or(preferred_look_.theme),
                settings_.reduced_motion.value_or(preferred_look_.reduced_motion)};
    }
    const GameOptions& options() const { return options_; }
    /// The device used last, and the pad used last.
    Device device() const { return device_; }
    Device pad() const { return pad_; }
    bool holds_prompts() const { return holds_prompts_; }
    Keypad keypad() const { return {settings_.digit_order == DigitOrder::phone && !on_numpad_}; }

    Voice voice(const Setup& setup) const {
        Voice voice = Voice::of(setup);
        // Letters that are drawn on the board would mean nothing when spoken.
        voice.keypad =
            has_digits(device_) || settings_.speech ? std::optional(keypad()) : std::nullopt;
        voice.omits_forced_board = true;
        voice.has_pad = is_pad(device_);
        if (const std::optional<Level> level = setup.level()) {
            voice.opponent = names::rivals[*level];
        }
        return voice;
    }

    Day today() const { return day_of(host_.clock()); }
    const Players& players() const { return store().players(); }
    Profile profile() const { return store().profile(); }
    std::optional<Avatar> avatar(PlayerId player) const {
        return avatar_of({store().progress(), player});
    }
    /// Enough for the stars and the next offer, but not for the totals.
    RuleSetRecords ladder(RuleSet rules, PlayerId player) const {
        return records_of(games_of(player, store().games_in_use()))[rules];
    }
    /// Without those that other players played alone.
    Pending<Games> own_games() const {
        return store().all_games(std::bind_front(games_of, profile().player));
    }
    Setup setup_for(Opponent opponent) const {
        return options_.setup_for(opponent, settings_, store().playing());
    }
    /// The choices for two at one screen, for the rest of this run. Someone in a seat may have
    /// been renamed, joined or removed since.
    Series two_players() const {
        Series series = two_players_;
        for (const Mark mark : every<Mark>()) {
            Person& seated = series.setup.seated(mark);
            const Player player = players()[seated.id];
            const bool stays =
                player.role == Role::player && player.id != series.setup.seated(other(mark)).id;
            seated = stays ? Person{player.id, player.name, seated.has_helper}
                           : Person{.has_helper = seated.has_helper};
        }
        return series;
    }
    /// Minimised, or in a tab that is not in front.
    bool is_hidden() const { return is_hidden_; }
    /// Real time, which stands still while the game is hidden.
    ClockTime time_in_sight() const { return time_in_sight_; }
    /// The same, for what goes on elsewhere and so stands still for nobody.
    ClockTime time() const { return time_; }
    /// Where Invite opens a room. Empty if there is nowhere.
    std::string server() const {
        return host_.own_server.empty() ? usual_server(settings_) : host_.own_server;
    }
    /// For whatever adds to the progress.
    std::function<void(const Fact&)> keeper() const {
        return [&store = store()](const Fact& fact) { store.keep(fact); };
    }

    Store& store() const { return services_.store; }
    EventLog& log() const { return services_.log; }
    Coach coach() const { return Coach(services_.thinker); }
    Remark remark_for(Level rival, Occasion occasion) {
        return banter_.remark_for(rival, occasion);
    }
    Timeline& timeline() { return timeline_; }
    const Toasts& toasts() const { return toasts_; }

    /// For a new series, whose games are saved and logged.
    Table::Services table_services() {
        return {services_.thinker, Seed{seeds_.next()},
                [this](const GameEvent& event, const Referee& referee) {
                    store().follow(event, referee);
                    log().game(event, referee);
                    if (services_.listener) {
                        services_.listener(event, referee);
                    }
                }};
    }

    /// For as long as a scene holds it, the director polls it and tells its news.
    template <class... Ways>
    std::shared_ptr<Visit> visit(const Ways&... ways) {
        const auto made = std::make_shared<Visit>(
            Visit::Services{services_.courier, store(), log(), [this] { return time_; }}, ways...);
        visit_ = made;
        return made;
    }
    Courier& courier() const { return services_.courier; }

    /// For a command to a game that is not on the screen, which is saved and not logged.
    Table stored_table(const GameRecord& game) const {
        return {{services_.thinker, Seed{}, std::bind_front(&Store::follow, &store())},
                game,
                store().games_in_use()};
    }

    template <class Value>
    void change(Value Settings::*setting, Value value) {
        settings_.*setting = value;
    }
    void change_keys(const Remap& keys) {
        settings_.keys = keys;
        bindings_ = keys.applied_to(services_.bindings);
    }
    void choose_first_move(FirstMove choice) {
        settings_.first_move = choice;
        options_.against_computer = opener_of(choice);
    }
    void choose_two_players(const Series& series) { two_players_ = series; }
    /// If that player has the other seat, the two change places.
    void seat(Mark mark, PlayerId id) {
        PlayerId& seated = two_players_.setup.seated(mark).id;
        PlayerId& opposite = two_players_.setup.seated(other(mark)).id;
        opposite = opposite == id && id != PlayerId::nobody ? seated : opposite;
        seated = id;
    }
    void play(Cue cue, int step = 0, float pan = 0) {
        feedback_.sounds.push_back({cue, step, pan, timbre()});
    }
    /// It is dropped if the player leaves the scene or skips ahead before then.
    void play_later(Cue cue, Seconds delay, std::optional<Level> speaker = {}) {
        later_.emplace_back(timeline_.wait(delay), Sound{cue, 0, 0, timbre(), speaker});
    }
    /// To the end of all that moves.
    void skip_ahead() {
        timeline_.skip();
        later_.clear();
    }
    /// From that place on the board: panned by its column, and pitched by its row.
    void play(Cue cue, Move place) {
        constexpr float pan_of_a_column = 0.2F;
        const Cell board = place.is_nested() ? place.board() : place.cell();
        play(cue, 4 - 3 * board.row() - place.cell().row(),
             pan_of_a_column * static_cast<float>(3 * board.column() + place.cell().column() - 4));
    }
    void rumble(Rumble rumble) { feedback_.rumble = rumble; }
    void announce(const Passage& passage, Announcement::Kind kind = Announcement::Kind::news) {
        if (!passage.empty()) {
            feedback_.announcements.push_back({passage, kind});
        }
    }
    /// Both are shown beside any scene, and announced. A flash is a word or two, gone in a moment.
    void tell(const Passage& passage, Seconds time = Toast::reading_time) {
        toasts_.message = {passage, time};
        announce(passage);
    }
    void flash(const Message& words, const std::optional<Message>& spoken = {}) {
        toasts_.flash = {words, Toast::flash_time};
        announce(spoken.value_or(words));
    }
    void export_games() { transfer_.start_export(host_.export_folder); }
    void take_in(Import import) { transfer_.take_in(std::move(import)); }
    void ask_for_import() { feedback_.asks_for_file = true; }
    void send(const std::string& text, Sentence covering_note) {
        feedback_.text_to_send = text;
        feedback_.covering_note = covering_note;
    }
    void ask_for_paste() { feedback_.asks_for_paste = true; }
    void quit() { wants_to_quit_ = true; }

    // Scenes form a stack, so that going back returns to whoever called. These take effect once
    // the scene that asks has returned, and all the closing is done before the opening.
    void open(ScenePointer scene) { route_.opens = std::move(scene); }
    void close() { ++route_.closes; }
    void replace(ScenePointer scene) {
        close();
        open(std::move(scene));
    }
    /// Replaces with no cross-fade, for scenes that share a picture.
    void cut_to(ScenePointer scene) {
        replace(std::move(scene));
        route_.fades = false;
    }
    /// Back to wherever the game on top was started from.
    void leave_game() { route_.clears = Route::Depth::game; }
    /// Closes them all. With none left, there is always the menu.
    void start_over(ScenePointer scene = nullptr) {
        route_.clears = Route::Depth::all;
        open(std::move(scene));
    }

private:
    friend class Director;

    struct Route {
        /// How far down the stack is cleared, once `closes` are gone.
        enum class Depth : std::uint8_t { none, game, all };

        std::size_t closes = 0;
        Depth clears = Depth::none;
        ScenePointer opens{};
        bool fades = true;
    };

    Timbre timbre() const {
        return settings_.theme == Theme::paper ? Timbre::pencil : Timbre::mallet;
    }
    /// Those that were asked for just now belong to the scene that is opening.
    void drop_earlier_sounds() {
        std::erase_if(later_, [this](const std::pair<Tween, Sound>& one) {
            return one.first.start < timeline_.now();
        });
    }
    void play_what_is_due() {
        std::erase_if(later_, [this](const std::pair<Tween, Sound>& one) {
            const bool is_due = one.first.is_over(timeline_.now());
            if (is_due) {
                feedback_.sounds.push_back(one.second);
            }
            return is_due;
        });
    }

    Services services_;
    Host host_;
    Settings settings_;
    Look preferred_look_ = host_.preferred_look();
    Bindings bindings_ = settings_.keys.applied_to(services_.bindings);
    GameOptions options_;
    Series two_players_{{.clock = options_.clock}};
    Random seeds_;
    Banter banter_;
    Timeline timeline_;
    Toasts toasts_;
    Route route_;
    Feedback feedback_;
    std::vector<std::pair<Tween, Sound>> later_;
    Transfer transfer_{services_.store};
    bool wants_to_quit_ = false;
    bool is_hidden_ = false;
    ClockTime time_in_sight_{0};
    ClockTime time_{0};
    std::weak_ptr<Visit> visit_;
    bool holds_prompts_ = false;
    Device device_ = host_.first_device;
    Device pad_ = Device::xbox;
    /// Whether the numpad has been used since the top-row digits were.
    bool on_numpad_ = false;
};

} // namespace ttt
