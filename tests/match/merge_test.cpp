#include "match/merge.hpp"
#include "match/players.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

GameRecord state_of_one_game(const char* moves) {
    GameRecord record{{}, game_of(RuleSet::classic, moves)};
    record.id = GameId{7};
    return record;
}

/// Stores the news as the store does, and returns how many there were.
std::size_t merge(const Games& theirs, Games& ours) {
    const Games news = news_in(theirs, ours);
    for (const GameRecord& game : news) {
        std::erase_if(ours, [&](const GameRecord& old) { return old.id == game.id; });
        ours.push_back(game);
    }
    return news.size();
}

int take_in(Facts theirs, Progress& ours) {
    Games none;
    const int left_out = match_players(none, theirs, ours);
    for (const Fact& fact : news_in(theirs, ours)) {
        ours.add(fact);
    }
    return left_out;
}

} // namespace

TEST_CASE("a game that was played further takes the place of ours, but never the reverse",
          "[match]") {
    Games ours{state_of_one_game("1 4")};
    CHECK(merge({state_of_one_game("1")}, ours) == 0);
    CHECK(merge({state_of_one_game("1 4 2 5 3")}, ours) == 1);
    CHECK(merge({state_of_one_game("1 4 2")}, ours) == 0);
    CHECK((ours.size() == 1 && ours[0].result));
}

TEST_CASE("a game played on differently becomes two, however often it goes to and fro", "[match]") {
    Games one{GENERATE(state_of_one_game("1 4 2"), state_of_one_game("1 4").resigned())};
    Games two{state_of_one_game("1 4 9")};
    const Games first_export = one;
    merge(two, one);
    merge(GENERATE(false, true) ? one : first_export, two);
    CHECK((one.size() == 2 && two.size() == 2));
    CHECK(merge(two, one) + merge(one, two) + merge(first_export, two) == 0);
}

TEST_CASE("another device's players are matched to ours by name", "[match]") {
    const Progress ours({{"", "name", "Ben"}, {"Mia", "name", "Mia"}});
    Facts facts{{"", "name", "MIA"},
                {"", "lesson/a"},
                {"Ben", "name", "Ben"},
                {"Ben", "lesson/b"},
                {"", "playing", "Ben"}};
    Games games{{{{RuleSet::classic, Level::easy}}, game_of(RuleSet::classic, "5")}};
    match_players(games, facts, ours);
    CHECK(games[0].setup().player.name == "Mia");
    CHECK(news_in(facts, ours) == Facts{{"Mia", "lesson/a"}, {"", "lesson/b"}});
}

TEST_CASE("a player who was renamed on one side is still one player", "[match]") {
    const std::string key = GENERATE("", "Mia");
    const Facts before{{key, "name", "Mia"}};
    const Facts after{{key, "name", "Maria"}, Player{key, "Mia"}.as_former()};
    const bool is_backup = GENERATE(false, true);
    Progress ours(is_backup ? after : before);
    const std::vector<Player> listed = Players(ours).all();
    take_in(is_backup ? before : after, ours);
    const Players players(ours);
    CHECK(players.all() == listed);
    CHECK(players.present_name("Mia", {}) == players.present_name("Maria", {}));
}

TEST_CASE("players for whom there is no room push nobody off the list, and lose nothing",
          "[match]") {
    Progress ours;
    for (const char* name : {"T", "U", "V", "W", "Y", "Z"}) {
        ours.add({name, "name", name});
    }
    CHECK(take_in({{"Ana", "name", "Ana"}, {"Ben", "name", "Ben"}, {"Ben", "lesson/a"}}, ours) ==
          1);
    const Players players(ours);
    CHECK((players.named("Z") && players.named("Ana") && !players.named("Ben")));
    CHECK(Profile{ours, players.newcomer("Ben").key}.has("lesson/a"));
}

TEST_CASE("a name that is used again does not take the games of whoever had it", "[match]") {
    const Date renamed{std::chrono::hours(2)};
    const Players players(Progress({{"Mia", "name", "Maria"},
                                    Player{"Mia", "Mia"}.as_former(renamed),
                                    {"Mia+", "name", "Mia"}}));
    CHECK(players.present_name("Mia", renamed - std::chrono::hours(1)) == "Maria");
    CHECK(players.present_name("Mia", renamed + std::chrono::hours(1)) == "Mia");
}
