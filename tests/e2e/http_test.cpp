// The real server, as any HTTP client meets it.
#include "support/catch.hpp"
#include "support/running_server.hpp"

#include <csignal>
#include <list>

using namespace ttt;
using namespace ttt::test;

namespace {

HttpAnswer answer_to(const RunningServer& server, const std::string& bytes) {
    Wire wire(server.port());
    wire.send(bytes);
    return wire.answer();
}

HttpAnswer fetched(const RunningServer& server, const std::string& path,
                   const std::string& headers = "") {
    return answer_to(server, "GET " + path + " HTTP/1.1\r\n" + headers + "\r\n");
}

} // namespace

TEST_CASE("the server plays a game, tells a stream, and stops cleanly", "[server]") {
    RunningServer server;
    CHECK(server.process().lines() == Words{"listening " + server.url()});
    Wire wire(server.port());
    Duel duel(wire, RuleSet::classic);
    Wire stream(server.port());
    stream.request(duel.path("/events"));
    CHECK(contains(stream.answer().head, "text/event-stream"));
    while (!duel.state().result) {
        CHECK(answer_in(stream.event()).state == duel.state());
        REQUIRE(duel.go_on(wire) == 200);
    }
    CHECK(fetched(server, "/").status == 404);
    CHECK(server.stop(SIGTERM) == 0);
    CHECK((server.process().lines().size() == 1 && server.process().errors().empty()));
    const std::string stored = read_file(server.store());
    CHECK((contains(stored, "Annabel") && !contains(stored, duel.secret(Mark::x))));
    CHECK((std::filesystem::status(server.store()).permissions() &
           std::filesystem::perms::others_all) == std::filesystem::perms::none);
}

TEST_CASE("the site is compressed and cached, and nothing outside it is served", "[server]") {
    const TempFolder folder;
    std::filesystem::create_directories(folder / "site/0123456789ab");
    write_file(folder / "site/index.html", std::string(499, 'a') + '\n');
    write_file(folder / "site/0123456789ab/game.wasm", "wasm");
    write_file(folder / "site/.hidden.txt", "private");
    write_file(folder / "outside.txt", "private");
    std::filesystem::create_symlink(folder / "outside.txt", folder / "site/link.txt");
    const RunningServer server({"--site", folder / "site", "--public-url", "https://a.test/ttt"});

    const HttpAnswer plain = fetched(server, "/?rules=misere");
    CHECK((plain.body.size() == 500 && contains(plain.head, "Cache-Control: no-cache")));
    CHECK(fetched(server, "/ttt/").body == plain.body);
    CHECK(contains(fetched(server, "/ttt").head, "Location: /ttt/"));
    const HttpAnswer packed = fetched(server, "/", "Accept-Encoding: br, gzip\r\n");
    CHECK(run({"gzip", "-d"}, packed.body).out == plain.body);
    CHECK(fetched(server, "/", "Accept-Encoding: gzip;q=0\r\n").body == plain.body);
    const std::string tag = plain.head.substr(plain.head.find("W/\""), 20);
    CHECK(fetched(server, "/", "If-None-Match: " + tag + "\r\n").status == 304);
    const std::string head = fetched(server, "/0123456789ab/game.wasm").head;
    CHECK((contains(head, "immutable") && contains(head, "application/wasm")));
    for (const std::string& path : Words{"/../outside.txt", "/%2e%2e/outside.txt", "/link.txt",
                                         "/.hidden.txt", '/' + (folder / "outside.txt").string()}) {
        CAPTURE(path);
        CHECK(fetched(server, path).status == 404);
    }
}

TEST_CASE("what is too large or no HTTP is refused, and a silent client holds nothing up",
          "[server]") {
    const RunningServer server;
    std::list<Wire> silent;
    for (int count = 0; count < 50; ++count) {
        silent.emplace_back(server.port()).send("POST /api/rooms HTTP/1.1\r\nContent-Le");
    }
    const std::string secret(32, 'a');
    const std::string terms = R"({"rules": "classic"})";
    const auto padded = [&](std::size_t size) {
        const std::string body = terms + std::string(size - terms.size(), ' ');
        return Wire(server.port()).ask("api/rooms", secret, body).status;
    };
    CHECK(padded(4096) == 201);
    CHECK(padded(4097) == 413);
    CHECK(
        answer_to(server, "POST /api/rooms HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n").status ==
        413);
    CHECK(
        answer_to(server, "POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nfffff\r\n")
            .status == 413);
    CHECK(fetched(server, "/", "Cookie: " + std::string(20'000, 'c') + "\r\n").status == 413);
    CHECK(answer_to(server, "\x16\x03\x01 hello\r\n\r\n").status == 400);
    CHECK(fetched(server, "/api/health").status == 200);
}

TEST_CASE("a forwarded address counts only when the proxy is trusted", "[server]") {
    const bool is_trusted = GENERATE(false, true);
    Words options{"--max-requests", "1"};
    if (is_trusted) {
        options.emplace_back("--trust-proxy");
    }
    const RunningServer server(options);
    int refused = 0;
    for (int count = 0; count < 60; ++count) {
        const std::string header =
            "X-Forwarded-For: 192.0.2.1, 198.51.100." + std::to_string(count);
        refused += fetched(server, "/nothing", header + "\r\n").status == 429 ? 1 : 0;
    }
    CHECK((refused == 0) == is_trusted);
}

TEST_CASE("past the limit on connections, the next is refused until one ends", "[server]") {
    const RunningServer server({"--max-connections", "1"});
    std::optional<Wire> first(server.port());
    CHECK(first->ask("api/health").status == 200);
    CHECK(Wire(server.port()).answer().status == 429);
    first.reset();
    CHECK(eventually([&] { return fetched(server, "/api/health").status == 200; }));
}

TEST_CASE("a server that cannot start says why", "[server]") {
    const RunningServer first;
    const TempFolder folder;
    const auto [options, status, cause] = GENERATE_REF(table<Words, int, std::string>({
        {{"--port", "70000"}, 2, "--port"},
        {{"--public-url", "ftp://a.test"}, 2, "--public-url"},
        {{"--store", "mysql://a"}, 2, "redis://HOST:PORT"},
        {{"--store", "redis://:hunter2@127.0.0.1:" + std::to_string(free_port())}, 1, "Redis"},
        {{"--site", "/no/such/site"}, 1, "index.html"},
    }));
    const auto fails = [&](const Words& more, int wanted, const std::string& words) {
        Words command{TTT_SERVER_EXECUTABLE, "--port", "0", "--store", folder / "rooms.db"};
        command.insert(command.end(), more.begin(), more.end());
        const Finished finished = run(command);
        CAPTURE(finished.errors);
        CHECK((finished.status == wanted && contains(finished.errors, words)));
        CHECK_FALSE(contains(finished.errors, "hunter2"));
    };
    fails(options, status, cause);
    fails({"--port", std::to_string(first.port())}, 1, "already in use");
    fails({"--store", first.store()}, 1, "another server is using it");
}
