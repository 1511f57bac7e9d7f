#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Action random_action(Random& random, Director& director) {
    const auto device = static_cast<Device>(2 + random.below(5));
    const std::size_t kind = random.below(20);
    if (random.chance(0.005F)) {
        return {static_cast<PadChange>(random.below(2)), Device::xbox};
    }
    if (kind < 7) {
        return {Digit{1 + static_cast<int>(random.below(9)), random.chance(0.05F)},
                random.chance(0.5F) ? Device::numpad : Device::keyboard};
    }
    if (kind < 10) {
        return {static_cast<Direction>(random.below(4)), device};
    }
    if (kind < 14) {
        return {kind < 12 ? Command::confirm
                          : static_cast<Command>(random.below(index_of(Command::mute) + 1)),
                device};
    }
    const float scale = director.draw().pixels_per_unit;
    std::vector<const Node*> controls;
    std::ranges::copy_if(director.tree().shown(), std::back_inserter(controls), &Node::is_control);
    const Node& control = *random.pick(controls);
    const Vec2 aimed = control.rect.middle() * scale;
    if (random.chance(0.1F)) {
        return {Assistance{static_cast<Assistance::Kind>(random.below(4)), control.id.spelled(),
                           9 * random.fraction()},
                Device::keyboard};
    }
    const Vec2 anywhere{1400 * random.fraction() - 60, 900 * random.fraction() - 60};
    return {Pointer{static_cast<Pointer::Kind>(random.below(5)), kind < 18 ? aimed : anywhere,
                    6 * random.fraction() - 3},
            random.chance(0.5F) ? Device::mouse : Device::touch};
}

void check_legal(const Referee& referee) {
    NaiveGame model = naive(referee.game().truncated(0));
    for (const Move move : referee.game().moves()) {
        const std::vector<int> legal = model.moves();
        EXPECT(std::ranges::count(legal, number_of(move)) == 1);
        model = model.after(number_of(move));
    }
    const bool counts = model.result() != '.' && referee.scenario().counts;
    EXPECT(referee.score().games() == referee.record().series.score.games() + (counts ? 1 : 0));
}

/// With a pad alone: back out of everything, and leave a game by the pause menu's last row.
bool reaches_menu(Stage& stage) {
    for (int step = 0; step < 200 && stage.scene() != "menu"; ++step) {
        const bool paused = stage.scene() == "pause";
        for (int row = 0; paused && row < 4; ++row) {
            stage.press(Direction::down, Device::xbox);
        }
        if (paused) {
            stage.press(Direction::left, Device::xbox);
        }
        const bool asked = stage.scene() == "keep-name" || stage.scene() == "discard";
        if (asked) {
            stage.press(Direction::right, Device::xbox);
        }
        stage.press(paused || asked ? Command::confirm : Command::back, Device::xbox);
    }
    return stage.scene() == "menu";
}

} // namespace

TEST_CASE("random actions keep the game legal and the menu within reach", "[scenes][monkey]") {
    constexpr int actions_a_run = 5000;
    std::set<std::string> visited;
    for (int run = 0; run < repeats(6, 200); ++run) {
        CAPTURE(run);
        Random random(Seed{static_cast<std::uint64_t>(run)});
        Stage::Script script;
        script.listener = [](const GameEvent&, const Referee& referee) { check_legal(referee); };
        script.effort = {std::chrono::milliseconds(0), 20, 10};
        const TempFolder exports;
        script.host.export_folder = exports.path();
        Stage stage(script);
        for (int action = 0; action < actions_a_run; ++action) {
            stage.act(random_action(random, stage.director()));
            stage.wait(Seconds(random.chance(0.2F) ? 0.7 * random.fraction() : 0));
            stage.director().take_feedback();
            visited.emplace(stage.scene());
            if (random.chance(0.003F)) {
                const Vec2 size{480 + 900 * random.fraction(), 360 + 600 * random.fraction()};
                stage.director().resize({size, size});
            }
            if (random.chance(0.004F)) {
                REQUIRE(reaches_menu(stage));
            }
        }
        stage.settle();
    }
    CAPTURE(visited);
    CHECK(visited.size() >= 13);
}
