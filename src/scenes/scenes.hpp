// The way into each scene. The classes themselves are private to their files.
#pragma once

#include "shell/scene.hpp"
#include "shell/table.hpp"

#include <memory>

namespace ttt {

std::unique_ptr<Scene> menu_scene(Context& context);
std::unique_ptr<Scene> choose_letter_scene(Context& context);
std::unique_ptr<Scene> playing_scene(Context& context, std::shared_ptr<Table> table);
std::unique_ptr<Scene> pause_scene(Context& context, std::shared_ptr<Table> table);
std::unique_ptr<Scene> result_scene(Context& context, std::shared_ptr<Table> table);
std::unique_ptr<Scene> review_scene(Context& context, const MatchState& finished);
std::unique_ptr<Scene> settings_scene(Context& context);
std::unique_ptr<Scene> rules_scene(Context& context, RuleSet first_page);
std::unique_ptr<Scene> records_scene(Context& context);
std::unique_ptr<Scene> clear_records_scene(Context& context);

/// Starts a match, with any moves that the command line gave for the first.
std::unique_ptr<Scene> new_match_scene(Context& context, const Setup& setup);
std::unique_ptr<Scene> resumed_match_scene(Context& context, const MatchState& state);

/// The menu, unless the command line asks to skip it.
std::unique_ptr<Scene> first_scene(Context& context);

} // namespace ttt
