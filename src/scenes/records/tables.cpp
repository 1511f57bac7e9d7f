// Declares a row for each opponent, pair of people or game.
#include "scenes/records/tables.hpp"

#include "shell/page.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

constexpr Sentence between_two = tr("X against O");
constexpr Sentence by_link = tr("By link");
constexpr std::array columns{tr("Won"), tr("Drew"), tr("Lost"), tr("Streak"), tr("Best")};

/// Every row asks for the same widths, so that all wrap alike and the columns stay in line.
View table_row(Ui& ui, View name, const std::function<View(std::size_t)>& cell_at) {
    const View cells = ui.flow().gap(space::tight);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        cells.add(
            cell_at(i)
                .width(0, std::max(ui.width_of(columns[i], type::small), ui.scaled(space::far)))
                .grow());
    }
    return ui
        .flow({name.role(ViewRole::table_cell).width(0, ui.scaled(130) + 96).grow(0.7F),
               cells.grow()})
        .gap(2)
        .padding(space::tight, 2)
        .role(ViewRole::row);
}

View tally_row(Ui& ui, Sentence label, std::optional<Level> level, const Tally& tally) {
    const View name =
        ui.row({level ? face_picture(ui, {*level}).size(space::far, space::far) : View(),
                ui.text(label, type::note).align(Align::start).grow(),
                star_row(ui, tally.stars(), type::small).when(level.has_value())});
    const std::array figures{tally.score.wins, tally.score.draws, tally.score.losses, tally.streak,
                             tally.best_streak};
    const auto cell_at = [&](std::size_t i) {
        // Two people have no streaks.
        const bool applies = tally.score.games() > 0 && (level || i < 3);
        const Message figure = applies ? Message::plain(figures[i]) : Message::plain("–");
        return (applies && figures[i] > 0 ? ui.text(figure) : ui.note(figure, type::body))
            .role(ViewRole::table_cell);
    };
    return table_row(ui, name.gap(space::hair), cell_at)
        .surface({ui.palette().tile.faded(0.6F)})
        .height(42, height::tabs);
}

} // namespace

View tallies_table(Ui& ui, const RuleSetRecords& records) {
    const auto head_at = [&ui](std::size_t i) {
        return ui.note(columns[i], type::small).role(ViewRole::column_head);
    };
    const View table =
        ui.column({table_row(ui, ui.space(), head_at)}).gap(space::tight).align(Align::start);
    const auto add = [&](Sentence label, std::optional<Level> level, const Tally& tally,
                         bool is_always_listed) {
        table.add(tally.score.games() > 0 || is_always_listed ? tally_row(ui, label, level, tally)
                                                              : View());
    };
    const bool has_room = !ui.is_upright() && !ui.is_low();
    for (const Level level : every<Level>()) {
        add(names::levels[level], level, records.against[level], has_room);
    }
    add(between_two, {}, records.two_players, has_room);
    add(by_link, {}, records.by_link, false);
    return table.role(ViewRole::table).name(tr("Records"));
}

View rivalry_row(Ui& ui, const Rivalry& rivalry) {
    const Score& games = rivalry.games;
    const Palette& palette = ui.palette();
    // Not the marks' colours, since either may have played either.
    const Colour leading = games.wins > games.losses ? palette.good : palette.text;
    const View bar = ui.row().gap(0).height(space::tight);
    for (const auto& [count, colour] :
         {std::pair(games.wins, leading), std::pair(games.draws, palette.raised),
          std::pair(games.losses, palette.text)}) {
        bar.add(ui.space()
                    .grow(static_cast<float>(count) / static_cast<float>(games.games()))
                    .surface({colour})
                    .when(count > 0));
    }
    const Sentence tally = rivalry.matches.games() == 0
                               ? tr("Draws: {number}")
                               : tr("Draws: {number} · Matches: {wins}–{losses}");
    const auto name = [&](std::size_t side) {
        return ui.text(name_or_seat(rivalry.names.at(side), 1), type::label).grow();
    };
    return ui
        .column({
            ui.row({name(0).colour(leading).align(Align::start),
                    ui.text(Message::plain(std::to_string(games.wins) + " – " +
                                           std::to_string(games.losses)),
                            type::button),
                    name(1).align(Align::end)}),
            bar,
            ui.flow({ui.note(rivalry_text(rivalry), type::small).align(Align::start).grow(),
                     ui.note(tally.with("number", games.draws)
                                 .with("wins", rivalry.matches.wins)
                                 .with("losses", rivalry.matches.losses),
                             type::small)})
                .align(Align::start),
        })
        .gap(space::hair)
        .padding(space::near, 10)
        .surface({palette.tile.faded(0.6F)});
}

View game_row(Ui& ui, Id id, const GameRecord& record, bool names_rules, Act press) {
    const View words = ui.column({
        ui.text(summary_text(record), type::note).align(Align::start),
        ui.flow({ui.note(moment_text(record.started_at), type::small).align(Align::start).grow(),
                 ui.note(names::rule_sets[record.setup().rules], type::small).when(names_rules)})
            .align(Align::start)
            .gap(2),
    });
    return ui
        .key(id, ui.row({thumbnail(ui, record.game.position()), words.gap(0).grow()}).gap(10),
             std::move(press))
        .padding(10, space::tight);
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
    add(between_two, records.two_players);
    add(by_link, records.by_link);
    return words;
}

} // namespace ttt
