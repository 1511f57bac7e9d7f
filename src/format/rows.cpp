// Writes each kind of row, and reads it back without trusting it.
#include "format/rows.hpp"

#include "base/name.hpp"
#include "base/number.hpp"
#include "rules/notation.hpp"
#include "settings/settings.hpp"

namespace ttt {
namespace {

using Cells = std::span<const std::string_view>;

constexpr std::string_view finished = "finished";
constexpr std::string_view human = "human";
constexpr std::string_view by_link = "friend";
constexpr std::string_view in_room = "room";

/// A column of games, by a name that the compiler checks.
struct Column {
    consteval Column(const char* name) {
        while (game_columns.at(index) != name) {
            ++index;
        }
    }

    std::size_t index = 0;
};

template <class Id>
std::string id_text(Id id) {
    return std::to_string(static_cast<std::int64_t>(id));
}

std::string date_text(Date date) {
    return std::to_string(date.time_since_epoch().count());
}

/// Zero if it is none, or so far off that adding to it could overflow.
Date date_in(std::string_view cell) {
    constexpr std::int64_t year_9999 = 253'402'300'000'000;
    const std::int64_t number = parse_number<std::int64_t>(cell).value_or(0);
    return Date(std::chrono::milliseconds(number > 0 && number < year_9999 ? number : 0));
}

PlayerId player_id_in(std::string_view cell) {
    return PlayerId{std::max<std::int64_t>(parse_number<std::int64_t>(cell).value_or(0), 0)};
}

class GameCells {
public:
    explicit GameCells(Cells cells) : cells_(cells) {}

    std::optional<GameRecord> record() const {
        const auto id = parse_number<std::int64_t>(text("game_id"));
        const auto status =
            text("state") == finished ? GameStatus::open : parse_name<GameStatus>(text("state"));
        const std::optional<Series> series = id && status ? this->series() : std::nullopt;
        const auto first = parse_name<Mark>(text("first"));
        if (!series || !first || !is_keystrokes(text("undone"))) {
            return std::nullopt;
        }
        Game game(series->setup.rules, *first);
        if (play_moves(game, text("moves"))) {
            return std::nullopt;
        }
        const std::optional<Result> result =
            status == GameStatus::discarded ? std::nullopt : result_after(game.position());
        if (!result && text("state") == finished) {
            return std::nullopt;
        }
        return GameRecord{*series,
                          game,
                          result,
                          text("assisted") != "0",
                          GameId{*id},
                          date_in(text("started_at")),
                          date_in(text("saved_at")),
                          *status,
                          text("shared") == "1",
                          text("private_id") == "1",
                          std::string(text("undone"))};
    }

private:
    static bool is_keystrokes(std::string_view undone) {
        return undone.find_first_not_of("123456789-") == undone.npos &&
               2 * std::ranges::count(undone, '-') <= std::ssize(undone);
    }

    std::string_view text(Column column) const { return cells_[column.index]; }

    std::optional<int> number(Column column, Range plausible) const {
        const std::optional<int> number = parse_number<int>(text(column));
        return number && plausible.contains(*number) ? number : std::nullopt;
    }

    Person person(Column id, Mark mark) const {
        return {.id = player_id_in(text(id)),
                .has_helper = text("helpers").find(name_of(mark)) != std::string_view::npos};
    }

    std::optional<Seat> opponent(Mark mark) const {
        if (text("opponent") == human) {
            return person("opponent_id", mark);
        }
        if (text("opponent") == by_link || text("opponent") == in_room) {
            return Friend{player_id_in(text("opponent_id"))};
        }
        const std::optional<Level> level = parse_name<Level>(text("opponent"));
        return level ? std::optional<Seat>(*level) : std::nullopt;
    }

    std::optional<Series> series() const {
        constexpr Range games{0, 100'000'000};
        const auto rules = parse_name<RuleSet>(text("rules"));
        const auto letter = parse_name<Mark>(text("letter"));
        const auto opener = parse_name<Opener>(text("opener"));
        const auto seat = letter ? opponent(other(*letter)) : std::nullopt;
        const auto clock = number("clock", {0, Setup::longest_clock.count()});
        const auto wins = number("wins", games);
        const auto draws = number("draws", games);
        const auto losses = number("losses", games);
        if (!rules || !opener || !seat || !clock || !wins || !draws || !losses) {
            return std::nullopt;
        }
        const std::optional<int> best_of = parse_number<int>(text("best_of"));
        return Series{{*rules, *seat, *letter, *opener, person("player_id", *letter),
                       std::chrono::seconds(*clock), text("opponent") == in_room},
                      {*wins, *draws, *losses},
                      std::ranges::count(match_lengths, best_of) > 0 ? best_of : std::nullopt};
    }

    /// The board says how it ended, unless it ended early.
    std::optional<Result> result_after(const Position& position) const {
        const auto outcome = parse_name<Outcome>(text("result"));
        const auto ending = parse_name<Ending>(text("ending"));
        const bool ended_early = text("state") == finished && outcome && ending &&
                                 Result{*outcome, *ending}.fits(position);
        return ended_early ? Result{*outcome, *ending} : Result::of(position);
    }

    Cells cells_;
};

std::string_view opponent_of(const Setup& setup) {
    if (const std::optional<Level> level = setup.level()) {
        return name_of(*level);
    }
    if (setup.is_in_room) {
        return in_room;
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

} // namespace

void add_cell(Row& row, std::string_view cell) {
    row.append(1, '\t').append(cell);
    std::replace_if(
        row.end() - std::ssize(cell), row.end(),
        [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
}

Row row_of_cells(std::initializer_list<std::string_view> cells) {
    Row row;
    for (const std::string_view cell : cells) {
        add_cell(row, cell);
    }
    return row.erase(0, 1);
}

std::vector<std::string_view> cells_of(std::string_view row, std::size_t least) {
    std::vector<std::string_view> cells;
    cells.reserve(least);
    for (std::size_t start = 0; start <= row.size();) {
        const std::size_t end = std::min(row.find('\t', start), row.size());
        cells.push_back(row.substr(start, end - start));
        start = end + 1;
    }
    cells.resize(std::max(cells.size(), least));
    return cells;
}

Row row_of(const GameRecord& record) {
    using std::to_string;
    const auto& [setup, score, best_of] = record.series;
    const std::optional<Result> result = record.result;
    const auto flag = [](bool is_set) { return is_set ? "1" : "0"; };
    return row_of_cells({id_text(record.id),
                         result ? finished : name_of(record.status),
                         name_of(setup.rules),
                         opponent_of(setup),
                         name_of(setup.letter),
                         name_of(setup.opener),
                         name_of(record.game.first()),
                         to_digits(record.game.moves()),
                         result ? name_of(result->outcome) : "",
                         result ? name_of(result->ending) : "",
                         to_string(score.wins),
                         to_string(score.draws),
                         to_string(score.losses),
                         to_string(best_of.value_or(0)),
                         to_string(setup.clock.count()),
                         helpers_of(setup),
                         flag(record.assisted),
                         flag(record.was_shared),
                         flag(record.has_private_id),
                         id_text(setup.player.id),
                         id_text(setup.opponent_id()),
                         date_text(record.started_at),
                         date_text(record.saved_at),
                         record.undone});
}

Row row_of(const Player& player) {
    return row_of_cells({id_text(player.id), name_of(player.role), player.name,
                         date_text(player.named_at), id_text(player.same_as)});
}

Row row_of(const Fact& fact) {
    return row_of_cells({id_text(fact.player), name_of(fact.topic), fact.item, fact.value});
}

bool take_row(Archive& archive, std::string_view row) {
    // The second cell tells the kinds apart: a state, a role or a topic.
    const std::vector<std::string_view> cells = cells_of(row, game_columns.size());
    if (std::optional<GameRecord> record = GameCells(cells).record()) {
        archive.merge(std::move(*record));
        return true;
    }
    const PlayerId id = player_id_in(cells[0]);
    const std::optional<Role> role = parse_name<Role>(cells[1]);
    const std::optional<Topic> topic = parse_name<Topic>(cells[1]);
    if (id != PlayerId::nobody && role && !cells[4].empty()) {
        archive.merge(
            Player{id, *role, clean_name(cells[2]), date_in(cells[3]), player_id_in(cells[4])});
        return true;
    }
    if (id != PlayerId::nobody && topic && !cells[3].empty()) {
        archive.merge(Fact{id, *topic, as_one_line(cells[2]), as_one_line(cells[3])});
        return true;
    }
    return false;
}

void Contents::take_lines(std::string_view text) {
    for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
        take(text.substr(0, end));
    }
}

std::string lines_of_rows(const Archive& archive) {
    std::string text;
    for (const auto& [id, player] : archive.players.entries()) {
        text += row_of(player) + '\n';
    }
    for (const Fact& fact : archive.progress.facts()) {
        text += row_of(fact) + '\n';
    }
    for (const auto& [id, lines] : archive.games) {
        for (const GameRecord& game : lines) {
            text += row_of(game) + '\n';
        }
    }
    return text;
}

} // namespace ttt
