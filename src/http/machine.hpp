// What the server needs of the operating system beyond Asio.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

namespace ttt::server {

/// Keeps new files private, and makes a write that cannot be done fail and not end the process.
void prepare_process();

/// Raises the limit on open files as far as it may, and returns it.
std::size_t most_open_files();

std::filesystem::path program_folder();

/// The IPv4 address by which others on its network are likeliest to reach this machine.
std::optional<std::string> household_address();

/// For a peer that has vanished without a word, such as a phone in a tunnel.
void give_up_if_unanswered(int socket, std::chrono::milliseconds patience);

} // namespace ttt::server
