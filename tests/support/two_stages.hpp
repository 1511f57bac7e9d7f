// Two windows on one server.
#pragma once

#include "support/room_server.hpp"
#include "support/stage.hpp"

namespace ttt::test {

struct TwoStages {
    using Script = Stage::Script;

    void open_host(Script script) {
        script.courier = &host_line;
        script.settings.server = RoomServer::address;
        host.emplace(script);
        pass();
    }
    void open_guest(Script script) {
        script.courier = &guest_line;
        script.options = {"--open", link()};
        guest.emplace(script);
        pass();
    }
    /// Up to the board.
    void begin(const Words& options) {
        open_host({options});
        open_guest({});
        click(*guest, {"connect", "join"});
    }

    std::string link() const { return host->logged("room "); }

    void pass(std::chrono::milliseconds time = std::chrono::milliseconds(500)) {
        constexpr std::chrono::milliseconds step{100};
        for (; time.count() > 0; time -= step) {
            server.pass(step);
            host_line.carry();
            guest_line.carry();
            for (std::optional<Stage>* const stage : {&host, &guest}) {
                if (*stage) {
                    (*stage)->wait(step);
                }
            }
        }
    }
    void click(Stage& stage, std::initializer_list<const char*> buttons) {
        for (const char* const button : buttons) {
            stage.click(button);
            pass();
        }
    }
    /// By turns, from that side on.
    void play(Stage& first, std::string_view cells) {
        Stage* mover = &first;
        for (const char cell : cells) {
            mover->type({&cell, 1});
            pass();
            mover = mover == &*host ? &*guest : &*host;
        }
    }

    RoomServer server;
    Line host_line{server};
    Line guest_line{server};
    std::optional<Stage> host;
    std::optional<Stage> guest;
};

} // namespace ttt::test
