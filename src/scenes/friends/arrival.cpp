// What comes from elsewhere, a friend's code or another device's file, and the questions about it.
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
    return scene_of(context, game);
}

/// Asks about the first game that it may be, and if it is not that one, about the next.
ScenePointer scene_asking(Context& context, const CodeMatch& match) {
    if (match.possible.empty()) {
        return scene_after(context, match.arrival);
    }
    const auto answer = [&context, match](bool is_same_game) {
        CodeMatch rest = match;
        rest.answer(is_same_game);
        context.open(scene_asking(context, rest));
    };
    const auto& [kind, stored, if_same_game] = match.possible.front();
    const Question::Answer same{"same", tr("Same game"), std::bind_front(answer, true)};
    Passage detail = about_game_text(stored);
    if (kind == PossibleMatch::Kind::answered) {
        detail.add_line(
            tr("One of your games has gone on from here. Is this that game, or a new one?"));
        return question_scene(context,
                              {"answered",
                               tr("You have answered this"),
                               detail,
                               {same, {"another", tr("A new one"), std::bind_front(answer, false)}},
                               stored.game.position()});
    }
    detail.add_line(
        kind == PossibleMatch::Kind::only_fits
            ? tr("The code fits this game, but does not name it.")
            : tr("It begins like one of yours, but has moves that you did not play here."));
    return question_scene(context,
                          {"same-game",
                           tr("Is this your game?"),
                           detail,
                           {{"another", tr("Another game"), std::bind_front(answer, false)}, same},
                           stored.game.position()});
}

} // namespace

ScenePointer arrival_scene(Context& context, const SentGame& sent) {
    return scene_asking(
        context, match_code(sent, context.store().games_in_use(), context.store().playing()));
}

void confirm_import(Context& context, Import import) {
    if (import.namesakes.empty()) {
        context.take_in(std::move(import));
        return;
    }
    const Namesakes pair = import.namesakes.back();
    import.namesakes.pop_back();
    const auto answer = [&context, pair,
                         held = std::make_shared<Import>(std::move(import))](bool joins) {
        if (joins) {
            held->join(pair);
        }
        confirm_import(context, std::move(*held));
    };
    const Message detail = pair.ours.name.empty()
                               ? tr("The file has a player with no name, and so has this device. "
                                    "Joining them cannot be undone.")
                               : tr("The file has a player called {name}, and so has this device. "
                                    "Joining them cannot be undone.")
                                     .with("name", pair.theirs.name);
    ask(context, {"same-player",
                  tr("Is it the same person?"),
                  detail,
                  {{"cancel", tr("Keep apart"), std::bind_front(answer, false)},
                   {"join", tr("Join them"), std::bind_front(answer, true)}}});
}

} // namespace ttt
