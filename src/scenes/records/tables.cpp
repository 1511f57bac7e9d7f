// Declares a row for each opponent, pair of people or game, and the cards above them.
#include "scenes/records/tables.hpp"

#include "art/prizes.hpp"
#include "art/rating_graph.hpp"
#include "shell/pictures.hpp"
#include "text/match_words.hpp"
#include "text/names.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

constexpr std::array columns{tr("Won"), tr("Drew"), tr("Lost"), tr("Streak"), tr("Best")};

using Cells = std::array<View, columns.size()>;

View row_of(View name, const Cells& cells, bool is_head) {
    std::array<float, columns.size()> widths{};
    std::ranges::transform(columns, widths.begin(), [](Sentence head) {
        return std::max(width_of(head, type::small), scaled(space::far));
    });
    return table_row(name, scaled(130) + 96, cells, widths, is_head);
}

View tally_row(Sentence label, std::optional<Level> level, const Tally& tally) {
    const View name = row({level ? face_picture({*level}).size(space::far) : View(),
                           text(label, type::note).start().grow(),
                           star_row(tally.stars(), type::small).when(level.has_value())});
    const std::array figures{tally.score.wins, tally.score.draws, tally.score.losses, tally.streak,
                             tally.best_streak};
    Cells cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        // Two people have no streaks.
        const bool applies = level || i < 3;
        const Message figure = applies ? Message::plain(figures[i]) : Message::plain("–");
        cells[i] = applies && figures[i] > 0 ? text(figure) : soft_text(figure, type::body);
    }
    return row_of(name.gap(space::hair), cells, false)
        .surface({colours().tile.faded(0.6F)})
        .roomy(height::tabs);
}

} // namespace

View tallies_table(const RuleSetRecords& records) {
    Cells heads;
    std::ranges::transform(columns, heads.begin(),
                           [](Sentence head) { return soft_text(head, type::small); });
    const View table = column({row_of(blank(), heads, true)}).gap(space::tight).start();
    const auto add = [&](Sentence label, std::optional<Level> level, const Tally& tally) {
        table.add(tally_row(label, level, tally).when(tally.score.games() > 0));
    };
    for (const Level level : every<Level>()) {
        add(names::levels[level], level, records.against[level]);
    }
    add(between_two_text, {}, records.two_players);
    add(by_link_text, {}, records.by_link);
    return table.role(ViewRole::table).name(tr("Records"));
}

View rating_card(const Rating& rating, Act play) {
    const Colour fill = colours().tile.faded(0.6F);
    if (rating.history().empty()) {
        return on_card(column({soft_text(tr("Finish a game against a rival without help, and you "
                                            "get a rating."),
                                         type::small)}),
                       fill);
    }
    const Level rival = rating.even_match();
    const View figure = text_lines({
        text(tr("Rating {number}").with("number", rating.history().back()), type::button),
        soft_text(rating.is_provisional() ? tr("A first guess") : Sentence{}, type::small),
    });
    const View label =
        text(tr("Even match: {name}").with("name", names::rivals[rival]), type::note);
    const View match =
        button("even-match", row({face_picture({rival}).size(36), label}).gap(8), std::move(play));
    const View graph = drawing(
        [&rating](Canvas& canvas, const Rect& area) { draw_ratings(canvas, area, rating); });
    return on_card(
        column({flow({figure, match.padding(12, 2).roomy(0)}), graph.height(96).roomy(130)})
            .gap(space::hair),
        fill);
}

View trophy_shelf(const RuleSetRecords& records) {
    const View shelf = grid(enum_count<Level>).gap(0);
    int count = 0;
    for (const Level level : every<Level>()) {
        const auto won = [level](Canvas& canvas, const Rect& area) {
            draw_trophy(canvas, area, level);
        };
        const bool is_won = records.against[level].has_trophy();
        shelf.add(
            drawing(is_won ? Painter(won) : draw_missing_trophy).height(height::tabs).roomy(84));
        count += is_won ? 1 : 0;
    }
    const Message caption = count == 0 ? tr("Three stars from a rival earn their trophy.")
                                       : tr("Trophies: {number} of {total}")
                                             .with("number", count)
                                             .with("total", enum_count<Level>);
    return on_card(column({shelf, soft_text(caption, type::small)}).gap(0),
                   colours().tile.faded(0.6F));
}

View rivalry_row(const Rivalry& rivalry) {
    const auto& [names, games, matches] = rivalry;
    // Not the marks' colours, since either may have played either.
    const Colour leading = games.wins > games.losses ? colours().good : colours().text;
    const auto share = [total = games.games()](int count, Colour colour) {
        return blank()
            .grow(static_cast<float>(count) / static_cast<float>(total))
            .surface({colour});
    };
    const View bar = row({share(games.wins, leading), share(games.draws, colours().raised),
                          share(games.losses, colours().text)});
    const Message score =
        Message::plain(std::to_string(games.wins) + " – " + std::to_string(games.losses));
    const View sides =
        row({text(name_or_seat(names[0], 1), type::label).colour(leading).start().grow(),
             text(score, type::button), text(name_or_seat(names[1], 1), type::label).end().grow()});
    const Sentence tally = matches.games() == 0 ? tr("Draws: {number}")
                                                : tr("Draws: {number} · Matches: {wins}–{losses}");
    const Message figures =
        tally.with("number", games.draws).with("wins", matches.wins).with("losses", matches.losses);
    const View notes = flow({soft_text(rivalry_text(rivalry), type::small).start().grow(),
                             soft_text(figures, type::small)});
    return on_card(column({sides, bar.gap(0).height(space::tight), notes}).gap(space::hair),
                   colours().tile.faded(0.6F));
}

View game_row(Id id, const GameRecord& record, bool names_rules, Act press) {
    const View date = soft_text(moment_text(record.started_at), type::small).start().grow();
    const View rules =
        soft_text(names::rule_sets[record.setup().rules], type::small).when(names_rules);
    const View words = text_lines({text(summary_text(record), type::note), flow({date, rules})});
    return button(id, row({thumbnail(record.game.position()), words}), std::move(press));
}

} // namespace ttt
