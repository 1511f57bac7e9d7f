// Each line is a request to a room with two players: who asks, the verb, and the body.
#include "room/json.hpp"
#include "support/room_server.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ttt;
    const std::array secrets{std::string(32, 'a'), std::string(32, 'b'), std::string(32, 'c')};
    test::RoomServer server;
    const std::string terms = R"({"rules": "classic", "clock": 3, "best_of": 3})";
    const std::string room =
        answer_in(server.ask("POST", "api/rooms", secrets[0], terms).bytes).state.id;
    server.ask("POST", "api/rooms/" + room + "/join", secrets[1]);

    std::istringstream lines({data, size});
    for (std::string line; std::getline(lines, line) && line.size() >= 2;) {
        const auto who = static_cast<unsigned char>(line[0]);
        const auto verb = static_cast<Verb>(static_cast<unsigned char>(line[1]) % enum_count<Verb>);
        const std::string rest = line.substr(2);
        server.pass(std::chrono::seconds(who / 64));
        const std::int64_t revision = server.state_of(room).revision;
        const std::string path = verb == Verb::create ? "api/rooms"
                                 : verb == Verb::look
                                     ? "api/rooms/" + rest
                                     : "api/rooms/" + room + '/' + std::string(name_of(verb));
        const Delivery answer =
            server.ask(only_reads(verb) ? "GET" : "POST", path, secrets.at(who % 3U), rest);
        const bool is_refused = denial_in(answer.bytes).has_value();
        // Reading the state plays it through the rules, and throws if no room can stand so.
        if (is_refused != (answer.status >= 400) || answer.status >= 500 ||
            (server.state_of(room).revision != revision && is_refused)) {
            std::abort();
        }
        // The game is as wary of what a server says.
        try {
            answer_in(rest);
        } catch (const BadJson&) {
        }
    }
    return 0;
}
