#pragma once

#include "app/options.hpp"
#include "shell/director.hpp"
#include "store/store.hpp"
#include "support/process.hpp"

#include <sstream>

namespace ttt::test {

/// The scenes with real text and a real store in a temporary folder, but no window.
class Stage {
public:
    struct Script {
        /// As on the command line.
        Words options{};
        Settings settings{};
        Viewport viewport{};
        Worker::Mode mode = Worker::Mode::at_once;
        Effort effort{std::chrono::milliseconds(1), 300, 100};
        /// Hears every change to every game.
        Table::Listener listener{};
        /// Stored before the start, in this order, and as the first player's if they are nobody's.
        Games games{};
        Host host{};
        Bindings bindings = standard_bindings();
        /// To be a second copy of the game that has its files there.
        std::filesystem::path folder{};
        /// Without one, any request fails the test.
        Courier* courier = nullptr;
    };

    explicit Stage(const Script& script);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    static Script with(Words options) { return {std::move(options)}; }

    Director& director() { return director_; }
    Store& store() { return store_; }
    std::filesystem::path games_file() const { return folder_ / "games.db"; }
    /// What the list of games shows, and what Continue offers.
    Games games() { return games_of(store_.playing().id, store_.all_games().wait()); }
    Games unfinished() { return unfinished_games_of(store_.playing().id, store_.games_in_use()); }
    std::string_view scene() const { return director_.scene_name(); }

    /// Each is followed by one tick.
    void press(Command command, Device device = Device::keyboard) { act({command, device}); }
    void press(Direction direction, Device device = Device::keyboard) { act({direction, device}); }
    void type(std::string_view digits, Device device = Device::numpad);
    void point(Vec2 units, Pointer::Kind kind);
    Vec2 in_points(Vec2 units);
    /// Scrolls to the control with that `Id`, as it is spelled, and clicks on it. Throws if there
    /// is none.
    void click(const std::string& id, Pointer::Kind kind = Pointer::Kind::press);
    /// Null if the screen has none.
    const Node* find(std::string_view id);
    /// What a screen reader calls it.
    std::string words_on(std::string_view id);
    std::string help_on(std::string_view id);
    void click(Move place, Pointer::Kind kind = Pointer::Kind::press);
    void act(const Action& action);
    /// Through the bindings, as a real key or button goes.
    void trigger(const Trigger& trigger, Device device);

    void wait(Seconds time);
    /// Ticks until nothing is busy.
    void settle();

    /// All the text on screen, a space between each line and the next.
    std::string text();
    bool shows(std::string_view words) { return text().find(words) != std::string::npos; }
    /// The log's lines that start so, joined by commas.
    std::string logged(std::string_view prefix) const;

    /// What the event log has said was spoken since the last call, a line each.
    std::string heard();
    /// What was announced since the last call, with a bar after each.
    std::string announced();

private:
    Stage(const Script& script, const Options& options);
    /// As a person does, who cannot read or click on a result until it has taken the stage.
    void await_result();

    TempFolder own_folder_;
    std::filesystem::path folder_;
    std::ostringstream events_;
    EventLog log_{&events_};
    Store store_;
    Thinker thinker_;
    Viewport viewport_;
    Bindings bindings_;
    std::size_t lines_heard_ = 0;
    Director director_;
};

/// Clicks each in turn, and waits for the scene to rest.
void click(Stage& stage, std::initializer_list<const char*> buttons);
/// How often the frame has that sprite, shadows aside.
std::ptrdiff_t count_of(Stage& stage, Sprite sprite, bool only_solid = false);

/// One game on 10 December 2019, and then four on the 10th and four on the 20th of each month up to
/// March. Each began at noon UTC. Those of Ultimate are unfinished.
Games games_over_months();

/// Ultimate games: one in progress with two boards won, and one that X wins by playing 77.
inline constexpr const char* ultimate_middle =
    "56 67 76 65 53 34 43 38 84 47 73 33 36 63 39 93 37 71 11 13 31 19 95 55 59 92 28 83";
inline constexpr const char* ultimate_nearly_won =
    "31 17 71 13 35 57 74 45 51 15 59 93 39 95 55 97";
/// One that X wins with 9. Only three boards are closed by then, so the others are full of marks.
inline constexpr const char* ultimate_long_win =
    "32 21 12 28 84 46 63 35 58 86 68 85 54 48 89 91 16 67 71 15 57 76 69 92 24 42 27 78 83 39 93 "
    "38 82 26 66 95 55 53 34 43 37 72 23 33 31 14 47 74 41 13 96 29 98 88 87 77 75 59";

} // namespace ttt::test
