// The three ways to play a friend: at one screen, live in a room, and by link.
#include "scenes/scenes.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

enum class Where : std::uint8_t { here, live, by_link };
constexpr std::array places{tr("At this screen"), tr("Invite"), tr("By link")};
constexpr std::array clocks{0s, 3s, 5s, 10s, 20s, 30s};

/// Of the last value that is no greater.
template <class Values, class Value>
std::size_t index_in(const Values& values, const Value& value) {
    return static_cast<std::size_t>(std::ranges::upper_bound(values, value) - values.begin()) - 1;
}

class TwoPlayers final : public Scene {
public:
    explicit TwoPlayers(Context& context)
        : Scene(context, "two-players", tr("Play a friend"), "start") {}

    void refresh() override {
        series_ = context_.two_players();
        player_ = context_.players()[context_.profile().player];
    }

    void handle(const Action& action, const Tree& tree) override {
        Scene::handle(action, tree);
        context_.choose_two_players(series_);
    }

    View view() override {
        const auto choose = [this](Where where) {
            where_ = where;
            if (focus_.current() != "where") {
                focus_.move_to("start");
            }
        };
        return tabbed(tab_row("where", tr("Where"), places, among(places.size(), where_, choose)),
                      where_ == Where::here ? here() : elsewhere());
    }

private:
    RuleSet rules() const { return settings().rules; }

    View start_button(Act start) {
        const Message label = tr("Play {rules}").with("rules", names::rule_sets[rules()]);
        return button("start", label, std::move(start)).help(names::rules_in_brief[rules()]);
    }

    View here() {
        const auto start = [this] {
            series_.setup.rules = rules();
            series_.setup.opener = context_.setup_for(Opponent::human).opener;
            context_.start_over(game_scene(context_, series_));
        };
        const View seats = grid(2, {seat(Mark::x), seat(Mark::o)});
        const View rows = column({seats, match_length(), clock()});
        const View play = start_button(start);
        return column({rows, help_of_focus(), play}).widest(width::list);
    }

    View match_length() {
        const std::optional<int> games = series_.best_of;
        const auto select = [this](std::size_t index) {
            series_.best_of =
                index == 0 ? std::nullopt : std::optional(match_lengths.at(index - 1));
        };
        const Choice choice{games ? 1 + index_in(match_lengths, *games) : 0,
                            1 + match_lengths.size(), select};
        return stepper("length", tr("Match"), match_length_text(games), choice)
            .help(tr("You take turns to open. A match ends as soon as it is decided."));
    }

    View clock() {
        const std::chrono::seconds time = series_.setup.clock;
        const auto select = [this](std::size_t index) { series_.setup.clock = clocks.at(index); };
        return stepper("clock", tr("Time for a move"), clock_text(time),
                       {index_in(clocks, time), clocks.size(), select})
            .help(tr("Whoever runs out of time loses. The clock starts after the first move."));
    }

    View seat(Mark mark) {
        Person& person = series_.setup.seated(mark);
        const Sentence state = person.has_helper ? tr("Helper: on") : tr("Helper: off");
        const Message letter = Message::plain(letter_of(mark));
        const View badge = row({mark_picture(mark).size(46)}).size(50).name(letter);
        const View name = text(person.name.empty() ? tr("Add a name") : Message::plain(person.name),
                               type::button);
        const View content = row({badge.surface({colours().page, 25}), name.grow()});
        const View who =
            button({"seat", index_of(mark)}, content, [this, mark] { ask_for_name(mark); });
        const View helper = small_button({"helper", index_of(mark)}, state,
                                         [&person] { person.has_helper = !person.has_helper; });
        Passage whose_helper = letter;
        whose_helper.add(state);
        helper.name(whose_helper).help(tr("A helper shows this player the other side’s threats."));
        who.height(78).grow().help(tr("With names, the records show who leads."));
        return column({who, helper}).gap(space::tight);
    }

    View elsewhere() { return where_ == Where::live ? live() : by_link(); }

    View live() {
        if (!has_server_) {
            return column({sprite({Sprite::people}, height::button).colour(colours().o).optional(),
                           soft_text(no_server_text, type::body),
                           soft_text(
                               tr("A friend’s link still opens, and games by link need no server."),
                               type::body),
                           paste_button()})
                .gap(space::near)
                .widest(width::column);
        }
        const auto start = [this] {
            const Terms terms{rules(), series_.best_of, series_.setup.clock};
            context_.open(invite_scene(context_, Invitation{terms, letter_}));
        };
        const View letter =
            stepper("letter", tr("Your letter"), Message::plain(letter_of(letter_)), among(letter_))
                .help(tr("X opens the first game."));
        const View rows =
            column({own_name_button(context_, player_), letter, match_length(), clock()});
        const View invite =
            button("start", tr("Invite to {rules}").with("rules", names::rule_sets[rules()]), start)
                .help(tr("Send one link, and play live. Nobody needs an account."));
        return column({rows, help_of_focus(), invite}).widest(width::list);
    }

    View paste_button() {
        return button("paste", tr("Paste a friend’s game"), [this] { context_.ask_for_paste(); });
    }

    View by_link() {
        const auto start = [this] {
            context_.start_over(
                game_scene(context_, series_by_link(rules(), context_.store().playing())));
        };
        const View body = column({
            sprite({Sprite::share}, height::button).colour(colours().o).optional(),
            soft_text(
                tr("Make a move, and send the game to a friend in any messenger. They answer, "
                   "and send it back. Nobody needs an account."),
                type::body),
            start_button(start),
            paste_button(),
            button("unfinished", tr("Unfinished games"), opens<games_scene>(Listing::unfinished)),
        });
        return body.gap(space::near).widest(width::column);
    }

    void ask_for_name(Mark seat) {
        const PlayerId opposite = series_.setup.seated(other(seat)).id;
        const auto is_free = [opposite](const Player& player) {
            return !player.name.empty() && player.id != opposite;
        };
        // With nobody yet to choose from, the list would be a wasted step.
        if (std::ranges::any_of(context_.players().listed(), is_free)) {
            context_.open(players_scene(context_, seat));
            return;
        }
        // X's first name is that of whoever has been playing with none.
        const Player playing = context_.players()[context_.profile().player];
        const bool is_theirs = seat == Mark::x && playing.name.empty();
        const auto take_seat = [this, seat](const Player& player) {
            context_.seat(seat, player.id);
        };
        context_.open(
            player_name_scene(context_, is_theirs ? playing : Player{new_player_id()}, take_seat));
    }

    Series series_;
    Where where_ = Where::here;
    Player player_;
    Mark letter_ = Mark::x;
    bool has_server_ = !context_.server().empty();
};

} // namespace

ScenePointer two_players_scene(Context& context) {
    return std::make_shared<TwoPlayers>(context);
}

} // namespace ttt
