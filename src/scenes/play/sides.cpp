// Declares each side's plate, figure and words.
#include "scenes/play/sides.hpp"

#include "shell/pictures.hpp"
#include "text/match_words.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

View presence(const GameView& game, Mark mark) {
    const Visit* const visit = game.visit();
    const std::optional<bool> is_here =
        visit == nullptr || mark == visit->seat() ? std::nullopt : visit->is_present(mark);
    if (!is_here) {
        return {};
    }
    const View dot = blank().size(12).surface(
        *is_here ? Surface{colours().good, 6} : Surface{transparent, 6, colours().soft_text});
    // TRANSLATORS: Under a friend's name: whether they have the game open.
    const Sentence words = *is_here ? tr_as("a friend", "Here") : tr_as("a friend", "Away");
    return row({dot, soft_text(words, type::small)}).gap(space::tight).start();
}

View bubble_with(Wording words, float size) {
    return on_card(text(words, size).colour(bubble_ink), bubble_colour).hug();
}

} // namespace

View emote_bubble(const GameView& game, Mark mark) {
    const std::optional<Emote> emote =
        game.visit() == nullptr ? std::nullopt : game.visit()->emote_of(mark);
    return emote ? bubble_with(emote_words[*emote], type::note).padding(12, space::tight) : View();
}

View side_plate(const GameView& game, Mark mark, bool is_lit, bool shows_face) {
    const Referee& referee = game.referee();
    const bool is_first = mark == referee.setup().letter;
    const std::optional<Face> face = shows_face ? game.face_of(mark, screen().now()) : std::nullopt;
    const std::optional<Level> level = is_first ? std::nullopt : referee.setup().level();
    // With no bubble to say it in, what a rival says takes the place of their level.
    const Sentence line = shows_face && !referee.is_over() ? game.rival_line() : Sentence{};
    const View under_name =
        level ? soft_text(line.empty() ? names::levels[*level] : line, type::small)
              : presence(game, mark);
    // As it was before this game, so that it does not give the end away.
    const Score score = referee.score_before();
    const int wins = is_first ? score.wins : score.losses;
    const View content = row({
        mark_picture(mark).size(46),
        face ? face_picture(*face).size(46) : View(),
        text_lines({text(seat_text(referee.setup(), mark), type::body),
                    under_name.optional(level.has_value())}),
        emote_bubble(game, mark),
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
    return bubble_with(game.rival_line(), is_cramped() ? type::small : type::body)
        .padding(space::near, is_cramped() ? space::tight : 12)
        .paint([tail](Canvas& canvas, const Rect& bubble) { draw_tail(canvas, bubble, tail); });
}

} // namespace ttt
