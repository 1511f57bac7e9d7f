// The seats, the match and the clock for two at one screen, and the way to a game by link.
#include "board/board_view.hpp"
#include "referee/link.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/match_words.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr std::array places{tr("At this screen"), tr("By link")};
constexpr std::array clocks{0s, 3s, 5s, 10s, 20s, 30s};

template <class Values, class Value>
std::size_t index_in(const Values& values, const Value& value) {
    return static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
}

class TwoPlayers final : public Scene {
    enum class Id : std::uint8_t {
        place,
        seat,
        helper,
        length,
        clock,
        start,
        start_by_link,
        paste,
        waiting
    };

public:
    explicit TwoPlayers(Context& context) : Scene(context, Id::start) {}

    std::string_view name() const override { return "two-players"; }
    Message title() const override { return tr("Two players"); }
    Passage about_focus() const override {
        const Id focused = focus_.control().as<Id>();
        Passage about;
        if (focused == Id::seat || focused == Id::helper) {
            about.add(Message::plain(letter_of(static_cast<Mark>(focus_.control().index))));
        }
        about.add_line(is_by_link_ ? Sentence{} : help_for(focused, context_.settings().rules));
        return about;
    }

    Next refresh() override {
        context_.name_seats();
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        const Choice tabs{is_by_link_ ? 1U : 0U, places.size()};
        return step_tabs(action, Id::place, tabs) ? Next{} : Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const TabbedPage page(canvas, tr("Two players"), Id::place, places, is_by_link_ ? 1 : 0);
        const Rect body = page.body.at_most(width::list, page.body.h);
        if (is_by_link_) {
            draw_by_link(canvas, body);
        } else {
            draw_here(canvas, body, page.is_tight ? space::tight : space::near);
        }
        draw_usual_prompts(canvas, page.footer, context_, tr("Where"));
    }

private:
    static Sentence help_for(Id focused, RuleSet rules) {
        switch (focused) {
        case Id::seat: return tr("With names, the records show who leads.");
        case Id::helper: return tr("A helper shows this player the other side’s threats.");
        case Id::length:
            return tr("You take turns to open. A match ends as soon as it is decided.");
        case Id::clock:
            return tr("Whoever runs out of time loses. The clock starts after the first move.");
        default: return names::rules_in_brief[rules];
        }
    }

    Series& series() const { return context_.two_players(); }
    Person& person(Mark mark) const { return context_.seated(mark); }

    Message start_label() const {
        return tr("Play {rules}").with("rules", names::rule_sets[context_.settings().rules]);
    }

    void draw_here(Canvas& canvas, const Rect& body, float gap) const {
        const float row = canvas.pressable(height::button);
        const auto [seats, helpers, length, clock, help, start] =
            stack(body, {{row + space::near, space::tight},
                         {canvas.pressable(height::small_button), gap + space::tight},
                         {row, gap},
                         {row},
                         {height::button},
                         {row + space::tight}});
        for (const Mark mark : every<Mark>()) {
            const Person& seated = person(mark);
            const Rect seat = seats.column(index_of(mark), 2, space::near);
            const float lead = std::min(seat.h, seat.w / 4);
            draw_button(canvas, seat,
                        {seated.name.empty() ? tr("Add a name") : Message::plain(seated.name),
                         {Id::seat, index_of(mark)},
                         lead - space::tight,
                         true});
            const Rect badge =
                Rect(seat).cut_left(lead).moved({space::hair, 0}).square().inset(space::tight);
            canvas.image(badge, {Sprite::disc}, canvas.palette().backdrop.middle);
            draw_mark(canvas, badge.inset(2), mark);
            draw_button(canvas, helpers.column(index_of(mark), 2, space::near),
                        {seated.has_helper ? tr("Helper: on") : tr("Helper: off"),
                         {Id::helper, index_of(mark)}},
                        type::note);
        }
        const std::optional<int> best_of = series().best_of;
        draw_stepper(
            canvas, length, Id::length, tr("Match"),
            best_of ? tr_plural("Best of {count}", "Best of {count}").with("count", *best_of)
                    : tr("No limit"),
            {best_of ? 1 + index_in(match_lengths, *best_of) : 0, 1 + match_lengths.size()});
        const std::chrono::seconds time = series().setup.clock;
        draw_stepper(
            canvas, clock, Id::clock, tr("Time for a move"),
            time == 0s ? tr("No clock")
                       : tr_plural("{count} second", "{count} seconds").with("count", time.count()),
            {index_in(clocks, time), clocks.size()});
        canvas.text(help.inset(0, space::hair),
                    help_for(focus_.control().as<Id>(), context_.settings().rules),
                    {type::note, canvas.palette().soft_text});
        draw_button(canvas, start, {start_label(), Id::start});
    }

    void draw_by_link(Canvas& canvas, const Rect& body) const {
        const float row = canvas.pressable(height::button);
        const auto [picture, words, start, paste, waiting] =
            stack(body.at_most(width::column, body.h), {{height::button, space::tight},
                                                        {2 * height::tabs, space::near},
                                                        {row, space::near},
                                                        {row, space::near},
                                                        {row}});
        canvas.image(picture.square(), {Sprite::share}, canvas.palette().o);
        canvas.text(words,
                    tr("Make a move, and send the game to a friend in any messenger. They answer, "
                       "and send it back. Nobody needs an account."),
                    {type::body, canvas.palette().soft_text});
        draw_button(canvas, start, {start_label(), Id::start_by_link});
        draw_button(canvas, paste, {tr("Paste a friend’s game"), Id::paste});
        draw_button(canvas, waiting, {tr("Unfinished games"), Id::waiting});
    }

    Next ask_for_name(Mark seat) {
        const std::vector<Player> listed = context_.players().listed();
        const auto is_free = [&](const Player& player) {
            return !player.name.empty() && player.id != person(other(seat)).id;
        };
        // With nobody yet to choose from, the list would be a wasted step.
        if (std::ranges::any_of(listed, is_free)) {
            return Next::push(players_scene(context_, seat));
        }
        // X's first name is that of whoever has been playing with none.
        const Player playing = context_.players()[context_.profile().player];
        const bool is_theirs = seat == Mark::x && playing.name.empty();
        return Next::push(player_name_scene(context_, is_theirs ? playing : Player{new_player_id()},
                                            [this, seat](const Player& player) {
                                                context_.seat(seat, player.id);
                                                return Next{};
                                            }));
    }

    Next start() {
        Series chosen = series();
        const Setup usual = context_.setup_for(Opponent::human);
        chosen.setup.rules = usual.rules;
        chosen.setup.opener = usual.opener;
        return Next::start_over(game_scene(context_, chosen));
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::place:
            is_by_link_ = control.index == 1;
            if (focus_.control().as<Id>() != Id::place) {
                focus_.move_to(is_by_link_ ? Id::start_by_link : Id::start, context_.timeline());
            }
            break;
        case Id::seat: return ask_for_name(static_cast<Mark>(control.index));
        case Id::helper: person(static_cast<Mark>(control.index)).has_helper ^= true; break;
        case Id::length:
            series().best_of = control.index == 0
                                   ? std::nullopt
                                   : std::optional(match_lengths.at(control.index - 1));
            break;
        case Id::clock: series().setup.clock = clocks.at(control.index); break;
        case Id::start: return start();
        case Id::start_by_link:
            return Next::start_over(game_scene(
                context_, series_by_link(context_.settings().rules, context_.store().playing())));
        case Id::paste: context_.ask_for_paste(); break;
        case Id::waiting: return Next::push(games_scene(context_, Listing::unfinished));
        }
        return {};
    }

    bool is_by_link_ = false;
};

} // namespace

ScenePointer two_players_scene(Context& context) {
    return std::make_unique<TwoPlayers>(context);
}

} // namespace ttt
