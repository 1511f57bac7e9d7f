// What comes from elsewhere, a friend's code or another device's file, and the questions about it.
#include "referee/link.hpp"
#include "scenes/scenes.hpp"
#include "text/code_words.hpp"
#include "text/record_words.hpp"

namespace ttt {
namespace {

ScenePointer scene_after(Context& context, const Arrival& arrival) {
    if (const Sentence news = arrival_text(arrival.kind); !news.empty()) {
        context.tell(news);
    }
    if (arrival.is_only_to_review()) {
        return review_scene(context, arrival.record);
    }
    const auto game = std::make_shared<GameView>(
        context, Table(context.table_services(), arrival, context.store().games_in_use()));
    game->replay_last_move();
    return arrival.record.result ? result_scene(context, game) : playing_scene(context, game);
}

/// Asks about the first doubt, and if it is not that game, about the next.
ScenePointer scene_asking(Context& context, CodeMatch match) {
    if (match.possible.empty()) {
        return scene_after(context, match.arrival);
    }
    const PossibleMatch doubt = match.possible.front();
    match.possible.erase(match.possible.begin());
    const auto same = [&context, doubt] {
        return Next::push(scene_after(context, doubt.if_same_game));
    };
    const auto another = [&context, match] { return Next::push(scene_asking(context, match)); };
    const Position& board = doubt.stored.game.position();
    const auto about = [&doubt](Sentence reason) {
        Passage detail = about_game_text(doubt.stored);
        detail.add_line(reason);
        return detail;
    };
    if (doubt.kind == PossibleMatch::Kind::answered) {
        return question_scene(
            context,
            {"answered",
             tr("You have answered this"),
             about(tr("One of your games has gone on from here. Is this that game, or a new one?")),
             {tr("Same game"), same},
             {tr("A new one"), another},
             board});
    }
    return question_scene(
        context,
        {"same-game",
         tr("Is this your game?"),
         about(doubt.kind == PossibleMatch::Kind::only_fits
                   ? tr("The code fits this game, but does not name it.")
                   : tr("It begins like one of yours, but has moves that you did not play here.")),
         {tr("Another game"), another},
         {tr("Same game"), same},
         board});
}

} // namespace

ScenePointer arrival_scene(Context& context, const SentGame& sent) {
    return scene_asking(
        context, match_code(sent, context.store().games_in_use(), context.store().playing()));
}

Next confirm_import(Context& context, Import import) {
    if (import.namesakes.empty()) {
        context.take_in(std::move(import));
        return {};
    }
    const Namesakes pair = import.namesakes.back();
    import.namesakes.pop_back();
    const auto answer = [&context, pair,
                         held = std::make_shared<Import>(std::move(import))](bool joins) {
        if (joins) {
            held->join(pair);
        }
        return confirm_import(context, std::move(*held));
    };
    const Message detail = pair.ours.name.empty()
                               ? tr("The file has a player with no name, and so has this device. "
                                    "Joining them cannot be undone.")
                               : tr("The file has a player called {name}, and so has this device. "
                                    "Joining them cannot be undone.")
                                     .with("name", pair.theirs.name);
    return Next::push(question_scene(context, {"same-player",
                                               tr("Is it the same person?"),
                                               detail,
                                               {tr("Keep apart"), std::bind_front(answer, false)},
                                               {tr("Join them"), std::bind_front(answer, true)}}));
}

} // namespace ttt
