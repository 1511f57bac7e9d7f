// Draws two names, their score, and a bar of wins, draws and losses.
#include "shell/rivalries_view.hpp"

#include "text/match_words.hpp"
#include "ui/metrics.hpp"

namespace ttt {
namespace {

constexpr float tallest_row = 104;

void draw_rivalry(Canvas& canvas, const Rect& row, const Rivalry& rivalry) {
    const Palette& palette = canvas.palette();
    const Score& games = rivalry.games;
    // Not the marks' colours, since either may have played either.
    const Colour leading = games.wins > games.losses ? palette.good : palette.text;
    canvas.panel(row, corner::row, palette.tile.faded(0.6F));
    const auto [names, bar, notes] =
        stack(row.inset(space::near, space::hair),
              {{height::line, space::hair}, {space::tight, space::hair}, {type::body}});
    canvas.text(names.column(0, 3), name_or_seat(rivalry.names[0], 1),
                {.size = type::label, .colour = leading, .align = Align::left, .may_cut = true});
    canvas.text(names.column(1, 3),
                Message::plain(std::to_string(games.wins) + " – " + std::to_string(games.losses)),
                {type::button, palette.text});
    canvas.text(
        names.column(2, 3), name_or_seat(rivalry.names[1], 1),
        {.size = type::label, .colour = palette.text, .align = Align::right, .may_cut = true});

    Rect rest = bar;
    for (const auto& [count, colour] :
         {std::pair(games.wins, leading), std::pair(games.draws, palette.raised),
          std::pair(games.losses, palette.text)}) {
        canvas.box(
            rest.cut_left(bar.w * static_cast<float>(count) / static_cast<float>(games.games())),
            bar.h / 2, colour);
    }
    const Sentence tally = rivalry.matches.games() == 0
                               ? tr("Draws: {number}")
                               : tr("Draws: {number} · Matches: {wins}–{losses}");
    canvas.text(
        notes.column(0, 2), rivalry_text(rivalry),
        {.size = type::small, .colour = palette.soft_text, .align = Align::left, .may_cut = true});
    canvas.text(notes.column(1, 2),
                tally.with("number", games.draws)
                    .with("wins", rivalry.matches.wins)
                    .with("losses", rivalry.matches.losses),
                {type::small, palette.soft_text, Align::right});
}

} // namespace

void draw_rivalries(Canvas& canvas, const Rect& area, std::span<const Rivalry> rivalries) {
    const Rect list = Rect(area).cut_top(std::min(area.h, rivalries_on_a_page * tallest_row));
    for (std::size_t i = 0; i < std::min(rivalries.size(), rivalries_on_a_page); ++i) {
        draw_rivalry(canvas, list.row(i, rivalries_on_a_page, space::tight), rivalries[i]);
    }
}

} // namespace ttt
