// The motion, sound, rumble and announcement of each change to a game.
#include "shell/game_view.hpp"

#include "match/link.hpp"
#include "text/board_words.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr Seconds toss_time{1.1};
constexpr Seconds reaction_time{0.3};
constexpr Seconds replay_delay{0.5};
/// The clock ticks aloud through its last seconds.
constexpr Seconds hurry{3};
/// The least time that the computer takes, so that its move can be followed.
constexpr Per<Pace, Seconds> computers_pause{{Seconds(0.15), Seconds(0.5), Seconds(1.2)}};

/// A refutation goes more slowly, and its end stays to be looked at.
Seconds pause_before_step(const Referee& referee, Pace pace) {
    constexpr Seconds step{0.25};
    constexpr Seconds last_look{1};
    if (!referee.is_refuting()) {
        return computers_pause[pace];
    }
    return computers_pause[pace] + (referee.has_shown_refutation() ? last_look : step);
}

} // namespace

GameView::GameView(Context& context, Referee referee)
    : context_(context), referee_(std::move(referee)) {
    begin();
}

std::optional<Face> GameView::rival_face(Seconds now) const {
    const std::optional<Level> level = referee_.setup().level();
    if (!level) {
        return std::nullopt;
    }
    const bool is_to_move = !referee_.awaits_person() && !referee_.is_over();
    const Mood mood = is_to_move && reaction_.mood == Mood::calm ? Mood::thinking : reaction_.mood;
    return Face{*level, mood, reaction_.arrival.progress(now)};
}

void GameView::react() {
    const std::optional<Level> level = referee_.setup().level();
    if (!level) {
        return;
    }
    const Mark rival = other(referee_.setup().letter);
    if (const std::optional<Occasion> occasion = occasion_of(referee_.game(), rival)) {
        reaction_ = {mood_on(*occasion), context_.banter().line_for(*level, *occasion),
                     context_.timeline().animate(reaction_time)};
        if (!rival_line().empty()) {
            context_.announce(rival_line());
        }
    } else if (referee_.position().turn() == rival && referee_.game().length() > 1) {
        // It stays through the rival's own move, which comes too soon for it to have been read.
        reaction_ = {};
    }
}

std::optional<float> GameView::clock() const {
    const Seconds allowed = referee_.setup().clock;
    if (allowed == Seconds(0) || referee_.game().length() == 0 || !referee_.awaits_person()) {
        return std::nullopt;
    }
    return static_cast<float>(time_left_ / allowed);
}

bool GameView::is_busy() const {
    if (referee_.awaits_person()) {
        return clock() && !context_.is_hidden();
    }
    return !referee_.is_over() && !referee_.awaits_friend();
}

bool GameView::is_pad_of(Mark mark, const Action& action) const {
    return action.has_second_pad && referee_.setup().is_between_two() && pads_[mark] == action.pad;
}

void GameView::replay_last_move() {
    const Game& game = referee_.game();
    if (const std::optional<Move> move = game.last_move()) {
        motion_ = {.shown = game.truncated(game.length() - 1).position()};
        motion_.show(game.position(), context_.timeline(), replay_delay);
        context_.announce(move_text(other(game.position().turn()), *move, context_.keypad()));
    }
}

bool GameView::run_clock() {
    const Seconds before = std::exchange(time_left_, time_left_ - tick_length);
    if (time_left_ <= Seconds(0)) {
        referee_.time_out();
        show_end();
        return true;
    }
    if (time_left_ < hurry && std::floor(before.count()) != std::floor(time_left_.count())) {
        context_.play(Cue::menu, step::on);
    }
    return false;
}

bool GameView::tick() {
    if (!is_busy()) {
        return false;
    }
    if (referee_.awaits_person()) {
        return run_clock();
    }
    Timeline& timeline = context_.timeline();
    if (!thinking_) {
        referee_.prompt();
        thinking_ = timeline.wait(std::max(pause_before_step(referee_, context_.settings().pace),
                                           toss_.end - timeline.now()));
    }
    const std::size_t length = referee_.game().length();
    if (!thinking_->is_over(timeline.now()) || !referee_.advance()) {
        return false;
    }
    if (referee_.game().length() > length) {
        show_move();
    } else {
        context_.announce(tr("The move is taken back."));
        show();
    }
    return true;
}

void GameView::pause() {
    referee_.stop_thinking();
    thinking_.reset();
}

std::optional<Refusal> GameView::play(Move move) {
    const std::optional<Refusal> refusal = referee_.play(move);
    if (refusal) {
        motion_.shake(move, context_.timeline());
        context_.play(Cue::refused);
        context_.announce(refusal_text(*refusal, referee_.position()));
    } else {
        context_.rumble(Rumble::move);
        show_move();
    }
    return refusal;
}

bool GameView::undo() {
    const bool possible = referee_.can_undo();
    context_.play(possible ? Cue::menu : Cue::refused, step::back);
    if (possible) {
        referee_.undo();
        reaction_ = {};
        context_.announce(tr("The move is taken back."));
        show();
    }
    return possible;
}

bool GameView::redo() {
    if (!referee_.can_redo()) {
        context_.play(Cue::refused, step::back);
        return false;
    }
    referee_.redo();
    show_move();
    return true;
}

void GameView::restart() {
    referee_.restart();
    begin();
}

void GameView::play_again() {
    referee_.play_again(referee_.setup().letter);
    begin();
}

void GameView::name_friend(const std::string& name) {
    Store& store = context_.store();
    const Player before = store.players()[referee_.setup().opponent_id()];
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
    GameRecord record = referee_.record();
    const Friend distant{after.id, after.name};
    record.series.setup.opponent = distant;
    referee_.label_friend(distant, with_friends_score(record, store.games_in_use()).series.score);
}

void GameView::begin() {
    show();
    reaction_ = {};
    react();
    if (referee_.was_tossed()) {
        toss_ = context_.timeline().animate(toss_time);
        context_.announce(toss_text(referee_.setup(), referee_.game().first()));
    }
}

void GameView::show_move() {
    show();
    const Move move = referee_.game().moves().back();
    const Mark mover = other(referee_.position().turn());
    context_.play(mover == Mark::x ? Cue::x : Cue::o, move);
    context_.announce(move_text(mover, move, context_.keypad()));
    if (const auto closed =
            move.is_nested() ? referee_.position().board_outcome(move.board()) : std::nullopt) {
        context_.announce(closed_board_text(*closed, context_.keypad().digit(move.board())));
    }
    react();
    if (referee_.is_over()) {
        show_end();
    }
}

void GameView::show_end() {
    context_.announce(referee_.is_solved() ? tr("Solved!") : result_text(referee_));
    if (referee_.series().match_outcome()) {
        context_.announce(standing_text(referee_.series()));
    }
    if (referee_.a_person_won()) {
        context_.play(Cue::win);
        context_.rumble(Rumble::win);
    } else {
        context_.play(referee_.position().winner() ? Cue::loss : Cue::draw);
    }
}

void GameView::show() {
    toss_ = {};
    thinking_.reset();
    time_left_ = referee_.setup().clock;
    motion_.show(referee_.position(), context_.timeline());
}

} // namespace ttt
