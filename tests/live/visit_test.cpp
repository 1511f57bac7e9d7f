#include "live/room_check.hpp"
#include "live/tickets.hpp"
#include "live/visit.hpp"
#include "support/copy.hpp"
#include "support/positions.hpp"
#include "support/room_server.hpp"

#include <list>

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

/// One running copy of the game, and its stay in a room.
struct Tab {
    Tab(RoomServer& rooms, const std::filesystem::path& folder) : server(rooms), copy(folder) {}

    ClockTime now() const { return server.now().time_since_epoch(); }
    Visit::Services services() {
        return {line, copy.store, log, [this] { return now(); }};
    }
    void enter(const RoomLink& link) { stay = std::make_unique<Visit>(services(), link); }
    void reload() {
        const RoomLink link = stay->room();
        stay.reset();
        copy.refresh();
        enter(link);
    }
    Visit* operator->() const { return stay.get(); }

    RoomServer& server;
    Copy copy;
    Line line{server};
    std::ostringstream events;
    EventLog log{&events};
    std::unique_ptr<Visit> stay;
    bool is_hidden = false;
};

struct Party {
    explicit Party(const Terms& terms = {}) {
        host.stay = std::make_unique<Visit>(host.services(), RoomServer::address,
                                            Invitation{terms, Mark::x});
        pass();
        guest.enter(host->link());
        pass();
    }

    void start() {
        guest->join();
        pass();
        REQUIRE((host->has_begun() && guest->has_begun()));
    }

    void pass(std::chrono::milliseconds time = 500ms) {
        for (; time > 0ms; time -= 100ms) {
            server.pass(100ms);
            for (Tab& tab : tabs) {
                tab.line.carry();
                tab.copy.store.poll();
                if (tab.stay) {
                    tab->poll(tab.is_hidden);
                }
            }
        }
    }

    void play(std::string_view moves) {
        for (const Move move : moves_in(moves)) {
            (host->is_our_turn() ? host : guest)->play(move);
            pass();
        }
    }

    RoomState state() { return server.state_of(host->room().room); }
    std::string moves() { return to_digits(state().game.moves()); }

    RoomServer server;
    std::array<TempFolder, 3> folders;
    std::list<Tab> tabs;
    Tab& host = tabs.emplace_back(server, folders[0].path());
    Tab& guest = tabs.emplace_back(server, folders[1].path());
};

void act_at_random(Tab& tab, std::mt19937& chance) {
    const auto roll = chance() % 400;
    const auto offer = static_cast<Offer>(chance() % 2);
    if (roll == 0 && chance() % 4 == 0) {
        tab->ask(Verb::resign);
    } else if (roll == 1) {
        tab.reload();
    } else if (roll < 5) {
        tab->ask(Verb::offer, offer);
    } else if (roll < 40) {
        tab->ask(roll < 25 ? Verb::accept : Verb::decline, offer);
    } else if (roll < 42) {
        tab->react(Emote::wow);
    } else if (roll < 100) {
        tab->ask(Verb::rematch);
    } else if (roll < 200 && tab->is_our_turn()) {
        const auto legal = tab->state()->game.position().legal_moves();
        tab->play(legal[chance() % legal.size()]);
    }
}

/// By revision, and without what depends on when it was sent.
struct Chronicle {
    static RoomState timeless(RoomState state) {
        state.time_left.reset();
        return state;
    }
    void check(const RoomState& state) {
        REQUIRE(states.try_emplace(state.revision, timeless(state)).first->second ==
                timeless(state));
    }

    std::map<std::int64_t, RoomState> states;
};

} // namespace

TEST_CASE("looking at an invitation takes no seat, and nor does opening one's own", "[live]") {
    Party party;
    CHECK((party.guest->can_join() && party.host->awaits_guest()));
    Tab& own = party.tabs.emplace_back(party.server, party.folders[0].path());
    own.enter(party.host->link());
    own->join();
    party.pass();
    CHECK((own->seat() == Mark::x && !party.state().is_full()));

    party.start();
    Tab& third = party.tabs.emplace_back(party.server, party.folders[2].path());
    third.enter(party.host->link());
    third->join();
    party.play("1 4 2 5 3");
    CHECK((!third->seat() && third->state() == party.state() && third.copy.games().empty()));
    CHECK(party.host.copy.listed() == "1 4 2 5 3");
    CHECK(party.guest.copy.players() == "1 ");
}

TEST_CASE("a move shows at once, and outlasts a tunnel and a reload", "[live]") {
    Party party;
    party.start();
    party.host.line.set_cut(true);
    party.host->play(moves_in("5")[0]);
    CHECK(party.host->standing().record.game.length() == 1);
    party.pass(10s);
    CHECK((party.host->outage() == Outage::no_answer && party.moves().empty()));
    CHECK(contains(party.host.events.str(), "connection lost"));
    CHECK(contains(party.guest.events.str(), "friend here\nfriend away"));
    CHECK(party.host.copy.saved().game.length() == 0);
    party.host.reload();
    party.host.line.set_cut(false);
    party.pass(10s);
    CHECK((party.moves() == "5" && party.guest->is_our_turn()));
}

TEST_CASE("two tabs of one seat play one move between them", "[live]") {
    Party party;
    party.start();
    Tab& second = party.tabs.emplace_back(party.server, party.folders[0].path());
    second.enter(party.host->link());
    party.pass();
    party.host->play(moves_in("1")[0]);
    second->play(moves_in("9")[0]);
    party.pass();
    CHECK(party.moves() == "1");
    CHECK(second->standing().record.game == party.state().game);
    party.play("4 2 5 3");
    CHECK(second.copy.players() == "1 ");
}

TEST_CASE("a restarted server loses nothing, and a full disk is named", "[live]") {
    Party party;
    party.start();
    party.server.stop();
    party.play("5");
    CHECK(party.guest->outage() == Outage::unreachable);
    CHECK_FALSE(party.guest->is_present(Mark::x).has_value());
    party.server.start();
    party.pass(3s);
    CHECK(party.moves() == "5");
    CHECK(contains(party.guest.events.str(), "connection lost\n"));
    CHECK(contains(party.guest.events.str(), "connection back\n"));
    party.server.set_disk_full(true);
    party.play("1");
    CHECK(party.guest->outage() == Outage::cannot_store);
    party.server.set_disk_full(false);
    party.pass(3s);
    CHECK((party.moves() == "5 1" && !party.guest->outage()));
}

TEST_CASE("a slow game shows whose turn it is, until its room closes", "[live]") {
    Party party;
    party.start();
    const auto check = [&party] {
        RoomCheck all(party.guest.line, party.guest.copy.store);
        for (int step = 0; step < 5 && !all.is_done(); ++step, party.pass()) {
            all.poll(party.guest.now());
        }
        return party.guest.copy.unfinished();
    };
    party.guest.stay.reset();
    CHECK(check().at(0).awaits_friend());
    party.play("5");
    CHECK_FALSE(check().at(0).awaits_friend());
    party.server.stop();
    party.server.pass(31 * 24h);
    party.server.start();
    check();
    CHECK(party.guest.copy.games().at(0).status == GameStatus::abandoned);
    party.pass(3s);
    CHECK((party.host->outage() == Outage::no_room && party.host->has_given_up()));
}

TEST_CASE("a friend's wish for a rematch is a turn to take", "[live]") {
    Party party;
    party.start();
    party.play("1 4 2 5 3");
    CHECK(party.host.copy.unfinished().empty());
    party.guest->ask(Verb::rematch);
    party.pass();
    CHECK((!party.host.copy.saved().awaits_friend() && party.guest.copy.saved().awaits_friend()));
}

TEST_CASE("a hidden tab holds no stream, and still learns of its turn", "[live]") {
    Party party;
    party.start();
    party.guest.is_hidden = true;
    party.play("5");
    party.pass(4s);
    CHECK((party.guest->is_our_turn() && party.host->is_present(Mark::o) == false));
}

TEST_CASE("a seat's secret goes only to its own server", "[live]") {
    Party party;
    party.start();
    party.guest.enter({"https://other.test/", party.host->room().room});
    party.pass();
    CHECK(party.guest->seat() == Mark::o);
    CHECK(party.guest->room() == party.host->room());
}

TEST_CASE("over a line that drops, delays and repeats, both sides agree with the server",
          "[live]") {
    const auto seed = static_cast<std::uint32_t>(GENERATE(range(0, repeats(8, 400))));
    CAPTURE(seed);
    Party party({static_cast<RuleSet>(seed % 4), {}, seed % 8 < 4 ? 0s : 10s});
    party.start();
    party.host.line.spoil(2 * seed);
    party.guest.line.spoil(2 * seed + 1);
    std::mt19937 chance(seed);
    Chronicle chronicle;
    std::map<int, RoomState> finished;
    for (int step = 0; step < 2400; ++step, party.pass(100ms)) {
        const RoomState truth = party.state();
        chronicle.check(truth);
        if (truth.result) {
            finished[truth.number] = truth;
        }
        for (Tab& tab : party.tabs) {
            if (tab->state()) {
                chronicle.check(*tab->state());
                act_at_random(tab, chance);
            }
        }
    }
    party.host.line.mend();
    party.guest.line.mend();
    party.pass(60s);

    const RoomState truth = party.state();
    if (truth.result) {
        finished[truth.number] = truth;
    }
    CHECK(truth.revision > 20);
    for (Tab& tab : party.tabs) {
        CHECK((tab->has_sent_all() && !tab->outage() && tab->state() == truth));
        CHECK(tab->standing().record.game == truth.game);
        Games games = tab.copy.games();
        std::erase_if(games, [](const GameRecord& game) { return !game.result; });
        REQUIRE(games.size() == finished.size());
        for (const auto& [number, state] : finished) {
            const GameId id = id_of_game(truth.id, number);
            const auto game = std::ranges::find(games, id, &GameRecord::id);
            CHECK(
                (game != games.end() && game->game == state.game && game->result == state.result));
        }
    }
}
