// The ways into and out of a game.
#include "scenes/scenes.hpp"

#include "learn/launched_course.hpp"
#include "match/link.hpp"
#include "text/code_words.hpp"

namespace ttt {
namespace {

ScenePointer scene_for(Context& context, Referee referee) {
    const auto game = std::make_shared<GameView>(context, std::move(referee));
    return game->referee().is_over() ? result_scene(context, game) : playing_scene(context, game);
}

ScenePointer scene_for(Context& context, const Arrival& arrival) {
    const GameRecord& record = arrival.record;
    if (arrival.handling == Arrival::Handling::store) {
        context.store().save(record);
    } else if (arrival.handling == Arrival::Handling::own_code) {
        context.tell(own_code_text);
    }
    if (record.result) {
        // The player has yet to learn how their game ended.
        return review_scene(context, record,
                            record.setup().is_by_link() ? ReviewStart::end
                                                        : ReviewStart::turning_point);
    }
    const auto game = std::make_shared<GameView>(context, Referee(context.referee_staff(), record));
    game->replay_last_move();
    return playing_scene(context, game);
}

} // namespace

ScenePointer game_scene(Context& context, const Series& series, Scenario scenario) {
    return scene_for(context, Referee(context.referee_staff(), series, std::move(scenario)));
}

ScenePointer game_scene_opened_with(Context& context, const Series& series, Move opening) {
    const auto game = std::make_shared<GameView>(
        context, Referee(context.referee_staff(), series, {.opener = Opener::player}));
    game->play(opening);
    return playing_scene(context, game);
}

ScenePointer continued_game_scene(Context& context, const GameRecord& unfinished) {
    return scene_for(context, Referee(context.referee_staff(), unfinished));
}

ScenePointer arrival_scene(Context& context, const Game& sent) {
    const auto [arrival, doubt] =
        match_code(sent, context.store().open_to_codes(), {context.profile().player});
    if (!doubt) {
        return scene_for(context, arrival);
    }
    const auto opening = [&context](const Arrival& chosen) {
        return [&context, chosen] { return Next::push(scene_for(context, chosen)); };
    };
    const Question::Answer same_game{tr("Same game"), opening(doubt->if_same_game)};
    if (doubt->kind == Doubt::Kind::answered) {
        return question_scene(
            context,
            {"answered",
             tr("You have answered this"),
             tr("One of your games has gone on from here. Is this that game, or a new one?"),
             same_game,
             {tr("A new one"), opening(arrival)},
             sent.position()});
    }
    return question_scene(
        context, {"same-game",
                  tr("Is this your game?"),
                  tr("It begins like one of yours, but has moves that you did not play here."),
                  {tr("Another game"), opening(arrival)},
                  same_game,
                  sent.position()});
}

Next leave_series(Context& context, const Referee& referee) {
    // A game that can be continued keeps the score with it.
    const GameRecord record = referee.record();
    if (!referee.scenario().counts || record.can_continue() || record.series.score.games() == 0 ||
        record.series.best_of || record.setup().is_by_link()) {
        return Next::menu();
    }
    return Next::push(question_scene(
        context, {"end-score",
                  tr("End this score?"),
                  tr("The games stay in the records, but the next one starts again from nil."),
                  {tr("Keep playing")},
                  {tr("End it"), Next::menu}}));
}

ScenePointer first_scene(Context& context, const Launch& launch) {
    if (std::optional<Course> course =
            launched_course(launch, context.settings().rules, context.profile(), context.today())) {
        return exercise_scene(context, std::move(*course));
    }
    if (launch.practice == Launch::Practice::own_mistakes) {
        return puzzles_scene(context);
    }
    if (launch.sent) {
        return arrival_scene(context, *launch.sent);
    }
    if (const Games unfinished = context.own(context.store().unfinished());
        launch.resume && !unfinished.empty()) {
        return continued_game_scene(context, unfinished.front());
    }
    if (!launch.opponent) {
        return menu_scene(context);
    }
    if (launch.opponent == Opponent::computer && !launch.letter_given) {
        return choose_letter_scene(context, launch.moves);
    }
    return game_scene(context, {context.setup_for(*launch.opponent), {}, launch.best_of},
                      context.openers().game_after(launch.moves));
}

} // namespace ttt
