// The command line of tictactoe-server.
#include "disk/system.hpp"
#include "http/machine.hpp"
#include "http/serve.hpp"
#include "room/link.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace ttt::server {
namespace {

namespace fs = std::filesystem;

enum ExitStatus : std::uint8_t { success, cannot_run, bad_usage };

fs::path installed_site() {
    const fs::path site = program_folder().parent_path() / "share/tictactoe/site";
    std::error_code unreachable;
    return fs::exists(site, unreachable) ? site : "";
}

void declare(CLI::App& app, ServerOptions& options) {
    app.set_version_flag("--version", "tictactoe-server " TTT_VERSION);
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.add_option("--host", options.host, "The address to listen on; 0.0.0.0 for every network")
        ->capture_default_str();
    app.add_option("--port", options.port, "0 picks a free one")->capture_default_str();
    app.add_option("--site", options.site, "The folder of the browser version")->type_name("DIR");
    app.add_option("--store", options.store, "A SQLite file, or redis://HOST:PORT")
        ->envname("TTT_STORE");
    const auto take_url = [&options](const std::string& typed) {
        options.public_url = server_address(typed).value_or("");
        if (options.public_url.empty()) {
            throw CLI::ValidationError("--public-url", "that is no HTTP or HTTPS address");
        }
    };
    app.add_option_function<std::string>("--public-url", take_url, "The address that links have")
        ->type_name("URL");
    app.add_flag("--trust-proxy", options.trusts_proxy,
                 "Take each client's address from X-Forwarded-For");
    Limits& limits = options.limits;
    for (const auto& [name, limit, purpose] :
         {std::tuple("--max-requests", &limits.requests_a_second, "A second, from one address"),
          std::tuple("--max-new-rooms", &limits.rooms_a_day, "A day, from one address"),
          std::tuple("--max-streams", &limits.streams, "Open at once, from one address"),
          std::tuple("--max-rooms", &limits.rooms, "In the store"),
          std::tuple("--max-connections", &limits.connections, "Open at once, from everyone")}) {
        app.add_option(name, *limit, purpose)
            ->check(CLI::Range(1, 1'000'000'000).description(""))
            ->capture_default_str();
    }
}

int fail(std::string_view message, ExitStatus status) {
    std::cerr << "tictactoe-server: " << message << '\n';
    return status;
}

int run(int count, char** arguments) {
    prepare_process();
    ServerOptions options;
    options.site = installed_site();
    if (fs::path games = user_paths().games; !games.empty()) {
        options.store = games.replace_filename("rooms.db");
    }
    CLI::App app("Serves tic-tac-toe to browsers, and rooms for live games.", "tictactoe-server");
    declare(app, options);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return fail(error.what(), bad_usage);
    }
    if (options.store.empty()) {
        return fail("there is no home folder to keep the rooms in, so give --store", bad_usage);
    }
    serve(options);
    return success;
}

} // namespace
} // namespace ttt::server

int main(int argc, char** argv) {
    using namespace ttt::server;
    try {
        return run(argc, argv);
    } catch (const std::invalid_argument& error) {
        return fail(error.what(), bad_usage);
    } catch (const std::exception& error) {
        return fail(error.what(), cannot_run);
    }
}
