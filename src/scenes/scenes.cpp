#include "scenes/scenes.hpp"

namespace ttt {
namespace {

std::unique_ptr<Scene> scene_for(Context& context, Match match) {
    const bool is_over = match.position().outcome().has_value();
    auto table = std::make_shared<Table>(context, std::move(match));
    return is_over ? result_scene(context, table) : playing_scene(context, table);
}

} // namespace

std::unique_ptr<Scene> new_match_scene(Context& context, const Setup& setup) {
    Match match(setup, context.next_seed(), context.archive.journal(), context.launch);
    context.launch.moves = {};
    return scene_for(context, std::move(match));
}

std::unique_ptr<Scene> resumed_match_scene(Context& context, const MatchState& state) {
    context.launch.moves = {};
    return scene_for(context, Match(state, context.next_seed(), context.archive.journal()));
}

std::unique_ptr<Scene> first_scene(Context& context) {
    const Launch& launch = context.launch;
    if (launch.resume) {
        if (const std::optional<MatchState> saved = context.archive.newest_unfinished().wait()) {
            return resumed_match_scene(context, *saved);
        }
    }
    if (!launch.opponent) {
        return menu_scene(context);
    }
    if (launch.opponent == Opponent::computer && !launch.letter_given) {
        return choose_letter_scene(context);
    }
    return new_match_scene(context, launch.setup_for(*launch.opponent, context.settings));
}

} // namespace ttt
