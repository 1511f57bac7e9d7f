#include "ai/small_players.hpp"
#include "ai/solver.hpp"
#include "ai/ultimate_players.hpp"
#include "referee/series.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <functional>
#include <map>

using namespace ttt;
using namespace ttt::test;

namespace {

using Chooser = std::function<Move(const Position&, Random&)>;

Chooser computer(Level level) {
    return [level, search = std::make_shared<Search>()](const Position& position, Random& random) {
        // A small share of the nodes that master searches in its second.
        return position.is_nested()
                   ? choose_move(position.ultimate(), level, random, *search, {.nodes = 6000})
                   : Move(choose_cell(position.small(), level, random));
    };
}

/// The first player's share of the points, with each opening in turn.
double score(RuleSet rules, const Chooser& first, const Chooser& second, int games) {
    Random random(Seed{4});
    Score total;
    for (int round = 0; round < games; ++round) {
        Position position(rules, round % 2 == 0 ? Mark::x : Mark::o);
        while (!position.outcome()) {
            position =
                position.after((position.turn() == Mark::x ? first : second)(position, random));
        }
        total.add(position.outcome().value_or(Outcome::draw), Mark::x);
    }
    return total.share();
}

/// Every cell that the level plays here, given enough tries.
std::set<int> choices(const Game& game, Level level, int tries) {
    Random random(Seed{game.position().small().key()});
    std::set<int> cells;
    for (int i = 0; i < tries; ++i) {
        cells.insert(choose_cell(game.position().small(), level, random).digit());
    }
    return cells;
}

std::set<int> textbook(const NaiveGame& game) {
    for (const auto& urgent : {game.wins(), game.passed().wins()}) {
        if (!urgent.empty()) {
            return {urgent.front()};
        }
    }
    for (std::set<int> cells : {std::set{1, 3, 7, 9}, std::set{5}, std::set{2, 4, 6, 8}}) {
        std::erase_if(cells, [&](int cell) { return game.at(cell) != '.'; });
        if (!cells.empty()) {
            return cells;
        }
    }
    return {};
}

bool master_can_lose(const Game& game, Mark master) {
    const Position& position = game.position();
    if (position.outcome()) {
        return position.winner() == other(master);
    }
    const std::vector<int> legal = naive(game).moves();
    const std::set<int> cells = position.turn() == master ? choices(game, Level::master, 30)
                                                          : std::set(legal.begin(), legal.end());
    return std::ranges::any_of(cells, [&](int cell) {
        Game next = game;
        next.play(move_of(cell));
        return master_can_lose(next, master);
    });
}

std::vector<Game> unfinished(RuleSet rules) {
    std::vector<Game> games = every_position(rules);
    std::erase_if(games, [](const Game& game) { return game.position().outcome().has_value(); });
    return games;
}

} // namespace

TEST_CASE("medium is exactly the textbook player in every classic position", "[ai]") {
    for (const Game& game : unfinished(RuleSet::classic)) {
        EXPECT(choices(game, Level::medium, 80) == textbook(naive(game)));
    }
}

TEST_CASE("master never loses classic along any line, with either letter or opener", "[ai][slow]") {
    for (const Mark first : every<Mark>()) {
        for (const Mark master : every<Mark>()) {
            CHECK_FALSE(master_can_lose(Game(RuleSet::classic, first), master));
        }
    }
}

TEST_CASE("master wins the shortest way and loses the longest in every position", "[ai][slow]") {
    for (const RuleSet rules : small_rule_sets) {
        for (const Game& game : unfinished(rules)) {
            const SmallBoard& board = game.position().small();
            for (const int cell : choices(game, Level::master, 4)) {
                EXPECT(solve(board, Cell::from_digit(cell)) == solve(board));
            }
        }
    }
}

TEST_CASE("master varies its drawing moves and favours those that set most traps", "[ai]") {
    Random random(Seed{5});
    std::map<int, int> openings;
    for (int i = 0; i < 3000; ++i) {
        ++openings[choose_cell(SmallBoard(RuleSet::classic, Mark::x), Level::master, random)
                       .digit()];
    }
    CHECK(openings.size() == 9);
    CHECK(openings[1] > 2 * openings[5]);
}

TEST_CASE("from easy up a win in one is taken, and from hard up a threat is blocked", "[ai]") {
    int threats = 0;
    int blocked_by_easy = 0;
    int blocked_by_beginner = 0;
    for (const Game& game : unfinished(RuleSet::classic)) {
        const NaiveGame model = naive(game);
        const auto among = [&](Level level, int tries, const std::vector<int>& cells) {
            return std::ranges::includes(cells, choices(game, level, tries));
        };
        if (!model.wins().empty()) {
            for (const Level level : {Level::easy, Level::hard, Level::expert, Level::champion}) {
                EXPECT(among(level, 8, model.wins()));
            }
        } else if (const auto blocks = model.passed().wins(); !blocks.empty()) {
            for (const Level level : {Level::hard, Level::expert, Level::champion}) {
                EXPECT(among(level, 8, blocks));
            }
            blocked_by_beginner += among(Level::beginner, 1, blocks) ? 1 : 0;
            ++threats;
            blocked_by_easy += among(Level::easy, 1, blocks) ? 1 : 0;
        }
    }
    CHECK(blocked_by_beginner < threats * 0.3);
    CHECK(blocked_by_easy > threats * 0.45);
    CHECK(blocked_by_easy < threats * 0.62);
}

TEST_CASE("in misere only beginner and easy complete a line needlessly", "[ai]") {
    Per<Level, int> needless;
    for (const Game& game : unfinished(RuleSet::misere)) {
        const NaiveGame model = naive(game);
        const auto loses = [&](int cell) {
            return model.after(cell).result() == NaiveGame::other(model.turn);
        };
        for (const Level level : every<Level>()) {
            if (!std::ranges::all_of(model.moves(), loses) &&
                std::ranges::any_of(choices(game, level, 3), loses)) {
                ++needless[level];
            }
        }
    }
    for (const Level level : every<Level>()) {
        CHECK((needless[level] > 0) == (level <= Level::easy));
    }
}

TEST_CASE("each level outscores the one below", "[ai][slow]") {
    const RuleSet rules =
        GENERATE(RuleSet::classic, RuleSet::misere, RuleSet::vanishing, RuleSet::ultimate);
    const auto level = static_cast<Level>(GENERATE(range<std::size_t>(1, enum_count<Level>)));
    CAPTURE(name_of(rules), name_of(level));
    const Chooser below = computer(static_cast<Level>(index_of(level) - 1));
    if (rules != RuleSet::ultimate) {
        CHECK(score(rules, computer(level), below, 2000) > 0.51);
        return;
    }
    const double share = score(rules, computer(level), below, level < Level::champion ? 400 : 60);
    CHECK(share > 0.65);
    // The aim is 90% at most. These few games can only show a cliff.
    CHECK(share < 0.93);
}

TEST_CASE("a newcomer to Ultimate, who only wins and blocks small boards, beats easy", "[ai]") {
    const Chooser newcomer = [](const Position& position, Random& random) {
        for (const Mark mark : {position.turn(), other(position.turn())}) {
            for (const Move move : position.legal_moves()) {
                if (position.ultimate().winning_cells(mark, move.board()).contains(move.cell())) {
                    return move;
                }
            }
        }
        return random.pick(position.legal_moves());
    };
    CHECK(score(RuleSet::ultimate, newcomer, computer(Level::easy), 400) > 0.6);
}

TEST_CASE("a seed gives the same Ultimate move, whatever was searched before", "[ai]") {
    Search used;
    Random random(Seed{9});
    for (UltimateBoard position(Mark::x); !position.outcome();) {
        Search fresh;
        Random same = random;
        const Move move = choose_move(position, Level::expert, random, used, {});
        EXPECT(move == choose_move(position, Level::expert, same, fresh, {}));
        position.play(move);
    }
}
