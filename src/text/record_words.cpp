// Summaries of games, and dates in the order and words of the current language.
#include "text/record_words.hpp"

#include "text/match_words.hpp"
#include "text/names.hpp"

namespace ttt {
namespace {

constexpr std::array months{tr("January"),   tr("February"), tr("March"),    tr("April"),
                            tr("May"),       tr("June"),     tr("July"),     tr("August"),
                            tr("September"), tr("October"),  tr("November"), tr("December")};
// TRANSLATORS: Short names of the months, as they stand after a day.
constexpr std::array months_after_day{
    tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr_as("after a day", "May"),
    tr("Jun"), tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"),
    tr("Nov"), tr("Dec")};

std::string two_digits(int number) {
    return std::to_string(100 + number).substr(1);
}

Message dated(Sentence sentence, Date date, std::span<const Sentence> month_names) {
    const std::tm local = local_time(date);
    return sentence.with("year", year_of(local))
        .with("month", month_names[static_cast<std::size_t>(local.tm_mon)])
        .with("day", local.tm_mday)
        .with("hour", two_digits(local.tm_hour))
        .with("minute", two_digits(local.tm_min));
}

Sentence against_name(const GameRecord& record) {
    // TRANSLATORS: {name} is a rival, such as Misty, or a friend.
    if (!record.result) {
        return tr("Unfinished: {name}");
    }
    if (record.winner() == record.setup().letter) {
        return record.assisted ? tr("Beat {name} with help") : tr("Beat {name}");
    }
    if (record.result->ending == Ending::resignation) {
        return tr("Resigned to {name}");
    }
    return record.winner() ? tr("Lost to {name}") : tr("Drew with {name}");
}

Sentence with_named_friend(const GameRecord& record) {
    if (record.result) {
        return against_name(record);
    }
    // TRANSLATORS: {name} is a friend's, who may be of any gender.
    return record.awaits_friend() ? tr("{name}: waiting for an answer") : tr("{name}: your turn");
}

Sentence by_link(const GameRecord& record) {
    if (!record.result) {
        return record.awaits_friend() ? tr("By link: waiting for your friend")
                                      : tr("By link: your turn");
    }
    if (!record.winner()) {
        return tr("By link: a draw");
    }
    return record.winner() == record.setup().letter ? tr("By link: you won")
                                                    : tr("By link: you lost");
}

Sentence between_names(const GameRecord& record) {
    // TRANSLATORS: {winner} and {loser} are two people's names, also where nobody has won.
    if (!record.result) {
        return tr("Unfinished: {winner} and {loser}");
    }
    if (!record.winner()) {
        return tr("{winner} drew with {loser}");
    }
    return record.assisted ? tr("{winner} beat {loser} with help") : tr("{winner} beat {loser}");
}

Sentence between_two(const GameRecord& record) {
    const Setup& setup = record.setup();
    if (!setup.player.name.empty() || !std::get<Person>(setup.opponent).name.empty()) {
        return between_names(record);
    }
    if (!record.result) {
        return tr("Unfinished: two players");
    }
    if (!record.winner()) {
        return tr("Two players: a draw");
    }
    if (record.result->ending == Ending::resignation) {
        return tr("Two players: {loser} resigned");
    }
    return record.assisted ? tr("{winner} won with help") : tr("Two players: {winner} won");
}

} // namespace

Message summary_text(const GameRecord& record) {
    if (const std::optional<Level> level = record.setup().level()) {
        return against_name(record).with("name", names::rivals[*level]);
    }
    if (record.setup().is_in_room && record.status == GameStatus::abandoned) {
        return tr("Unfinished: the room has closed");
    }
    if (record.setup().is_by_link()) {
        const std::string_view name = record.setup().name(other(record.setup().letter));
        return name.empty() ? by_link(record) : with_named_friend(record).with("name", name);
    }
    const Mark winner = record.winner().value_or(Mark::x);
    return between_two(record)
        .with("winner", person_text(record.setup(), winner))
        .with("loser", person_text(record.setup(), other(winner)));
}

Message continue_text(const GameRecord& saved) {
    const Setup& setup = saved.setup();
    const std::optional<Level> level = setup.level();
    if (saved.holds_score()) {
        return tr("Next game: {rules}, {wins}–{losses}")
            .with("rules", names::rule_sets[setup.rules])
            .with("wins", saved.series.score.wins)
            .with("losses", saved.series.score.losses);
    }
    if (const std::string_view name = setup.name(other(setup.letter));
        setup.is_by_link() && !name.empty()) {
        return (saved.awaits_friend() ? tr("{name}: waiting for an answer")
                                      : tr("{name}: your turn"))
            .with("name", name);
    }
    Sentence label = level ? tr("Continue: {rules}, {name}") : tr("Continue: {rules}, two players");
    if (setup.is_by_link()) {
        label = saved.awaits_friend() ? tr("Waiting for a friend: {rules}")
                                      : tr("Continue: {rules}, by link");
    } else if (saved.series.best_of) {
        label = tr("Continue the match: {rules}");
    }
    return label.with("rules", names::rule_sets[setup.rules])
        .with("name", level ? names::rivals[*level] : Sentence{});
}

Passage about_game_text(const GameRecord& record) {
    Passage about = summary_text(record);
    about.add(Message::plain("·"));
    about.add(moment_text(record.started_at));
    return about;
}

Message month_text(Date date) {
    return dated(tr("{month} {year}"), date, months);
}

Message day_text(Date date) {
    return dated(tr("{day} {month} {year}"), date, months_after_day);
}

Message moment_text(Date date) {
    return dated(tr("{day} {month} {year}, {hour}:{minute}"), date, months_after_day);
}

std::vector<Message> tallies_in_words(const RuleSetRecords& records) {
    std::vector<Message> words;
    const auto add = [&words](Sentence name, const Tally& tally) {
        if (tally.score.games() > 0) {
            // TRANSLATORS: Spoken: one row of the records. {name} is a level, such as Easy.
            words.push_back(tr("{name}. Won: {wins}, drew: {draws}, lost: {losses}.")
                                .with("name", name)
                                .with("wins", tally.score.wins)
                                .with("draws", tally.score.draws)
                                .with("losses", tally.score.losses));
        }
    };
    for (const Level level : every<Level>()) {
        const Tally& tally = records.against[level];
        add(names::levels[level], tally);
        if (tally.stars() > 0) {
            words.push_back(tr("Stars: {number}.").with("number", tally.stars()));
        }
    }
    add(between_two_text, records.two_players);
    add(by_link_text, records.by_link);
    return words;
}

} // namespace ttt
