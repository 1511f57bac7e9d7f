#include "store/game_table.hpp"

#include "rules/notation.hpp"

#include <chrono>
#include <string>
#include <thread>

namespace ttt {
namespace {

constexpr std::int64_t format_version = 1;

constexpr const char* schema = R"(
CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    revision      INTEGER NOT NULL,
    saved_at      INTEGER NOT NULL,
    state         TEXT NOT NULL,
    rules         TEXT NOT NULL,
    opponent      TEXT NOT NULL,
    letter        TEXT NOT NULL,
    opener        TEXT NOT NULL,
    first         TEXT NOT NULL,
    moves         TEXT NOT NULL,
    result        TEXT NOT NULL,
    wins          INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    assisted      INTEGER NOT NULL,
    practice_from INTEGER
);
CREATE INDEX games_by_state ON games (state, saved_at);
PRAGMA user_version = 1;
)";

/// A game's own columns, in the order that `Column` reads and `GameTable::save` binds them.
constexpr std::string_view game_columns =
    "rules, opponent, letter, opener, first, moves, result, wins, draws, losses, assisted, "
    "practice_from";

namespace column {
enum Column : std::uint8_t {
    rules,
    opponent,
    letter,
    opener,
    first,
    moves,
    result,
    wins,
    draws,
    losses,
    assisted,
    practice_from,
    id,
    revision
};
} // namespace column

constexpr std::string_view human = "human";

/// For each rule set. Replaying 20,000 long games would take a noticeable while, so older ones,
/// which are only counted and never shown, are taken at their stored result.
constexpr int newest_replayed = 500;

/// Newest first.
std::string select_games(std::string_view state) {
    return "SELECT " + std::string(game_columns) + ", id, revision FROM games WHERE state = '" +
           std::string(state) + "' ORDER BY saved_at DESC, id DESC";
}

std::string_view state_name(const MatchState& state) {
    if (state.game.position().outcome()) {
        return "finished";
    }
    return is_worth_continuing(state) ? "unfinished" : "abandoned";
}

std::int64_t milliseconds_since_1970() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

std::optional<Score> read_score(const sql::Statement& row) {
    constexpr Range plausible{0, 100'000'000};
    const std::int64_t wins = row.number(column::wins).value_or(-1);
    const std::int64_t draws = row.number(column::draws).value_or(-1);
    const std::int64_t losses = row.number(column::losses).value_or(-1);
    if (!plausible.contains(wins) || !plausible.contains(draws) || !plausible.contains(losses)) {
        return std::nullopt;
    }
    return Score{static_cast<int>(wins), static_cast<int>(draws), static_cast<int>(losses)};
}

std::optional<Setup> read_setup(const sql::Statement& row) {
    const auto rules = parse_name<RuleSet>(row.text(column::rules));
    const auto level = parse_name<Level>(row.text(column::opponent));
    const auto letter = parse_name<Mark>(row.text(column::letter));
    const auto opener = parse_name<Opener>(row.text(column::opener));
    if (!rules || !letter || !opener || (!level && row.text(column::opponent) != human)) {
        return std::nullopt;
    }
    return Setup{*rules, level, *letter, *opener};
}

std::optional<MatchState> read_state(const sql::Statement& row) {
    const std::optional<Setup> setup = read_setup(row);
    const std::optional<Mark> first = parse_name<Mark>(row.text(column::first));
    const std::optional<Score> score = read_score(row);
    if (!setup || !first || !score) {
        return std::nullopt;
    }
    MatchState state{*setup, Game(setup->rules, *first), *score};
    if (play_moves(state.game, row.text(column::moves))) {
        return std::nullopt;
    }
    state.assisted = row.number(column::assisted) != 0;
    if (const std::optional<std::int64_t> from = row.number(column::practice_from)) {
        state.practice_from = static_cast<std::size_t>(*from);
        if (state.practice_from > state.game.length()) {
            return std::nullopt;
        }
    }
    state.loaded_from = {row.number(column::id).value_or(0),
                         row.number(column::revision).value_or(0)};
    return state;
}

} // namespace

bool is_worth_continuing(const MatchState& state) {
    return !state.game.position().outcome() && !state.practice_from &&
           (state.game.length() > 0 || state.earlier_score.games() > 0);
}

GameTable::GameTable(sql::Connection connection) : connection_(std::move(connection)) {
    if (version() > format_version) {
        throw NewerVersion{};
    }
    // With the log, this survives a crash or a power cut without waiting for the disk each move.
    connection_.run("PRAGMA synchronous = NORMAL");
    if (version() < format_version) {
        use_write_ahead_log();
        connection_.transaction([this] {
            // Another copy may have got there first.
            if (version() < format_version) {
                connection_.run(schema);
            }
        });
    }
}

std::int64_t GameTable::version() {
    sql::Statement query = connection_.prepare("PRAGMA user_version");
    query.step();
    return query.number(0).value_or(0);
}

void GameTable::use_write_ahead_log() {
    // SQLite does not wait for this lock by itself, and two copies may start at the same moment.
    for (int tries_left = 30;; --tries_left) {
        try {
            connection_.run("PRAGMA journal_mode = WAL");
            return;
        } catch (const sql::Error& error) {
            if (!error.means_busy() || tries_left == 0) {
                throw;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
}

SaveId GameTable::save(const MatchState& state, std::optional<SaveId> id) {
    const Setup& setup = state.setup;
    const Score& score = state.earlier_score;
    const std::optional<Outcome> outcome = state.game.position().outcome();
    const std::string columns = "(" + std::string(game_columns) + ", state, saved_at, revision)";
    const std::string values = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    SaveId saved{id ? id->row : 0, id ? id->revision + 1 : 1};
    const auto with_game = [&](const std::string& text) {
        sql::Statement statement = connection_.prepare(text);
        statement.with(name_of(setup.rules), setup.computer ? name_of(*setup.computer) : human,
                       name_of(setup.letter), name_of(setup.opener), name_of(state.game.first()),
                       to_digits(state.game.moves()), outcome ? name_of(*outcome) : "", score.wins,
                       score.draws, score.losses, state.assisted ? 1 : 0, state.practice_from,
                       state_name(state), milliseconds_since_1970(), saved.revision);
        return statement;
    };
    connection_.transaction([&] {
        if (id) {
            with_game("UPDATE games SET " + columns + " = " + values +
                      " WHERE id = ? AND revision = ?")
                .with(id->row, id->revision)
                .step();
            if (connection_.rows_changed() == 1) {
                return;
            }
        }
        // A new game replaces the one that this copy left unfinished under the same rules. One from
        // another run is left alone: it may still be going on.
        if (const std::optional<SaveId> left = last_saved_[setup.rules];
            left && !state.practice_from) {
            connection_
                .prepare("UPDATE games SET state = 'abandoned' WHERE state = 'unfinished' AND id = "
                         "? AND revision = ?")
                .with(left->row, left->revision)
                .step();
        }
        with_game("INSERT INTO games " + columns + " VALUES " + values).step();
        saved.row = connection_.last_row();
    });
    if (!state.practice_from) {
        last_saved_[setup.rules] = saved;
    }
    return saved;
}

std::optional<MatchState> GameTable::load(const sql::Statement& row) {
    std::optional<MatchState> state = read_state(row);
    skipped_a_game_ = skipped_a_game_ || !state;
    return state;
}

std::optional<MatchState> GameTable::newest_unfinished() {
    sql::Statement rows = connection_.prepare(select_games("unfinished"));
    while (rows.step()) {
        if (std::optional<MatchState> state = load(rows); state && is_worth_continuing(*state)) {
            return state;
        }
    }
    return std::nullopt;
}

Records GameTable::records() {
    std::vector<MatchState> newer;
    std::vector<GameResult> older;
    Per<RuleSet, int> replayed;
    sql::Statement rows = connection_.prepare(select_games("finished"));
    while (rows.step()) {
        const std::optional<Setup> setup = read_setup(rows);
        const std::optional<Outcome> outcome = parse_name<Outcome>(rows.text(column::result));
        if (setup && outcome && replayed[setup->rules] >= newest_replayed) {
            if (!rows.number(column::practice_from)) {
                older.push_back({*setup, *outcome, rows.number(column::assisted) != 0});
            }
        } else if (const std::optional<MatchState> state = load(rows);
                   state && !state->practice_from) {
            ++replayed[state->setup.rules];
            newer.push_back(*state);
        }
    }
    Records records;
    std::for_each(older.rbegin(), older.rend(),
                  [&](const GameResult& game) { records.count(game); });
    std::for_each(newer.rbegin(), newer.rend(), [&](const MatchState& game) { records.add(game); });
    return records;
}

void GameTable::clear_records() {
    connection_.run("DELETE FROM games WHERE state <> 'unfinished'");
}

} // namespace ttt
