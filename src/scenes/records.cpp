#include "board/board_geometry.hpp"
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

enum class Id : std::uint8_t { rule_set, game, clear };

constexpr std::array columns{tr("Won"), tr("Drew"), tr("Lost"), tr("Streak"), tr("Best")};
constexpr std::array honours{Sentence{}, tr("Held with help"), tr("Beaten with help"), tr("Held"),
                             tr("Beaten")};

Message summary_of(const MatchState& game) {
    const std::optional<Mark> winner = game.game.position().winner();
    if (!game.setup.computer) {
        const Sentence won =
            game.assisted ? tr("{mark} won with help") : tr("Two players: {mark} won");
        return winner ? won.with("mark", letter_of(*winner)) : Message(tr("Two players: a draw"));
    }
    const Sentence won = game.assisted ? tr("Beat {level} with help") : tr("Beat {level}");
    const Sentence sentence = !winner                       ? tr("Drew with {level}")
                              : winner == game.setup.letter ? won
                                                            : tr("Lost to {level}");
    return sentence.with("level", names::levels[*game.setup.computer]);
}

/// The final board in miniature; for Ultimate, who won each small board.
void draw_thumbnail(Canvas& canvas, const Rect& square, const Position& position) {
    canvas.box(square, square.w * 0.16F, canvas.palette().backdrop);
    for (const Cell cell : all_cells) {
        const std::optional<Mark> mark =
            position.is_nested() ? winner_of(position.board_outcome(cell).value_or(Outcome::draw))
                                 : position.mark_at(Move(cell));
        if (mark) {
            draw_mark(canvas, BoardGeometry{square.inset(2)}.key(cell), *mark);
        }
    }
}

void draw_game(Canvas& canvas, Rect row, const MatchState& game, Control control) {
    const Colour ink = draw_key(canvas, row, control);
    row.cut_left(4);
    draw_thumbnail(canvas, row.cut_left(row.h).inset(row.h * 0.09F), game.game.position());
    canvas.text(row.at_most(row.w - 14, 36), summary_of(game), {type::note, ink, Align::left});
}

float name_width(const Rect& table) {
    return std::max(table.w * 0.32F, 176.0F);
}

void draw_tally(Canvas& canvas, Rect row, Sentence name, const Tally& tally, bool streaks) {
    const Palette& palette = canvas.palette();
    canvas.panel(row, 14, palette.tile.faded(0.6F));
    Rect names = row.cut_left(name_width(row)).moved({14, 0});
    names = names.at_most(names.w, tally.honour == Honour::none ? 26 : 47);
    canvas.text(names.cut_top(26), name, {type::body, palette.text, Align::left});
    canvas.text(names, honours[index_of(tally.honour)], {type::small, palette.good, Align::left});
    const std::array figures{tally.score.wins, tally.score.draws, tally.score.losses, tally.streak,
                             tally.best_streak};
    for (std::size_t i = 0; i < (streaks ? figures.size() : 3); ++i) {
        canvas.text(row.column(i, figures.size()).inset(2, 0), Message::plain(figures[i]),
                    {type::body, figures[i] > 0 ? palette.text : palette.soft_text});
    }
}

void draw_tallies(Canvas& canvas, Rect table, const RuleSetRecords& records) {
    Rect heads = table.cut_top(30);
    heads.cut_left(name_width(table));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        // A long word may borrow a little from its neighbours.
        canvas.text(heads.column(i, columns.size()).inset(-3, 0), columns[i],
                    {type::small, canvas.palette().soft_text});
    }
    constexpr std::size_t rows = enum_count<Level> + 1;
    const float gap = table.h > 400 ? 10 : 5;
    for (const Level level : every<Level>()) {
        draw_tally(canvas, table.row(index_of(level), rows, gap), names::levels[level],
                   records.against[level], true);
    }
    draw_tally(canvas, table.row(rows - 1, rows, gap), tr("X against O"), records.two_players,
               false);
}

class RecordsScene final : public Scene {
public:
    explicit RecordsScene(Context& context)
        : Scene(context, {Id::rule_set, Control::whole}), rules_(context.settings.rules) {}

    std::string_view name() const override { return "records"; }
    bool is_busy() const override { return pending_.is_waiting(); }

    void enter() override {
        pending_ = context_.archive.records();
        take_records(5ms);
    }

    Next tick() override {
        take_records(0ms);
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{index_of(rules_), enum_count<RuleSet>};
        return step_tabs(action, Id::rule_set, tabs) ? Next{} : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        Rect body = page.body.at_most(1080, canvas.is_upright() ? 1100 : 680);
        if (body.h > (canvas.is_upright() ? 800 : 600)) {
            draw_heading(canvas, body.cut_top(72), tr("Records"));
        }
        draw_tabs(canvas, body.cut_top(54).at_most(600, 54), Id::rule_set, names::rule_sets.values,
                  index_of(rules_));
        body.cut_top(body.h > 500 && !canvas.is_upright() ? 20 : 6);
        if (records_) {
            const Rect recent = canvas.is_upright() ? body.cut_bottom(body.h * 0.48F)
                                                    : body.cut_right(body.w * 0.35F);
            canvas.is_upright() ? body.cut_bottom(6) : body.cut_right(body.w * 0.04F);
            draw_tallies(canvas, body, records_->of(rules_));
            draw_recent(canvas, recent, *records_);
        }
        draw_usual_prompts(canvas, page.footer, context_.device);
    }

private:
    void draw_recent(Canvas& canvas, Rect area, const Records& records) const {
        const Colour soft = canvas.palette().soft_text;
        const std::vector<MatchState>& games = records.of(rules_).recent;
        canvas.text(area.cut_top(30),
                    games.empty() ? tr("Finished games appear here.") : tr("Review a recent game"),
                    {type::small, soft});
        constexpr std::size_t rows = Records::recent_kept + 1;
        const float gap = area.h > 400 ? 10 : 6;
        for (std::size_t i = 0; i < Records::recent_kept; ++i) {
            const Rect row = area.row(i, rows, gap);
            if (i < games.size()) {
                draw_game(canvas, row, games[i], {Id::game, i});
            } else {
                canvas.outline(row, 14, 2, canvas.palette().tile);
            }
        }
        if (!records.empty()) {
            draw_button(canvas, area.row(rows - 1, rows, gap).at_most(200, 46),
                        {tr("Clear records"), Id::clear}, type::note);
        }
    }

    void take_records(std::chrono::milliseconds patience) {
        if (std::optional<Records> records = pending_.take(patience)) {
            records_ = std::move(records);
            if (records_->empty()) {
                focus_.move_to({Id::rule_set, Control::whole}, context_.timeline);
            }
        }
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::rule_set:
            rules_ = static_cast<RuleSet>(control.index);
            focus_.move_to(control.at(Control::whole), context_.timeline);
            break;
        case Id::game:
            return records_ ? Next::push(review_scene(
                                  context_, records_->of(rules_).recent.at(control.index)))
                            : Next{};
        case Id::clear: return Next::push(clear_records_scene(context_));
        }
        return {};
    }

    RuleSet rules_;
    Pending<Records> pending_;
    std::optional<Records> records_;
};

} // namespace

std::unique_ptr<Scene> records_scene(Context& context) {
    return std::make_unique<RecordsScene>(context);
}

} // namespace ttt
