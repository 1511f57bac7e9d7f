// Draws a saved game's board, a rival's face or a player's name on a button.
#include "shell/menu_buttons.hpp"

#include "board/game_row.hpp"
#include "shell/face.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

Message continue_label(const GameRecord& saved) {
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

} // namespace

void draw_continue_button(Canvas& canvas, const Rect& rect, const GameRecord& saved,
                          Control control) {
    draw_button(canvas, rect,
                {continue_label(saved), control, rect.h - space::tight, saved.setup().is_by_link()},
                type::label);
    draw_thumbnail(canvas, Rect{rect.x + 2, rect.y, rect.h, rect.h}.inset(space::tight + 2),
                   saved.game.position());
}

void draw_rival_button(Canvas& canvas, const Rect& rect, Level level, Control control) {
    const bool is_focused = canvas.focus().control() == control;
    const Colour ink = draw_key(canvas, rect, control);
    Rect rest = rect.inset(space::near, space::tight);
    draw_face(canvas, rest.cut_left(rest.h), {level, is_focused ? Mood::glad : Mood::calm});
    canvas.image(rest.cut_right(height::small_button).at_most(space::far, space::far),
                 {Sprite::play}, ink);
    rest.cut_left(space::near);
    const auto [label, rival] = stack(rest, {{space::far}, {height::line}});
    canvas.text(label, tr("Play the computer"), {height::line, ink, Align::left});
    canvas.text(rival,
                tr("{name} · {level}")
                    .with("name", names::rivals[level])
                    .with("level", names::levels[level]),
                {type::note, is_focused ? ink : canvas.palette().soft_text, Align::left});
}

void draw_player_button(Canvas& canvas, const Rect& rect, const Message& name, Control control) {
    const Colour ink = draw_key(canvas, rect, control);
    Rect rest = rect.inset(space::near, space::tight);
    canvas.image(rest.cut_left(height::line).square(), {Sprite::people}, ink);
    canvas.text(rest.inset(space::hair, 0), name,
                {.size = type::note, .colour = ink, .may_cut = true});
}

} // namespace ttt
