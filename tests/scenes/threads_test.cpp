// The real threads, with searches that would never end unless stopped. CI runs these under
// ThreadSanitizer too.
#include "support/catch.hpp"
#include "support/stage.hpp"

#include <thread>

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

Stage::Script endless_master() {
    Stage::Script script = Stage::with(
        {"--rules", "ultimate", "--opponent", "master", "--letter", "x", "--first", "x"});
    script.mode = Worker::Mode::background;
    script.effort = {1h, Budget::unlimited, Budget::unlimited};
    return script;
}

} // namespace

TEST_CASE("undo, restart and quit each stop a search, whose answer is never played", "[threads]") {
    Stage stage(endless_master());
    for (int round = 0; round < 12; ++round) {
        stage.press(Command::hint);
        stage.type("55");
        std::this_thread::sleep_for(round * 2ms);
        stage.wait(1s);
        CHECK(stage.shows("Bolt’s turn"));
        if (round % 2 == 0) {
            stage.press(Command::undo);
        } else {
            stage.press(Command::back);
            stage.click("restart");
            stage.click("restart");
        }
        stage.settle();
    }
    CHECK(stage.logged("move O ").empty());
    CHECK(stage.logged("hint ").empty());
    // Quitting in mid-search: the stage can only be destroyed if the search stops.
    stage.type("55");
    std::this_thread::sleep_for(10ms);
}

TEST_CASE("an answer that is ready but not yet played is dropped by undo", "[threads]") {
    Stage::Script script = endless_master();
    script.effort.master_time = 1ms;
    Stage stage(script);
    stage.type("55");
    std::this_thread::sleep_for(50ms);
    stage.press(Command::undo);
    stage.type("11");
    stage.settle();
    CHECK(stage.logged("move ").starts_with("X 55,X 11,O 1"));
}

TEST_CASE("a worker finishes its jobs in order before it goes, but skips dropped questions",
          "[threads]") {
    std::string done;
    {
        Worker worker(Worker::Mode::background);
        std::promise<void> gate;
        worker.post([opened = gate.get_future().share()] { opened.wait(); });
        worker.post([&] { done += 'a'; });
        worker.ask([&](const std::stop_token&) { return done += 'x'; });
        worker.post([&] { done += 'b'; });
        gate.set_value();
    }
    CHECK(done == "ab");
}

TEST_CASE("a worker that is destroyed just as it falls asleep still ends", "[threads]") {
    constexpr int workers = 500;
    int jobs_done = 0;
    for (int i = 0; i < workers; ++i) {
        Worker worker(Worker::Mode::background);
        worker.post([&] { ++jobs_done; });
        worker.finish_jobs();
    }
    CHECK(jobs_done == workers);
}

TEST_CASE("a puzzle's move is shown at once, and judged on the other thread", "[threads]") {
    Stage::Script script = Stage::with({"--puzzle", "c2fbf"});
    script.mode = Worker::Mode::background;
    Stage stage(script);
    stage.director().handle({Digit{1}, Device::numpad});
    CHECK((stage.logged("move ").ends_with("O 1") && stage.logged("puzzle c2fbf ") == "started"));
    stage.settle();
    CHECK(stage.logged("puzzle c2fbf ") == "started,missed");
}

TEST_CASE("leaving just after the right move still solves the lesson", "[threads]") {
    Stage::Script script = Stage::with({"--learn"});
    script.mode = Worker::Mode::background;
    Stage stage(script);
    stage.director().handle({Digit{9}, Device::numpad});
    stage.director().handle({Command::back, Device::numpad});
    stage.settle();
    CHECK((stage.scene() == "menu" && stage.help_on("learn") == "1 of 6 done"));
}
