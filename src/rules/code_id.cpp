// Never change how the check is made: codes stay in people's messages for years.
#include "rules/code_id.hpp"

#include <array>
#include <charconv>

namespace ttt {
namespace {

/// Digits and letters.
constexpr int base = 36;
constexpr std::size_t check_length = 4;

std::string in_letters(std::uint64_t number) {
    std::array<char, longest_code_id> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, base).ptr};
}

} // namespace

std::string write_code_id(std::string_view before, GameId id) {
    auto mixed = static_cast<Seed>(id);
    for (const char letter : before) {
        mixed = derive(mixed, static_cast<unsigned char>(letter));
    }
    // From "a000" to "zzzz".
    constexpr std::uint64_t place = std::uint64_t{base} * base * base;
    const std::uint64_t check = 10 * place + static_cast<std::uint64_t>(mixed) % (26 * place);
    return in_letters(check) + in_letters(static_cast<std::uint64_t>(id));
}

std::optional<GameId> read_code_id(std::string_view before, std::string_view written) {
    const std::string_view name = written.substr(std::min(check_length, written.size()));
    std::uint64_t number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number, base);
    const auto id = static_cast<GameId>(number);
    return write_code_id(before, id) == written ? std::optional(id) : std::nullopt;
}

} // namespace ttt
