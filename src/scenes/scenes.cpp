// The ways into and out of a game.
#include "scenes/scenes.hpp"

#include "learn/launched_course.hpp"

namespace ttt {

ScenePointer scene_of(Context& context, const SharedGame& game) {
    if (game->referee().is_over()) {
        return result_scene(context, game);
    }
    return game->visit() == nullptr ? playing_scene(context, game)
                                    : room_board_scene(context, game);
}

ScenePointer game_scene(Context& context, const Series& series, Scenario scenario,
                        std::optional<Move> opening) {
    const auto game = std::make_shared<GameView>(
        context, Table(context.table_services(), series, std::move(scenario)));
    if (opening) {
        game->play(*opening);
    }
    return scene_of(context, game);
}

ScenePointer continued_game_scene(Context& context, const GameRecord& stored) {
    if (stored.setup().is_in_room) {
        return continued_room_scene(context, stored.id);
    }
    Table table(context.table_services(), stored, context.store().games_in_use());
    return scene_of(context, std::make_shared<GameView>(context, std::move(table)));
}

void leave(Context& context, const Referee& referee) {
    if (referee.scenario().counts) {
        context.start_over();
    } else {
        context.leave_game();
    }
}

ScenePointer opened_scene(Context& context, const Opened& opened) {
    if (const auto* const link = std::get_if<RoomLink>(&opened)) {
        return room_scene(context, *link);
    }
    const auto* const position = std::get_if<Position>(&opened);
    return position != nullptr ? analysis_scene(context, *position)
                               : arrival_scene(context, std::get<SentGame>(opened));
}

ScenePointer first_scene(Context& context, const Launch& launch) {
    if (launch.position) {
        return analysis_scene(context, *launch.position);
    }
    if (launch.room) {
        return room_scene(context, *launch.room);
    }
    if (launch.invitation) {
        return invite_scene(context, *launch.invitation);
    }
    if (launch.sent) {
        return arrival_scene(context, *launch.sent);
    }
    const std::optional<GameRecord> stored =
        launch.game_to_continue(context.profile().player, context.store().games_in_use());
    if (stored && (launch.practice == Launch::Practice::none || stored->id == launch.in_hand)) {
        return continued_game_scene(context, *stored);
    }
    // A friend's result links to the puzzle by its id.
    if (launch.practice == Launch::Practice::puzzle &&
        launch.puzzle_id == puzzle_of(context.today()).id) {
        return exercise_scene(context, daily_course(context.profile(), context.today()));
    }
    if (std::optional<Course> course =
            launched_course(launch, context.settings().rules, context.profile(), context.today())) {
        return exercise_scene(context, std::move(*course));
    }
    if (launch.practice == Launch::Practice::own_mistakes) {
        return puzzles_scene(context);
    }
    if (!launch.opponent) {
        return menu_scene(context);
    }
    if (launch.opponent == Opponent::computer && !launch.letter_given) {
        return choose_letter_scene(context, launch.moves);
    }
    return game_scene(context, {context.setup_for(*launch.opponent), {}, launch.best_of},
                      context.options().game_after(launch.moves));
}

} // namespace ttt
