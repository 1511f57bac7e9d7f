#include "format/rows.hpp"
#include "match/records.hpp"
#include "match/transfer.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

GameRecord state_of_one_game(const char* moves, const Seat& opponent = Person{}) {
    return {.series = {{RuleSet::classic, opponent}},
            .game = game_of(RuleSet::classic, moves),
            .id = GameId{7}};
}

Archive merged(Archive ours, const Archive& theirs) {
    ours.merge(theirs);
    return ours;
}

std::string lines_after(std::initializer_list<GameRecord> states) {
    Archive archive;
    for (const GameRecord& state : states) {
        archive.merge(state);
    }
    std::string lines;
    for (const GameRecord& game : games_of({}, archive.by_recency())) {
        lines.append(lines.empty() ? "" : "|").append(to_digits(game.game.moves()));
    }
    return lines;
}

/// Devices that play, rename, join and remove at random, and now and then take in another's all.
class Household {
public:
    explicit Household(Seed seed) : random_(seed) {
        for (int step = 0; step < 120; ++step) {
            now_ += 1ms;
            act(devices.at(random_.below(devices.size())));
        }
    }

    std::array<Archive, 3> devices;

private:
    PlayerId someone() { return PlayerId{1 + static_cast<std::int64_t>(random_.below(5))}; }

    void act(Archive& device) {
        const std::size_t roll = random_.below(40);
        const Games games = device.by_recency();
        if (roll == 0 && random_.chance(0.3F)) {
            device.merge(Player{someone()}.removed());
        } else if (roll == 1) {
            device.merge(Player{someone()}.joined_to(someone()));
        } else if (roll < 4) {
            device.merge(
                Player{someone(), Role::player, random_.chance(0.5F) ? "Ann" : "Ben", now_});
        } else if (roll < 7) {
            device.merge(Fact{someone(), Topic::mistake, std::to_string(random_.below(3)),
                              random_.pick(spelled("done", "none", "2 5")).data()});
        } else if (roll < 12) {
            device.merge(Archive(devices.at(random_.below(devices.size()))));
        } else {
            GameRecord game = roll < 14 || games.empty() ? new_game() : random_.pick(games);
            play_on(game);
            game.saved_at = now_;
            device.merge(game);
        }
    }

    GameRecord new_game() {
        const std::array<Seat, 3> seats{Level::easy, Person{someone()}, Friend{PlayerId{9}}};
        const ttt::Setup setup{RuleSet::classic,
                               random_.pick(seats),
                               random_.pick(every<Mark>()),
                               Opener::x,
                               {someone()}};
        return {.series = {setup},
                .game = Game(RuleSet::classic, Mark::x),
                .id = GameId{now_.time_since_epoch().count()},
                .started_at = now_};
    }

    void play_on(GameRecord& game) {
        const std::size_t roll = random_.below(12);
        if (game.result) {
            return;
        }
        if (roll == 0) {
            game = random_.chance(0.5F) ? resigned(game) : game.discarded();
        } else if (roll < 3 && game.game.length() > 0) {
            game.take_back_to(game.game.length() - 1);
            game.game = game.game.truncated(game.game.length());
        } else {
            game.game.play(random_.pick(game.game.position().legal_moves()));
            game.result = Result::of(game.game.position());
            game.status = GameStatus::open;
        }
    }

    Random random_;
    Date now_;
};

} // namespace

TEST_CASE("merging gives the same in any order, in any grouping, and when repeated", "[match]") {
    int with_branches = 0;
    for (int seed = 0; seed < repeats(150, 20'000); ++seed) {
        CAPTURE(seed);
        const auto [a, b, c] = Household(static_cast<Seed>(seed)).devices;
        const Archive all = merged(merged(a, b), c);
        EXPECT(merged(a, b) == merged(b, a));
        EXPECT(merged(a, merged(b, c)) == all);
        EXPECT(merged(merged(c, a), b) == all);
        EXPECT(merged(all, b) == all);
        EXPECT(merged(all, all) == all);
        with_branches += all.by_recency().size() > all.games.size() ? 1 : 0;
    }
    CHECK(with_branches > 20);
}

TEST_CASE("merging loses no finished game, and rows lose nothing at all", "[match]") {
    int finished = 0;
    for (int seed = 0; seed < repeats(150, 20'000); ++seed) {
        CAPTURE(seed);
        const auto [a, b, c] = Household(static_cast<Seed>(seed)).devices;
        const Archive both = merged(a, b);
        for (const GameRecord& game : a.by_recency()) {
            if (game.result && both.players[game.setup().player.id].role != Role::removed) {
                EXPECT(std::ranges::count(both.games.at(game.id), game.game, &GameRecord::game) >
                       0);
                ++finished;
            }
        }
        Contents read;
        read.take_lines(lines_of_rows(both));
        EXPECT(read.archive == both && read.unreadable == 0);
    }
    CHECK(finished > 100);
}

TEST_CASE("a game that was played further takes the place of ours, but never the reverse",
          "[match]") {
    CHECK(lines_after({state_of_one_game("1 4"), state_of_one_game("1")}) == "1 4");
    CHECK(lines_after({state_of_one_game("1 4"), state_of_one_game("1 4 2 5 3"),
                       state_of_one_game("1 4 2")}) == "1 4 2 5 3");
}

TEST_CASE("a game played on differently becomes two", "[match]") {
    CHECK(lines_after({state_of_one_game("1 4 2"), state_of_one_game("1 4 9")}) == "1 4 2|1 4 9");
    CHECK(lines_after({resigned(state_of_one_game("1 4")), state_of_one_game("1 4 9")}) ==
          "1 4 9|1 4");
}

TEST_CASE("moves that were taken back, or a discarded game, do not return with a backup",
          "[match]") {
    const GameRecord backup = state_of_one_game("1 4 2");
    GameRecord since = backup;
    since.take_back_to(1);
    since.game.play(Move(Cell::from_digit(9)));
    CHECK(since.history() == "x142--9");
    CHECK(lines_after({since, backup}) == "1 9");
    CHECK(lines_after({backup.discarded(), backup}).empty());
}

TEST_CASE("by link, an answer that was changed before it was sent leaves one game", "[match]") {
    GameRecord changed = state_of_one_game("1 4 9", Friend{});
    changed.saved_at += 1ms;
    CHECK(lines_after({changed, state_of_one_game("1 4 2", Friend{})}) == "1 4 9");
}

TEST_CASE("the games in use are few, and give the same stars and offer as all", "[match]") {
    Random random(Seed{4});
    Archive archive;
    for (int count = 1; count <= 300; ++count) {
        GameRecord game =
            state_of_one_game(random.chance(0.1F) ? "1 4 2 5 3" : "1 4 2 5 9 6", Level::easy);
        game.id = GameId{count};
        game.saved_at += std::chrono::milliseconds(count);
        archive.merge(game);
        Games few = archive.by_recency();
        const std::set<GameId> in_use = archive.games_in_use();
        const Tally of_all = records_of(few)[RuleSet::classic].against[Level::easy];
        std::erase_if(few, [&](const GameRecord& one) { return !in_use.contains(one.id); });
        const Tally of_few = records_of(few)[RuleSet::classic].against[Level::easy];
        EXPECT(few.size() <= 7 && of_few.stars() == of_all.stars());
        EXPECT(adds_star(game, of_few) == adds_star(game, of_all));
        EXPECT(level_to_offer(game, of_few) == level_to_offer(game, of_all));
    }
}

TEST_CASE("names are the same whatever their case or normal form, but not without an accent",
          "[match]") {
    Players players;
    for (std::int64_t id = 0; const char* name : {"Émile", "Michèle", "Straße", "ΟΔΥΣΣΕΥΣ"}) {
        players.merge({PlayerId{++id}, Role::player, name});
    }
    for (const char* name : {"émile", "E\u0301MILE", "MICHÈLE", "STRASSE", "οδυσσευς"}) {
        CAPTURE(name);
        CHECK(players.named(name));
    }
    CHECK_FALSE((players.named("Michele") || players.named("Emile")));
}
