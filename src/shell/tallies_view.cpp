// Draws a row of figures for each opponent, in as many columns as fit.
#include "shell/tallies_view.hpp"

#include "shell/face.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr Sentence between_two = tr("X against O");
constexpr Sentence by_link = tr("By link");
constexpr std::array columns{tr("Won"), tr("Drew"), tr("Lost"), tr("Streak"), tr("Best")};
/// Two people have no streaks.
constexpr std::size_t result_columns = 3;

float name_width(const Rect& table) {
    constexpr float least = 186;
    return std::max(table.w * 0.4F, least);
}

struct Columns {
    std::size_t count;
    float type_size;
};

/// Where the heads are too long for the room, the last columns give way.
Columns columns_in(const Canvas& canvas, const Rect& heads) {
    for (std::size_t count = columns.size();; --count) {
        float widest = 0;
        for (const Sentence head : std::span(columns).first(count)) {
            widest = std::max(widest, canvas.width_of(head, 1));
        }
        const float size = std::floor((heads.w / static_cast<float>(count) - 2) / widest);
        if (size >= type::least || count == result_columns) {
            return {count, std::clamp(size, type::least, type::small)};
        }
    }
}

void draw_tally(Canvas& canvas, Rect row, std::size_t count, Sentence label,
                std::optional<Level> level, const Tally& tally) {
    const Palette& palette = canvas.palette();
    canvas.panel(row, corner::row, palette.tile.faded(0.6F));
    Rect name = row.cut_left(name_width(row)).inset(space::tight, 0);
    if (level) {
        const Rect face = name.cut_left(std::min(name.h, name.w / 6));
        draw_face(canvas, face.square(), {*level});
        draw_stars(canvas, name.cut_right(name.w * 0.27F), tally.stars(), most_stars);
    }
    name.cut_left(space::hair);
    name.cut_right(space::hair);
    canvas.text(name, label, {type::note, palette.text, Align::left});
    if (tally.score.games() == 0) {
        canvas.text(row, tr("Not played yet"), {type::small, palette.soft_text});
        return;
    }
    const std::array figures{tally.score.wins, tally.score.draws, tally.score.losses, tally.streak,
                             tally.best_streak};
    for (std::size_t i = 0; i < (level ? count : result_columns); ++i) {
        canvas.text(row.column(i, count).inset(2, 0), Message::plain(figures[i]),
                    {type::body, figures[i] > 0 ? palette.text : palette.soft_text});
    }
}

} // namespace

void draw_tallies(Canvas& canvas, Rect table, const RuleSetRecords& records, float gap) {
    Rect heads = table.cut_top(height::line);
    heads.cut_left(name_width(table));
    const auto [count, size] = columns_in(canvas, heads);
    for (std::size_t i = 0; i < count; ++i) {
        canvas.text(heads.column(i, count), columns.at(i),
                    {canvas.exactly(size), canvas.palette().soft_text});
    }
    const bool has_room = table.h >= (enum_count<Level> + 1) * height::small_button;
    const auto is_listed = [has_room](const Tally& tally) {
        return has_room || tally.score.games() > 0;
    };
    const bool has_links = records.by_link.score.games() > 0;
    const auto listed = std::ranges::count_if(records.against.values, is_listed) +
                        (is_listed(records.two_players) ? 1 : 0) + (has_links ? 1 : 0);
    const auto rows = static_cast<std::size_t>(
        std::max(static_cast<float>(listed), table.h / (height::button + gap)));
    std::size_t row = 0;
    for (const Level level : every<Level>()) {
        if (is_listed(records.against[level])) {
            draw_tally(canvas, table.row(row++, rows, gap), count, names::levels[level], level,
                       records.against[level]);
        }
    }
    if (is_listed(records.two_players)) {
        draw_tally(canvas, table.row(row++, rows, gap), count, between_two, std::nullopt,
                   records.two_players);
    }
    if (has_links) {
        draw_tally(canvas, table.row(row, rows, gap), count, by_link, std::nullopt,
                   records.by_link);
    }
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
