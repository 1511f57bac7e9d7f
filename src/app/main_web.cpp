// Starts the game in a page. The arguments are the options in its address.
#include "app/loop.hpp"
#include "app/query.hpp"
#include "app/window_game.hpp"
#include "base/number.hpp"
#include "base/page_web.hpp"
#include "platform/input/text_exchange.hpp"

#include <iostream>
#include <random>

namespace ttt {
namespace {

void note_game_in_hand(const GameEvent& /*event*/, const Referee& referee) {
    if (referee.scenario().counts && !referee.setup().is_in_room) {
        const GameId id = referee.is_over() ? referee.next_game().id : referee.record().id;
        page::part("history").call<void>("noteGameInHand",
                                         std::to_string(static_cast<std::int64_t>(id)));
    }
}

/// What is static here goes on after `main` has returned, for as long as the page does.
void play(std::span<const char* const> arguments) {
    static Store store(user_paths(), Worker::Mode::at_once, {.theme = {}, .reduced_motion = {}});
    const Settings saved = store.load_settings();
    const auto [options, skipped] = Query::parse(arguments, saved);
    if (!skipped.empty()) {
        page::part("notices").call<void>("skipOptions", skipped);
    }
    const Settings settings = options.applied_to(saved);
    const Seed seed = options.seed.value_or(Seed{std::random_device{}()});
    static EventLog log(options.events ? &std::cout : nullptr);
    const bool for_fingers = page::part("screen").call<bool>("isForFingers");
    const std::string address = page::part("links").call<std::string>("prefix");
    const Host host{.can_quit = false,
                    .can_pick_files = true,
                    .first_device = for_fingers ? Device::touch : Device::keyboard,
                    .link_prefix = address,
                    .own_server = server_address(address).value_or(address),
                    .has_share_sheet = page::part("links").call<bool>("hasShareSheet"),
                    .has_touch_keyboard = true,
                    .has_text_field = true,
                    .can_go_fullscreen = page::part("screen").call<bool>("canGoFullscreen"),
                    // SDL cannot, in a browser.
                    .can_rumble = false};
    Launch launch = options.launch(settings.rules);
    const std::string in_hand = page::part("history").call<std::string>("gameInHand");
    if (const std::optional<std::int64_t> id = parse_number<std::int64_t>(in_hand)) {
        launch.in_hand = GameId{*id};
        launch.sent.reset();
    }
    const std::string link = page::part("history").call<std::string>("takeCode");
    const Opened found = open_text(link);
    launch.open(found);
    // The page gives the size, so it is not saved.
    static WindowGame game(
        {settings, true, launch, seed, host, Worker::Mode::at_once, note_game_in_hand}, store, log);
    if (!link.empty() && std::holds_alternative<CodeFault>(found)) {
        // The game says what is wrong with it, in the player's language.
        push_text(Text::Kind::opened, link.c_str());
    }
    run_loop([] { return game.frame(); });
}

} // namespace
} // namespace ttt

int main(int argc, char** argv) try {
    ttt::play(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
    return 0;
} catch (const std::exception& error) {
    ttt::page::part("notices").call<void>("fail", emscripten::val::u8string(error.what()));
    return 1;
}
