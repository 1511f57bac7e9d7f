// Reads and writes the columns of the games table.
#include "store/game_table.hpp"

#include "base/name.hpp"
#include "rules/notation.hpp"
#include "settings/settings.hpp"
#include "store/schema.hpp"

namespace ttt {
namespace {

namespace column {
enum Column : std::uint8_t {
    id,
    revision,
    saved_at,
    state,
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
    game_id,
    started_at,
    sequence,
    ending,
    player_name,
    opponent_name,
    best_of,
    clock,
    helpers,
    shared,
    id_if_none
};
} // namespace column

constexpr std::string_view human = "human";
constexpr std::string_view by_link = "friend";

Date date_in(const sql::Statement& row, int index) {
    return Date(std::chrono::milliseconds(row.number(index).value_or(0)));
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

Person read_person(const sql::Statement& row, int name, Mark mark) {
    return {clean_name(row.text(name)),
            row.text(column::helpers).find(name_of(mark)) != std::string_view::npos};
}

std::optional<Seat> read_opponent(const sql::Statement& row, Mark mark) {
    const std::string_view kind = row.text(column::opponent);
    if (kind == human) {
        return read_person(row, column::opponent_name, mark);
    }
    if (kind == by_link) {
        return Friend{};
    }
    const std::optional<Level> level = parse_name<Level>(kind);
    return level ? std::optional<Seat>(*level) : std::nullopt;
}

std::optional<Setup> read_setup(const sql::Statement& row) {
    constexpr Range plausible_seconds{0, 3600};
    const auto rules = parse_name<RuleSet>(row.text(column::rules));
    const auto letter = parse_name<Mark>(row.text(column::letter));
    const auto opener = parse_name<Opener>(row.text(column::opener));
    const auto opponent = letter ? read_opponent(row, other(*letter)) : std::nullopt;
    const std::int64_t clock = row.number(column::clock).value_or(0);
    if (!rules || !letter || !opener || !opponent || !plausible_seconds.contains(clock)) {
        return std::nullopt;
    }
    // A profile's key is never shown, and must stay as it is.
    const Person player = std::holds_alternative<Person>(*opponent)
                              ? read_person(row, column::player_name, *letter)
                              : Person{std::string(row.text(column::player_name))};
    return Setup{*rules, *opponent, *letter, *opener, player, std::chrono::seconds(clock)};
}

std::optional<int> read_match_length(const sql::Statement& row) {
    const std::int64_t length = row.number(column::best_of).value_or(0);
    return std::ranges::count(match_lengths, length) > 0 ? std::optional(static_cast<int>(length))
                                                         : std::nullopt;
}

std::optional<GameRecord> read_record(const sql::Statement& row) {
    const std::optional<Setup> setup = read_setup(row);
    const std::optional<Mark> first = parse_name<Mark>(row.text(column::first));
    const std::optional<Score> score = read_score(row);
    if (!setup || !first || !score) {
        return std::nullopt;
    }
    Game game(setup->rules, *first);
    if (play_moves(game, row.text(column::moves))) {
        return std::nullopt;
    }
    // The board says how it ended, unless it ended early.
    std::optional<Result> result = Result::of(game.position());
    if (!result && row.text(column::state) == "finished") {
        const auto outcome = parse_name<Outcome>(row.text(column::result));
        const auto ending = parse_name<Ending>(row.text(column::ending));
        if (!outcome || (ending != Ending::resignation && ending != Ending::time)) {
            return std::nullopt;
        }
        result = {*outcome, *ending};
    }
    const std::optional<std::int64_t> id = row.number(column::game_id);
    return GameRecord{
        {*setup, *score, read_match_length(row)},
        game,
        result,
        row.number(column::assisted) != 0,
        GameId{id ? *id : row.number(column::id_if_none).value_or(0)},
        date_in(row, row.number(column::started_at) > 0 ? column::started_at : column::saved_at),
        row.number(column::shared) == 1};
}

std::string_view opponent_of(const Setup& setup) {
    if (const std::optional<Level> level = setup.level()) {
        return name_of(*level);
    }
    return setup.is_by_link() ? by_link : human;
}

std::string helpers_of(const Setup& setup) {
    std::string letters;
    for (const Mark mark : every<Mark>()) {
        letters += setup.has_helper(mark) ? name_of(mark) : "";
    }
    return letters;
}

std::string_view state_of(const GameRow& row) {
    if (row.record.result) {
        return "finished";
    }
    return row.was_replaced ? "abandoned" : "unfinished";
}

} // namespace

const std::string& GameTable::columns() {
    static const std::string all = std::string(version_1_columns) +
                                   ", game_id, started_at, sequence, ending, player_name, "
                                   "opponent_name, best_of, clock, helpers, shared";
    return all;
}

const std::string& GameTable::select() {
    static const std::string query = "SELECT " + columns() + ", " + version_1_id + " FROM games";
    return query;
}

std::optional<GameRow> GameTable::game_in(const sql::Statement& row) {
    // Release 1 also stored practice and empty boards, and never showed them.
    if (row.number(column::practice_from) ||
        (row.text(column::moves).empty() && !read_match_length(row))) {
        return std::nullopt;
    }
    std::optional<GameRecord> record = read_record(row);
    if (!record || !record->is_worth_keeping()) {
        skipped_a_game_ = true;
        return std::nullopt;
    }
    const Date saved_at = date_in(row, column::saved_at);
    return GameRow{std::move(*record),
                   row.number(column::revision).value_or(0),
                   saved_at,
                   row.number(column::sequence).value_or(saved_at.time_since_epoch().count()),
                   row.text(column::state) == "abandoned",
                   row.number(column::id).value_or(0),
                   row.number(column::game_id).has_value()};
}

void GameTable::read(Which which, const std::function<void(GameRow&&)>& take) {
    const char* filter =
        which == Which::all ? "" : " WHERE state = 'unfinished' OR opponent = 'friend'";
    sql::Statement rows =
        connection_.prepare(select() + filter + " ORDER BY sequence DESC, id DESC");
    while (rows.step()) {
        if (std::optional<GameRow> row = game_in(rows)) {
            take(std::move(*row));
        }
    }
}

std::int64_t GameTable::revision_of(GameId id) {
    sql::Statement query = connection_.prepare("SELECT revision FROM games WHERE game_id = ?");
    return query.with(static_cast<std::int64_t>(id)).step() ? query.number(0).value_or(0) : 0;
}

void GameTable::write(const GameRow& row) {
    const GameRecord& record = row.record;
    const auto id = static_cast<std::int64_t>(record.id);
    if (!record.is_worth_keeping()) {
        connection_.prepare("DELETE FROM games WHERE game_id = ?").with(id).step();
        return;
    }
    const auto& [setup, score, best_of] = record.series;
    const Person* const second = setup.person(other(setup.letter));
    const std::optional<Result> result = record.result;
    // A game that is there already keeps its row's number.
    connection_
        .prepare("REPLACE INTO games (" + columns() + R"() VALUES (
            (SELECT id FROM games WHERE game_id = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL,
            ?, ?, coalesce(?, (SELECT max(sequence) + 1 FROM games), 1), ?, ?, ?, ?, ?, ?, ?))")
        .with(id, row.revision, row.saved_at.time_since_epoch().count(), state_of(row))
        .with(name_of(setup.rules), opponent_of(setup), name_of(setup.letter))
        .with(name_of(setup.opener), name_of(record.game.first()), to_digits(record.game.moves()))
        .with(result ? name_of(result->outcome) : "", score.wins, score.draws, score.losses)
        .with(record.assisted ? 1 : 0, id, record.started_at.time_since_epoch().count())
        .with(row.sequence, result ? name_of(result->ending) : "", setup.player.name)
        .with(second == nullptr ? "" : second->name, best_of, setup.clock.count())
        .with(helpers_of(setup), record.was_shared ? 1 : 0)
        .step();
}

void GameTable::clear_records() {
    connection_.run("DELETE FROM games WHERE state = 'finished' OR (moves = '' AND best_of IS "
                    "NULL) OR practice_from IS NOT NULL");
}

} // namespace ttt
