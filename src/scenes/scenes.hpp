// The way into each scene. The classes themselves are private to their files.
#pragma once

#include "learn/exercise.hpp"
#include "match/players.hpp"
#include "shell/game_view.hpp"
#include "shell/review_view.hpp"
#include "shell/scene.hpp"

namespace ttt {

using ScenePointer = std::unique_ptr<Scene>;
using SharedGame = std::shared_ptr<GameView>;

ScenePointer menu_scene(Context& context);
/// The first game starts after `moves`.
ScenePointer choose_letter_scene(Context& context, const MoveList& moves = {});
ScenePointer playing_scene(Context& context, SharedGame game);
ScenePointer pause_scene(Context& context, SharedGame game);
ScenePointer result_scene(Context& context, SharedGame game);
ScenePointer review_scene(Context& context, const GameRecord& finished,
                          ReviewStart start = ReviewStart::turning_point);
ScenePointer settings_scene(Context& context);
ScenePointer keys_scene(Context& context, Device device);
ScenePointer rules_scene(Context& context, RuleSet first_page);
ScenePointer records_scene(Context& context);

ScenePointer puzzles_scene(Context& context);
ScenePointer lessons_scene(Context& context);
/// Starts the course's current exercise.
ScenePointer exercise_scene(Context& context, Course course);

ScenePointer two_players_scene(Context& context);
ScenePointer share_scene(Context& context, const Game& game);
/// The same for the game in hand, which a later code may then carry on.
ScenePointer share_scene(Context& context, const SharedGame& game);

/// Asks who plays alone or, given a seat of `Context::two_players`, who sits there.
ScenePointer players_scene(Context& context, std::optional<Mark> seat = {});
/// Renames a player, or with none adds one. `named` hears of them, and says where to go from the
/// scene that asked.
ScenePointer name_scene(Context& context, std::optional<Player> player,
                        std::function<Next(const Player&)> named);

enum class Listing : std::uint8_t { all, unfinished };
ScenePointer games_scene(Context& context, Listing listing);

struct Question {
    struct Answer {
        Sentence label;
        /// Says where to go from the scene that asked. With none, the question only closes.
        std::function<Next()> act{};
    };

    /// As in the event log.
    std::string_view name;
    Message heading;
    Message detail;
    /// It has the focus, so it must do no harm.
    Answer safe;
    Answer drastic;
    /// The game that it is about.
    std::optional<Position> board{};
};

ScenePointer question_scene(Context& context, Question question);

/// Any kind of play starts here.
ScenePointer game_scene(Context& context, const Series& series, Scenario scenario = {});
/// The player goes first, with that move. Unlike a scenario's moves, it is their own.
ScenePointer game_scene_opened_with(Context& context, const Series& series, Move opening);
ScenePointer continued_game_scene(Context& context, const GameRecord& unfinished);

/// A friend's code: the review of a finished game, and otherwise the board.
ScenePointer arrival_scene(Context& context, const Game& sent);

/// Goes to the menu, but asks first if that would end a score of several games.
Next leave_series(Context& context, const Referee& referee);

/// The menu, unless the command line asks to skip it.
ScenePointer first_scene(Context& context, const Launch& launch);

} // namespace ttt
