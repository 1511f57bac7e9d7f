// Walks through every scene, and shows each frame to an inspector.
#pragma once

#include "database/export_file.hpp"
#include "learn/lesson.hpp"
#include "rules/game_code.hpp"
#include "support/catch.hpp"
#include "support/puppet_room.hpp"
#include "support/stage.hpp"
#include "text/catalogue.hpp"

namespace ttt::test {

using Inspect = std::function<void(const DrawList&, const Tree&)>;

struct Tour {
    void start(Words options, bool values = false) {
        Stage::Script script{std::move(options), settings, {size, size}};
        script.host.first_device = device;
        script.settings.move_values = values;
        script.settings.server = server;
        script.courier = &room;
        if (script.options.empty()) {
            script.games = games_over_months();
        }
        stage.emplace(script);
    }

    void look() {
        stage->settle();
        if (device == Device::touch) {
            stage->act({Pointer::gone(), device});
        }
        INFO(stage->scene() << ": " << stage->text());
        inspect(stage->director().draw(), stage->director().tree());
    }

    void visit(std::initializer_list<const char*> buttons) {
        for (const char* button : buttons) {
            // A question and the pause have buttons of their own for that.
            if (button == std::string_view("back") && stage->find(button) == nullptr) {
                stage->press(Command::back);
            } else {
                stage->click(button);
            }
            look();
        }
    }

    void step_through_review(int steps) {
        stage->click("review");
        look();
        for (int step = 0; step < steps; ++step) {
            stage->press(Direction::left);
        }
        for (int step = 0; step < steps; ++step, stage->press(Direction::right)) {
            look();
            if (stage->find("subject") != nullptr) {
                visit({"subject/1"});
                stage->press(Command::lessons);
                stage->press(Command::next_page);
                stage->press(Command::previous_page);
                stage->type("55", Device::keyboard);
                look();
                stage->press(Command::back);
            }
        }
        stage->press(Command::back);
    }

    void through_records() {
        start({"--rules", "vanishing", "--opponent", "master", "--letter", "x", "--moves",
               "7 1 4 2 5 9 6"});
        look();
        step_through_review(8);
        stage->click("menu");
        visit({"records", "clear", "back", "all-games", "listing/1"});

        start({});
        look();
        visit({"records", "all-games", "next-page", "listing/1", "game/5", "continue", "back",
               "restart", "back", "resume"});
        stage->director().tell(Notice{notice::not_utf8, "SETTINGS.TOML"}.with_name());
        look();
        start({"--opponent", "hard", "--letter", "x", "--moves", "1 4 2 5 3"});
        look();
        stage->press(Command::letter_x, Device::xbox);
        look();
        visit({"next-rival"});
        visit({"back", "menu", "records", "rules/2"});
        start({"--moves", "1 4 2 5 3"});
        visit({"again", "back", "menu"});
    }

    void through_settings() {
        start({"--rules", "vanishing", "--moves", "7 5 3 8 2 1"}, true);
        for (const Device used :
             {Device::keyboard, Device::numpad, Device::playstation, Device::mouse}) {
            stage->press(Command::hint, used);
            look();
        }
        stage->press(Command::back);
        look();
        stage->click("settings");
        for (int row = 0; row < 13; ++row, stage->press(Direction::down)) {
            look();
        }
        visit({"group/4", "reset", "back"});
        for (const char* keys : {"gamepad", "numpad", "keyboard"}) {
            visit({keys});
            for (int page = 0; page < 2; ++page, stage->press(Command::next_page)) {
                look();
            }
            stage->press(Command::confirm);
            stage->act({Pointer::gone(), device == Device::touch ? device : Device::mouse});
            inspect(stage->director().draw(), stage->director().tree());
            stage->trigger(Chord{Key::space}, Device::keyboard);
            for (look(); stage->scene() != "settings"; look()) {
                stage->press(Command::back);
            }
        }
        stage->press(Command::back);
        stage->click("help");
        for (int page = 0; page < 5; ++page, stage->press(Command::next_page)) {
            look();
        }
        stage->press(Command::back);
        stage->click("menu");
        for (int rules = 0; rules < 4; ++rules, stage->press(Command::next_page)) {
            look();
        }
        visit({"computer", "face", "face/1", "face", "back"});
        stage->click("level/6");
        look();
        stage->press(Command::letter_o);
        look();
    }

    void through_ultimate() {
        for (const char* moves : {"", ultimate_middle}) {
            start({"--rules", "ultimate", "--moves", moves}, true);
            stage->press(Command::hint);
            look();
        }
        start({"--rules", "ultimate", "--moves", std::string(ultimate_nearly_won) + " 77"});
        look();
        step_through_review(18);
        start({"--rules", "misere", "--moves", "7 5 8 1 9"});
        look();
        start({"--open", "9/9/9/9/4x4/9/9/9/9 o 1 e5"});
        visit({"set-up", "turn", "back", "keep", "clear", "back"});
        start({"--rules", "ultimate"});
        GameRecord rated{{{RuleSet::ultimate, Level::hard}},
                         game_of(RuleSet::ultimate, ultimate_middle),
                         Result{win_for(Mark::o), Ending::resignation}};
        rated.series.setup.player = stage->store().playing();
        stage->store().save(rated);
        visit({"records"});
    }

    void through_links() {
        const std::string long_code = code_of(
            game_of(RuleSet::ultimate, ultimate_long_win).truncated(57), GameId{(1LL << 50) - 1});
        for (const char* code : {"classic-x-5", long_code.c_str()}) {
            start({"--open", code, "--rules", "classic"});
            look();
            visit({"back", "share", "send", "back"});
        }
        start({"--open", "classic-x-5"});
        stage->type("1");
        look();
        visit({"back"});
        for (const char* code : {"classic-x-5", "classic-x-519"}) {
            stage->act({Text{Text::Kind::pasted, code}, device});
            look();
        }
        visit({"same"});
        stage->type("2");
        look();
        visit({"friend"});
        stage->act({Text{Text::Kind::typed, "Žofia Nováková"}, device});
        visit({"done", "menu", "records", "all-games"});
        stage->act({Text{Text::Kind::pasted, "classic-x-5192347"}, device});
        look();
        visit({"same", "again", "back", "discard"});
    }

    void through_people() {
        start({});
        visit({"two-players", "where/1", "where/2", "where/0", "length", "helper/1"});
        for (const auto& [seat, name] :
             {std::pair("seat/1", "WWWWWWWWWWWWWWWW"), std::pair("seat/0", "Žofia")}) {
            visit({seat});
            stage->press(Command::next_page);
            look();
            stage->act({Text{Text::Kind::typed, name}, device});
            visit({"done"});
        }
        visit({"seat/0", "back"});
        for (int row = 0; row < 4; ++row) {
            stage->press(Direction::down);
            look();
        }
        stage->click("start");
        for (const char* moves : {"142", "596"}) {
            stage->type(moves);
            look();
        }
        visit({"menu", "records", "rules/4", "players"});
        for (const Command command : {Command::next_item, Command::next_item, Command::confirm}) {
            stage->press(command);
        }
        look();
        stage->press(Command::back);
        const TempFolder folder;
        write_file(folder / "a.db", file_of(Archive::of(Player{new_player_id()}.renamed("Žofia"))));
        stage->act({Text{Text::Kind::dropped_file, (folder / "a.db").string()}, device});
        look();
        visit({"cancel"});
        start({"--best-of", "3"});
        stage->type("14253");
        look();
        visit({"again", "back", "menu"});
    }

    void through_rooms() {
        RoomState& state = room.state;
        const auto tell = [this] {
            room.tell();
            stage->wait(tick_length * 3);
            look();
        };
        server = PuppetRoom::server;
        state.terms = {RuleSet::ultimate, 3, std::chrono::seconds(30)};
        state.game = Game(RuleSet::ultimate, Mark::x);
        state.seats[Mark::x] = Guest{"WWWWWWWWWWWWWWWW", true};
        start({"--open", server + "#room-" + state.id});
        look();
        visit({"connect"});
        tell();
        start({});
        visit({"two-players", "where/1", "start"});
        tell();
        room.outage = Outage::no_such_host;
        tell();
        room.outage.reset();

        state.terms.clock = {};
        start({"--invite"});
        tell();
        state.seats[Mark::o] = Guest{"MMMMMMMMMMMMMMMM"};
        state.game = game_of(RuleSet::ultimate, ultimate_middle);
        tell();
        visit({"back", "resign", "keep"});
        stage->press(Command::hint, device);
        look();
        visit({"back"});
        state.seats[Mark::o] = {"MMMMMMMMMMMMMMMM", true,        0, false,
                                Offer::takeback,    Emote::nice, 1};
        tell();
        state.result = {win_for(Mark::o), Ending::resignation};
        state.seats[Mark::o] = {"MMMMMMMMMMMMMMMM", true, 1, true, {}, Emote::good_game, 2};
        tell();
        room.outage = Outage::bad_certificate;
        tell();
        visit({"menu", "records", "all-games"});
        server.clear();
    }

    void through_exercises() {
        start({});
        visit({"learn", "rules/3", "rules/2", "help", "back", "back", "puzzles", "rules/3"});
        start({"--rules", "vanishing", "--opponent", "easy", "--letter", "x"});
        look();
        for (const char* puzzle : {"vcf95", "u8458"}) {
            start({"--puzzle", puzzle});
            visit({"hint", "hint", "hint"});
        }
        for (const RuleSet rules : every<RuleSet>()) {
            start({"--learn", "--rules", std::string(name_of(rules))});
            for (const Lesson& lesson : all_lessons()) {
                for (std::size_t step = 0; lesson.rules == rules && step < lesson.steps.size();
                     ++step) {
                    visit({"hint"});
                    stage->click(moves_in(lesson.steps[step].answers)[0]);
                    look();
                }
                if (lesson.rules == rules) {
                    stage->press(Command::confirm);
                    look();
                }
            }
        }
    }

    const Settings& settings;
    Vec2 size;
    const Inspect& inspect;
    Device device;
    std::string server{};
    PuppetRoom room{};
    std::optional<Stage> stage{};
};

inline void tour(const Settings& settings, Vec2 size, const Inspect& inspect,
                 Device device = Device::keyboard) {
    Tour all{settings, size, inspect, device};
    all.through_records();
    all.through_settings();
    all.through_ultimate();
    all.through_links();
    all.through_people();
    all.through_rooms();
    all.through_exercises();
}

} // namespace ttt::test
