// The sentences about standings and dangers.
#include "text/match_words.hpp"

#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace ttt {
namespace {

Message lead_text(Sentence sentence, const std::string& leader, const Score& score) {
    return sentence.with("name", leader)
        .with("more", std::max(score.wins, score.losses))
        .with("fewer", std::min(score.wins, score.losses));
}

// TRANSLATORS: {name} is a person's name or letter, and may be of any gender.
constexpr Sentence leads = tr("{name} leads {more}–{fewer}");
constexpr Sentence tied = tr("Level at {more}–{fewer}");

} // namespace

std::string person_text(const Setup& setup, Mark mark) {
    const std::string_view name =
        setup.is_between_two() || setup.is_in_room ? setup.name(mark) : "";
    return std::string(name.empty() ? letter_of(mark) : name);
}

Message name_or_seat(const std::string& name, int seat) {
    return name.empty() ? tr("Player {number}").with("number", seat) : Message::plain(name);
}

Message player_text(PlayerId id, const std::vector<Player>& listed) {
    const auto found = std::ranges::find(listed, id, &Player::id);
    return name_or_seat(found == listed.end() ? "" : found->name,
                        static_cast<int>(found - listed.begin()) + 1);
}

Message seat_text(const Setup& setup, Mark mark) {
    if (setup.is_between_two()) {
        return name_or_seat(setup.person(mark)->name, mark == setup.letter ? 1 : 2);
    }
    if (mark == setup.letter) {
        return tr("You");
    }
    if (const std::optional<Level> level = setup.level()) {
        return names::rivals[*level];
    }
    return setup.name(mark).empty() ? tr("Friend") : Message::plain(setup.name(mark));
}

Passage score_text(const Referee& referee) {
    if (!referee.scenario().counts) {
        return referee.scenario().wording.caption;
    }
    const int draws = referee.score().draws;
    Passage note;
    if (const std::optional<Message> game = match_progress_text(referee)) {
        note.add(*game);
    } else if (referee.setup().is_by_code() && draws == 0) {
        note.add(tr("By link"));
    }
    if (draws > 0) {
        if (!note.empty()) {
            note.add(Message::plain("·"));
        }
        note.add(tr("Draws: {number}").with("number", draws));
    }
    return note;
}

Sentence again_text(const Referee& referee) {
    const Series series = referee.series();
    if ((series.setup.is_by_link() && !series.best_of) || series.match_outcome()) {
        return tr("Rematch");
    }
    return series.best_of ? tr("Next game") : referee.scenario().wording.again;
}

Message toss_text(const Setup& setup, Mark first) {
    if (first == setup.lone_player()) {
        return tr("Coin toss: you go first.");
    }
    // TRANSLATORS: {name} is a rival, or a person's name or letter.
    constexpr Sentence other_side = tr("Coin toss: {name} goes first.");
    const std::optional<Level> level = setup.level();
    return level ? other_side.with("name", names::rivals[*level])
                 : other_side.with("name", person_text(setup, first));
}

Message time_left_text(ClockTime left) {
    return tr_plural("{count} second left.", "{count} seconds left.")
        .with("count", std::chrono::ceil<std::chrono::seconds>(left).count());
}

std::optional<Message> early_end_text(const Referee& referee) {
    const std::optional<Result> result = referee.result();
    const std::optional<Mark> winner = referee.winner();
    if (!result || referee.position().outcome()) {
        return std::nullopt;
    }
    if (!winner) {
        return tr("A draw was agreed.");
    }
    return (result->ending == Ending::time ? tr("{name} ran out of time.") : tr("{name} resigned"))
        .with("name", person_text(referee.setup(), other(*winner)));
}

std::optional<Message> match_progress_text(const Referee& referee) {
    const Series series = referee.series();
    if (!series.best_of) {
        return std::nullopt;
    }
    return tr("Game {number} of {total}")
        .with("number", series.score.games() + (referee.is_over() ? 0 : 1))
        .with("total", *series.best_of);
}

Message standing_text(const Series& series) {
    const Score& score = series.score;
    const Mark first = series.setup.letter;
    const std::string leader =
        person_text(series.setup, score.wins > score.losses ? first : other(first));
    if (series.match_outcome()) {
        return lead_text(score.wins == score.losses ? tr("The match is drawn {more}–{fewer}")
                                                    : tr("{name} wins the match {more}–{fewer}!"),
                         leader, score);
    }
    return lead_text(score.wins == score.losses ? tied : leads, leader, score);
}

Message rivalry_text(const Rivalry& rivalry) {
    return lead_text(rivalry.games.wins == rivalry.games.losses ? tied : leads,
                     to_text(name_or_seat(rivalry.names[0], 1)), rivalry.games);
}

std::optional<Message> dangers_text(const Position& position, const Dangers& dangers,
                                    const Voice& voice) {
    const bool is_nested = position.is_nested();
    const MoveList& places = dangers.traps.empty() && !is_nested ? dangers.threats : dangers.traps;
    if (places.empty()) {
        return std::nullopt;
    }
    const bool names_cells = voice.keypad && places.size() <= Cell::count;
    // TRANSLATORS: A helper's warnings. {any} is a list of cells, such as "2, 4 or 6".
    Sentence sentence = names_cells ? tr("Careful: {them} could win at {any}.")
                                    : tr("Careful: {them} could win on a red cell.");
    if (is_nested) {
        sentence = names_cells ? tr("Careful: playing {any} gives away a board.")
                               : tr("Careful: the cells with a red sign give away a board.");
    } else if (!dangers.traps.empty()) {
        sentence = names_cells ? tr("Careful: playing {any} makes a line.")
                               : tr("Careful: the cells with a red sign make a line.");
    }
    return sentence.with("them", letter_of(other(position.turn())))
        .with("any", names_cells ? Callouts(position, voice, places[0]).any_of(places) : "");
}

} // namespace ttt
