// The way into each scene. The classes themselves are private to their files.
#pragma once

#include "coach/study.hpp"
#include "learn/exercise.hpp"
#include "scenes/play/game_view.hpp"
#include "shell/scene.hpp"

namespace ttt {

using SharedGame = std::shared_ptr<GameView>;

ScenePointer menu_scene(Context& context);
/// The first game starts after `moves`.
ScenePointer choose_letter_scene(Context& context, const MoveList& moves = {});
ScenePointer playing_scene(Context& context, SharedGame game);
ScenePointer pause_scene(Context& context, const SharedGame& game);
ScenePointer result_scene(Context& context, SharedGame game);
ScenePointer settings_scene(Context& context);
ScenePointer keys_scene(Context& context, Device device);
ScenePointer rules_scene(Context& context, RuleSet first_page);
ScenePointer records_scene(Context& context);

/// The rival who is the coach's face.
inline constexpr Level teacher = Level::expert;
inline constexpr Sentence analysis_board_text = tr("Analysis board");
inline constexpr Sentence set_up_text = tr("Set up a position");

/// `study` is one of that game that has begun already.
ScenePointer review_scene(Context& context, const GameRecord& record,
                          std::shared_ptr<Study> study = {});
/// For a game that is nobody's here.
ScenePointer review_scene(Context& context, const Game& game);
ScenePointer analysis_scene(Context& context, const Position& start);
ScenePointer set_up_scene(Context& context, const Position& position);

ScenePointer puzzles_scene(Context& context);
ScenePointer lessons_scene(Context& context);
/// Starts the course's current exercise.
ScenePointer exercise_scene(Context& context, Course course);

ScenePointer two_players_scene(Context& context);
ScenePointer share_scene(Context& context, const Game& game, GameId id);
/// The same for the game in hand, which a later code may then carry on.
ScenePointer share_scene(Context& context, const SharedGame& game);

/// Asks who plays alone or, given a seat of `Context::two_players`, who sits there.
ScenePointer players_scene(Context& context, std::optional<Mark> seat);
/// Names or renames a player, who may be a new one. `named` hears who has that name now.
ScenePointer player_name_scene(Context& context, const Player& player,
                               const std::function<void(const Player&)>& named);

/// Shows that player's face, and leads to the choice of one.
View face_button(Context& context, PlayerId player, Id id = "face");

struct Naming {
    Sentence heading;
    Sentence advice;
    /// The name as it is now.
    std::string name;
    /// Is given the clean name.
    std::function<void(const std::string&)> done;
};

ScenePointer name_scene(Context& context, Naming naming);

enum class Listing : std::uint8_t { all, unfinished };
ScenePointer games_scene(Context& context, Listing listing);

struct Question {
    struct Answer {
        Id id;
        Sentence label;
        /// Done once the question has closed.
        Act act{};
    };

    /// As in the event log.
    std::string_view name;
    Message heading;
    Passage detail;
    /// The first has the focus, so it must do no harm.
    std::vector<Answer> answers;
    /// The game that it is about.
    std::optional<Position> board{};
};

ScenePointer question_scene(Context& context, Question question);
void ask(Context& context, Question question);

/// The board, or its result if it is over.
ScenePointer scene_of(Context& context, const SharedGame& game);
/// Any kind of play starts here. Unlike a scenario's moves, the `opening` is the player's own.
ScenePointer game_scene(Context& context, const Series& series, Scenario scenario = {},
                        std::optional<Move> opening = {});
ScenePointer continued_game_scene(Context& context, const GameRecord& stored);

/// To the menu or, from practice, back to where that was begun.
void leave(Context& context, const Referee& referee);

/// A friend's code: the player's own game, or the review of someone else's.
ScenePointer arrival_scene(Context& context, const SentGame& sent);

/// Each explains instead, if there is no server to ask.
ScenePointer invite_scene(Context& context, const Invitation& invitation);
ScenePointer room_scene(Context& context, const RoomLink& opened);
ScenePointer continued_room_scene(Context& context, GameId game);
/// For a game that has a visit.
ScenePointer room_board_scene(Context& context, SharedGame game);
ScenePointer react_scene(Context& context, SharedGame game);
/// Shows the name that a room is given, and leads to changing it. `player` must outlast the frame.
View own_name_button(Context& context, const Player& player);

/// Asks whether each two namesakes are one person, and then starts taking the file in.
void confirm_import(Context& context, Import import);

/// For a code, a link or a FEN that has no fault.
ScenePointer opened_scene(Context& context, const Opened& opened);
/// The menu, unless the command line asks to skip it.
ScenePointer first_scene(Context& context, const Launch& launch);

} // namespace ttt
