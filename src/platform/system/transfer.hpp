// Hands files to the player, and asks for them. Each system has its own transfer_*.cpp.
#pragma once

#include <filesystem>

namespace ttt {

/// Where to write a file that is then offered.
std::filesystem::path export_folder();
/// A browser downloads it.
void offer_file(const std::filesystem::path& file);
/// Opens a file picker, if the system has one. The chosen file arrives as SDL_DROPFILE.
void ask_for_file();

} // namespace ttt
