// Declares each side's plate, figure and words.
#include "scenes/play/sides.hpp"

#include "shell/pictures.hpp"
#include "text/match_words.hpp"

namespace ttt {

View side_plate(const GameView& game, Mark mark, bool is_lit, bool shows_face) {
    const Referee& referee = game.referee();
    const bool is_first = mark == referee.setup().letter;
    const std::optional<Face> face = shows_face ? game.face_of(mark, screen().now()) : std::nullopt;
    const std::optional<Level> level = is_first ? std::nullopt : referee.setup().level();
    // With no bubble to say it in, what a rival says takes the place of their level.
    const Sentence line = shows_face && !referee.is_over() ? game.rival_line() : Sentence{};
    const View under_name =
        level ? soft_text(line.empty() ? names::levels[*level] : line, type::small) : View();
    // As it was before this game, so that it does not give the end away.
    const Score score = referee.score_before();
    const int wins = is_first ? score.wins : score.losses;
    const View content = row({
        mark_picture(mark).size(46),
        face ? face_picture(*face).size(46) : View(),
        text_lines({text(seat_text(referee.setup(), mark), type::body), under_name.optional()}),
        text(Message::plain(wins), type::headline)
            .width(space::far)
            .when(referee.scenario().counts),
    });
    Surface& plate = on_plate(content).node().surface;
    plate.ring = colour_of(mark, colours()).faded(is_lit ? 1 : 0);
    plate.ring_width = 3.5F;
    return content.gap(space::tight)
        .padding(8, 2)
        .reserve(is_low() ? 0 : 58)
        .tallest(88)
        .role(ViewRole::group)
        .name(Message::plain(letter_of(mark)));
}

View side_figure(const GameView& game, Mark mark) {
    const std::optional<Face> face = game.face_of(mark, screen().now());
    return face ? figure_picture(*face, mark) : View();
}

View speech_bubble(const GameView& game, Tail tail) {
    const View words = text(game.rival_line(), is_cramped() ? type::small : type::body);
    return on_card(words.colour(bubble_ink), bubble_colour)
        .padding(space::near, is_cramped() ? space::tight : 12)
        .hug()
        .paint([tail](Canvas& canvas, const Rect& bubble) { draw_tail(canvas, bubble, tail); });
}

} // namespace ttt
