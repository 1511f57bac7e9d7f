// Arranges a result for each shape of window.
#include "scenes/play/game_page.hpp"
#include "scenes/play/sides.hpp"
#include "shell/pictures.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"

namespace ttt {
namespace {

View standing(const GameView& game) {
    const Referee& referee = game.referee();
    const Setup& setup = referee.setup();
    const Score score = referee.score();
    const auto side = [&](Mark mark) {
        return text(seat_text(setup, mark)).colour(colour_of(mark, colours()));
    };
    const View figures =
        text(Message::plain(std::to_string(score.wins) + " : " + std::to_string(score.losses)),
             type::button);
    const Mark second = other(setup.letter);
    const View line = flow({emote_bubble(game, setup.letter), side(setup.letter), figures,
                            side(second), emote_bubble(game, second)})
                          .gap(space::near);
    return column({line.when(referee.scenario().counts), soft_text(score_text(referee))}).gap(0);
}

/// The rival or, between two people, the winner.
Mark on_stage(const GameView& game) {
    const Referee& referee = game.referee();
    const Mark second = other(referee.setup().letter);
    return referee.setup().level() ? second : game.victor().value_or(second);
}

} // namespace

View result_page(const GameView& game, const ResultPage& parts) {
    const View figure = side_figure(game, on_stage(game)).height(90);
    const View board = row({parts.board.grow()}).square(least_board);
    const auto fading = [&](View part) { return part.arriving(parts.presence); };
    if (is_upright()) {
        const View said = speech_bubble(game, Tail::end);
        const bool has_figure = figure.exists() && screen().size().x >= scaled(460);
        // What a friend does and says matters more.
        parts.prize.optional(game.visit() != nullptr);
        const View words =
            column({parts.prize.roomy(figure.exists() ? 84 : 120), parts.note, standing(game),
                    row({said}).end().optional().when(said.exists() && has_figure)});
        const View both = row({words.gap(space::hair).grow(), figure.width(150).when(has_figure)});
        const View above = scroll("words", column({parts.headline, both.grow()}).gap(space::hair));
        fading(above).grow().height(std::min(scaled(200), screen().size().y / 5)).tallest(400);
        return framed_page(column({above, board}).gap(board_gap - space::hair).padding(0, 10),
                           fading(column({parts.first_choices, parts.other_choices})));
    }
    // With no prize to show, the rival has the room.
    const float size = parts.prize.exists() ? 190 : 290;
    parts.prize.roomy(figure.exists() ? 140 : 230);
    const View beside = column({speech_bubble(game, Tail::start), standing(game).when(is_wide())});
    beside.measure(scaled(150)).grow().widest(300);
    const View rival =
        row({figure.roomy(size).width(110).measure(size / figure_tallness).optional(), beside});
    const View words = column({parts.headline, parts.prize, parts.note,
                               standing(game).when(!is_wide()), rival.optional()})
                           .gap(is_low() ? space::hair : 10);
    const View panel = column(
        {scroll("words", words).grow(), parts.first_choices, parts.other_choices.when(is_low())});
    fading(panel).grow().width(168 + scaled(112)).widest(width::column);
    if (!is_wide()) {
        return framed_page(row({board, panel}).gap(board_gap).padding(0, 12),
                           fading(parts.other_choices).when(!is_low()));
    }
    // The room that the plates had stays free, so that the board keeps its size as it slides.
    const float free = (scaled(58) + board_gap + 12) / 2;
    return framed_page(row({board, panel}).gap(space::far + space::near).padding(0, free),
                       fading(parts.other_choices));
}

} // namespace ttt
