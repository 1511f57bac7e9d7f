// Arranges a game for each shape of window, with the board as large as fits.
#include "scenes/play/game_page.hpp"

#include "board/flourishes.hpp"
#include "scenes/play/sides.hpp"
#include "shell/pictures.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"

namespace ttt {
namespace {

class GameArranger {
public:
    GameArranger(const GameView& game, const GamePage& parts)
        : game_(game), referee_(game.referee()), parts_(parts) {}

    View sides_either_side() {
        const View top = row({plate(first(), false).width(scaled(250)), title().grow(),
                              plate(second(), false).width(scaled(250))});
        const View words = column({parts_.note, score()}).gap(space::tight);
        const bool has_words =
            !referee_.is_over() && (parts_.note.exists() || !score_text(referee_).empty());
        const View card = on_plate(words).padding(space::near, space::near).when(has_words);
        const View ours = column(
            {scroll("words", column({card}).start()).grow(), figure(first(), 250).optional()});
        const View theirs = column({bubble().optional(), figure(second(), 330)}).end();
        for (const View side : {ours, theirs}) {
            fading(side).grow().width(scaled(200)).widest(340);
        }
        const View middle = row({ours, board(), theirs}).gap(board_gap + space::tight);
        return page(column({fading(top).widest(1500), middle.grow()}));
    }

    /// In a low window the prompts go beside the board too, which then has the whole height.
    View column_beside() {
        const bool is_broad = screen().size().x - screen().size().y >= scaled(400);
        const View status =
            is_broad ? column({plates(false), talk().grow()})
                     : column({plates(is_low()),
                               scroll("words", column({words(), rival().optional()})).grow()});
        const View side = column({status.grow(), parts_.prompts.when(is_low())});
        fading(side).grow().width(168 + scaled(112)).widest(is_low() ? 520 : 400);
        return framed_page(row({board(), side}).gap(board_gap).padding(0, 12),
                           fading(parts_.prompts).when(!is_low()));
    }

    /// Where the height allows, the rival stands behind the board.
    View upright() {
        const Vec2 size = screen().size();
        const bool is_tall = size.y - size.x >= scaled(380);
        const View above =
            is_tall ? column({plates(false), talk().grow()})
                    : scroll("words", column({words().grow(), plates(true)}).gap(space::hair));
        fading(above).grow().height(std::min(scaled(220), size.y / 4)).tallest(400);
        parts_.prompts.height(is_tall ? 84 : 0);
        return page(column({above, board()}));
    }

private:
    Mark first() const { return referee_.setup().letter; }
    Mark second() const { return other(first()); }

    View fading(View part) const { return part.arriving(parts_.presence); }

    View page(View body) const {
        return framed_page(body.gap(board_gap - space::hair).padding(0, space::tight + 2),
                           fading(parts_.prompts));
    }

    View title() {
        const std::optional<ClockTime> left = referee_.time_left();
        const View timer = left ? unseen(ViewRole::timer, time_left_text(*left)) : View();
        return column({headline(parts_.headline, is_wide() ? 38 : type::headline).raised(), timer})
            .gap(0);
    }

    View words() {
        return on_plate(column({title(), parts_.note, score()}))
            .gap(2)
            .padding(space::near, 8)
            .tallest(300)
            .when(!referee_.is_over());
    }

    View board() {
        const auto paint_clock = [&referee = referee_](Canvas& canvas, const Rect& square) {
            const double left = referee.time_left().value_or(ClockTime(0)) / referee.setup().clock;
            draw_clock(canvas, square, static_cast<float>(left), referee.position().turn());
        };
        const View frame = row({parts_.board.grow()}).square(least_board);
        return frame.paint(referee_.time_left() ? paint_clock : Painter());
    }

    View score() { return soft_text(score_text(referee_)); }

    View plate(Mark mark, bool shows_face) {
        return side_plate(game_, mark, parts_.lit == mark, shows_face);
    }

    View plates(bool show_faces) {
        const auto one = [&](Mark mark) {
            return plate(mark, show_faces).grow().measure(scaled(200));
        };
        return flow({one(first()), one(second())}).gap(8);
    }

    View figure(Mark mark, float height) {
        return side_figure(game_, mark).height(100).roomy(height);
    }

    /// Its last words wait for the result.
    View bubble(Tail tail = Tail::below) {
        return speech_bubble(game_, tail).when(!referee_.is_over());
    }

    View talk() {
        const View said = bubble(Tail::end);
        const View lines =
            column({row({said}).end().optional().when(said.exists()), words()}).end();
        return row(
            {scroll("words", lines).grow(), figure(second(), 0).width(is_upright() ? 170 : 140)});
    }

    View rival() {
        const View stands = figure(second(), 220);
        return column({bubble().when(!is_low()), stands}).when(stands.exists());
    }

    const GameView& game_;
    const Referee& referee_;
    const GamePage& parts_;
};

} // namespace

View game_page(const GameView& game, const GamePage& parts) {
    GameArranger arranger(game, parts);
    if (is_upright()) {
        return arranger.upright();
    }
    return is_wide() ? arranger.sides_either_side() : arranger.column_beside();
}

} // namespace ttt
