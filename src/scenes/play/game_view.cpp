// The motion, sound, rumble and announcement of each change to a game.
#include "scenes/play/game_view.hpp"

#include "referee/link.hpp"
#include "text/board_words.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr Seconds toss_time{1.1};
constexpr Seconds reaction_time{0.3};
constexpr Seconds replay_delay{0.5};
/// The least time that the computer takes, so that its move can be followed.
constexpr Per<Pace, Seconds> computers_pause{{Seconds(0.15), Seconds(0.5), Seconds(1.2)}};

/// A refutation goes more slowly, and its end stays to be looked at.
Seconds pause_before_step(const Referee& referee, Pace pace) {
    constexpr Seconds step{0.25};
    constexpr Seconds last_look{1};
    if (!referee.is_refuting()) {
        return computers_pause[pace];
    }
    return computers_pause[pace] + (referee.can(command::Retry{}) ? last_look : step);
}

Cue cue_for(Mood mood) {
    if (mood == Mood::glad || mood == Mood::impressed) {
        return Cue::cheer;
    }
    return mood == Mood::calm ? Cue::chat : Cue::sigh;
}

} // namespace

GameView::GameView(Context& context, Table table) : context_(context), table_(std::move(table)) {
    show_start();
}

GameView::GameView(Context& context, std::shared_ptr<Visit> visit)
    : GameView(context, Table(context.table_services(), visit->standing().record)) {
    const auto follow = [this](const command::Follow& standing) { send(standing); };
    visit_ = std::move(visit);
    visit_->set_follower(follow);
    follow(visit_->standing());
}

GameView::~GameView() {
    if (visit_) {
        visit_->set_follower({});
    }
}

bool GameView::pass_time() {
    const bool stops_out_of_sight = referee().can(command::Pause{});
    return show(table_.send(
        command::Time{stops_out_of_sight ? context_.time_in_sight() : context_.time()}));
}

std::optional<Mark> GameView::victor() const {
    const std::optional<Outcome> match = referee().series().match_outcome();
    return match ? winner_of(*match) : referee().winner();
}

std::optional<Face> GameView::face_of(Mark mark, Seconds now) const {
    const Setup& setup = referee().setup();
    if (const Person* const person = setup.person(mark)) {
        const std::optional<Avatar> avatar = context_.avatar(person->id);
        const Mood mood = victor() == mark ? Mood::glad : Mood::calm;
        return avatar ? std::optional(Face{*avatar, mood}) : std::nullopt;
    }
    const std::optional<Level> level = setup.level();
    const bool is_to_move = !referee().awaits_person() && !referee().is_over();
    const Mood mood =
        is_to_move && reaction_.remark.line.empty() ? Mood::thinking : reaction_.remark.mood;
    return level ? std::optional(Face{*level, mood, reaction_.arrival.progress(now)})
                 : std::nullopt;
}

Seconds GameView::until_ending() const {
    constexpr Seconds after_the_move{0.25};
    return std::max(motion_.ending.start - context_.timeline().now(), after_the_move);
}

void GameView::react() {
    const std::optional<Level> level = referee().setup().level();
    if (!level) {
        return;
    }
    const Mark rival = other(referee().setup().letter);
    if (const std::optional<Occasion> occasion = occasion_of(referee().game(), rival)) {
        reaction_ = {context_.remark_for(*level, *occasion),
                     context_.timeline().animate(reaction_time)};
        if (!rival_line().empty()) {
            context_.announce(rival_line());
            // At the end it waits for the fanfare, and for its bubble.
            const Seconds delay =
                referee().is_over() ? until_ending() + Seconds(0.9) : reaction_time;
            context_.play_later(cue_for(reaction_.remark.mood), delay, level);
        }
    } else if (referee().position().turn() == rival && referee().game().length() > 1) {
        // It stays through the rival's own move, which comes too soon for it to have been read.
        reaction_ = {};
    }
}

bool GameView::is_busy() const {
    if (referee().awaits_person() || referee().awaits_friend()) {
        return referee().time_left() > ClockTime(0) && !context_.is_hidden();
    }
    return !referee().is_over();
}

bool GameView::is_pad_of(Mark mark, const Action& action) const {
    return action.has_second_pad && !referee().setup().lone_player() && pads_[mark] == action.pad;
}

std::vector<Message> GameView::in_words() const {
    std::vector<Message> words = board_in_words(referee().position(), context_.keypad());
    if (const std::optional<ClockTime> left = referee().time_left()) {
        words.insert(words.begin(), time_left_text(*left));
    }
    return words;
}

void GameView::replay_last_move() {
    const Game& game = referee().game();
    if (const std::optional<Move> move = game.last_move()) {
        motion_ = {.shown = game.before_last_move().position()};
        motion_.show(game.position(), context_.timeline(), replay_delay);
        context_.announce(move_text(other(game.position().turn()), *move, context_.keypad()));
    }
}

bool GameView::tick() {
    const bool ran_out = pass_time();
    if (referee().awaits_person() || referee().awaits_friend() || referee().is_over()) {
        return ran_out;
    }
    Timeline& timeline = context_.timeline();
    table_.prompt();
    if (!thinking_ && !referee().awaits_judgement()) {
        thinking_ = timeline.wait(std::max(pause_before_step(referee(), context_.settings().pace),
                                           toss_.end - timeline.now()));
    }
    return thinking_.value_or(Tween{}).is_over(timeline.now()) && show(table_.advance());
}

void GameView::pause() {
    send(command::Pause{});
    table_.stop_thinking();
    thinking_.reset();
}

bool GameView::send(const GameCommand& command) {
    pass_time();
    const bool is_allowed = referee().can(command);
    if (!is_allowed) {
        context_.play(Cue::refused);
    } else if (std::holds_alternative<command::Undo>(command)) {
        context_.play(Cue::menu, step::back);
    }
    show(table_.send(command));
    return is_allowed;
}

std::optional<Refusal> GameView::play(Move move, std::optional<PadId> pad) {
    const Mark mover = referee().position().turn();
    if (!send(command::Play{move})) {
        motion_.shake(move, context_.timeline());
        return referee().refusal(move);
    }
    if (visit_) {
        visit_->play(move);
    }
    pads_[mover] = pad ? pad : pads_[mover];
    context_.rumble(Rumble::move);
    return std::nullopt;
}

void GameView::name_friend(const std::string& name) {
    Store& store = context_.store();
    const Player before = store.players()[referee().setup().opponent_id()];
    Player after = store.players().named(name, Role::distant).value_or(before);
    if (name.empty()) {
        after = before.name.empty() ? before : Player{new_player_id(), Role::distant};
    } else if (after.id == before.id) {
        store.keep(after = before.renamed(name));
    } else if (before.name.empty()) {
        // So that the games before this rematch are theirs too.
        store.keep(before.joined_to(after.id));
        after = store.players()[after.id];
    }
    GameRecord record = referee().record();
    const Friend named{after.id, after.name};
    record.series.setup.opponent = named;
    send(command::NameFriend{named, score_with_friend(record, store.games_in_use())});
}

bool GameView::show(const GameEvents& events) {
    using enum GameEvent::Kind;
    bool has_changed = false;
    for (const auto& [kind, length] : events) {
        has_changed = has_changed || (kind != noted && kind != clock_ticked);
        if (kind == began) {
            show_start();
        } else if (kind == moved) {
            show_move(length - 1);
        } else if (kind == undone) {
            reaction_ = {};
            context_.announce(tr("The move is taken back."));
            show_position();
        } else if (kind == clock_ticked && referee().awaits_person()) {
            show_clock();
        }
    }
    if (has_changed && referee().is_over()) {
        show_end();
    }
    return has_changed;
}

void GameView::show_start() {
    show_position();
    reaction_ = {};
    react();
    if (referee().was_tossed()) {
        toss_ = context_.timeline().animate(toss_time);
        context_.announce(toss_text(referee().setup(), referee().game().first()));
    }
}

void GameView::show_move(std::size_t index) {
    show_position();
    const Move move = referee().game().moves()[index];
    const Mark mover = referee().game().mover_of(index);
    context_.play(cue_of(mover), move);
    context_.announce(move_text(mover, move, context_.keypad()));
    if (index + 1 < referee().game().length()) {
        return;
    }
    if (const auto closed =
            move.is_nested() ? referee().position().board_outcome(move.board()) : std::nullopt) {
        context_.announce(closed_board_text(*closed, context_.keypad().digit(move.board())));
        if (closed != Outcome::draw) {
            context_.play_later(Cue::board, Seconds(0.4));
        }
    }
    react();
}

/// It is spoken seldom, since each warning cuts off what was being said. Its last seconds tick.
void GameView::show_clock() {
    using namespace std::chrono_literals;
    const auto left = std::chrono::ceil<std::chrono::seconds>(referee().time_left().value_or(0s));
    if (left <= 3s) {
        context_.play(Cue::menu, step::on);
    } else if (left == 5s || left == 10s || left % 30s == 0s) {
        context_.announce(time_left_text(left), Announcement::Kind::urgent);
    }
}

void GameView::show_end() {
    context_.announce(referee().is_solved() ? tr("Solved!") : result_text(referee()));
    if (referee().series().match_outcome()) {
        context_.announce(standing_text(referee().series()));
    }
    if (referee().a_person_won()) {
        context_.play_later(Cue::win, until_ending());
        context_.rumble(Rumble::win);
    } else {
        context_.play_later(referee().winner() ? Cue::loss : Cue::draw, until_ending());
    }
}

void GameView::show_position() {
    toss_ = {};
    thinking_.reset();
    motion_.show(referee().position(), context_.timeline());
}

} // namespace ttt
