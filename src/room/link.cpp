// Finds a link by its "#room-", and takes the address from before that.
#include "room/link.hpp"

namespace ttt {
namespace {

constexpr std::string_view id_letters = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::size_t shortest_id = 10;
constexpr std::size_t longest_id = 64;
constexpr std::size_t longest_address = 300;
constexpr std::string_view after_scheme = "://";

bool has_only(std::string_view text, std::string_view allowed) {
    return !text.empty() && text.find_first_not_of(allowed) == text.npos;
}

std::string_view without_port(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    return colon == host.npos || host.ends_with(']') ? host : host.substr(0, colon);
}

bool is_numeric(std::string_view name) {
    return has_only(name, "0123456789.") ||
           (name.size() > 2 && name.starts_with('[') && name.ends_with(']') &&
            has_only(name.substr(1, name.size() - 2), "0123456789abcdef:."));
}

/// With no user's name before it, and no letter that can pass for another.
bool is_plain_host(std::string_view host) {
    const std::string_view name = without_port(host);
    const std::string_view port = host.substr(name.size());
    return (is_numeric(name) || has_only(name, "abcdefghijklmnopqrstuvwxyz0123456789.-_")) &&
           (port.empty() || (port.size() <= 6 && has_only(port.substr(1), "0123456789")));
}

/// With escapes for all that is not plain ASCII, so that it can go into a request as it is.
std::string folder_in(std::string_view path) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    constexpr std::string_view page = "index.html";
    path = path.substr(0, path.find_first_of("?#"));
    path.remove_suffix(path.ends_with(page) ? page.size() : 0);
    std::string folder;
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain = byte > ' ' && byte < 0x7F && letter != '\\' && letter != '"';
        folder += is_plain ? std::string{letter}
                           : std::string{'%', digits[byte / 16U], digits[byte % 16U]};
    }
    return folder.ends_with('/') ? folder : folder + '/';
}

/// Text runs up to a link with no space in Japanese, and in brackets or quotes anywhere.
std::string_view address_at_end(std::string_view text) {
    text = text.substr(text.size() - std::min(text.size(), 4 * longest_address));
    text = text.substr(text.find_last_of(" \t\r\n<>\"") + 1);
    const std::size_t scheme_end = text.rfind(after_scheme);
    if (scheme_end == text.npos) {
        return text.substr(std::min(text.find_first_not_of("(*'"), text.size()));
    }
    for (const std::string_view scheme : {"https", "http"}) {
        const std::size_t start = scheme_end - std::min(scheme_end, scheme.size());
        if (fold_case(text.substr(start, scheme.size())) == scheme) {
            return text.substr(start);
        }
    }
    return text;
}

/// Nothing unless "#room-" starts there.
std::optional<Opened> link_at(std::string_view text, std::size_t place) {
    constexpr std::string_view marker = "room-";
    const bool is_escaped = text.substr(place).starts_with("%23");
    if (text[place] != '#' && !is_escaped) {
        return std::nullopt;
    }
    const std::string rest = undisguised(text.substr(place + (is_escaped ? 3 : 1), 2 * longest_id));
    if (!rest.starts_with(marker)) {
        return std::nullopt;
    }
    const std::size_t end =
        std::min(rest.find_first_not_of(id_letters, marker.size()), rest.size());
    const std::string room = rest.substr(marker.size(), end - marker.size());
    if (!is_room_id(room) || rest.substr(end).starts_with("…")) {
        return CodeFault{CodeFault::Kind::room_cut_short};
    }
    const std::string_view typed = address_at_end(text.substr(0, place));
    const std::optional<std::string> server = typed.empty() ? "" : server_address(typed);
    // The host of a link that wraps another is only a tracker's.
    if (!server || (is_escaped && typed.find('?') != typed.npos)) {
        return CodeFault{CodeFault::Kind::no_address};
    }
    return RoomLink{*server, room};
}

Opened code_or_fen_in(std::string_view text) {
    const std::variant<SentGame, CodeFault> code = game_in_text(text);
    std::string_view fen = fen_in(text.substr(0, longest_text_with_code));
    if (std::holds_alternative<SentGame>(code) || fen.empty()) {
        return std::visit([](const auto& found) { return Opened(found); }, code);
    }
    const std::variant<UltimateBoard, PositionFault> read = take_fen(fen);
    if (const auto* const fault = std::get_if<PositionFault>(&read)) {
        return CodeFault{.kind = CodeFault::Kind::no_code, .fen = *fault};
    }
    return Position(std::get<UltimateBoard>(read));
}

} // namespace

bool is_room_id(std::string_view word) {
    return word.size() >= shortest_id && word.size() <= longest_id && has_only(word, id_letters);
}

std::optional<std::string> server_address(std::string_view typed) {
    constexpr std::string_view spaces = " \t\r\n";
    typed = typed.substr(0, typed.find_last_not_of(spaces) + 1);
    typed.remove_prefix(std::min(typed.find_first_not_of(spaces), typed.size()));
    std::string scheme;
    if (const std::size_t end = typed.find(after_scheme); end != typed.npos) {
        scheme = fold_case(typed.substr(0, end));
        typed.remove_prefix(end + after_scheme.size());
    }
    const std::string_view typed_host = typed.substr(0, typed.find_first_of("/?#"));
    const std::string host = fold_case(typed_host);
    if (scheme.empty()) {
        // A household's server has no certificate.
        const std::string_view name = without_port(host);
        scheme = is_numeric(name) || name == "localhost" ? "http" : "https";
    }
    const std::string address = scheme + "://" + host + folder_in(typed.substr(typed_host.size()));
    const bool is_good = (scheme == "http" || scheme == "https") && is_plain_host(host) &&
                         host.size() == typed_host.size() && address.size() <= longest_address;
    return is_good ? std::optional(address) : std::nullopt;
}

std::string_view host_of(std::string_view server) {
    const std::size_t scheme_end = server.find(after_scheme);
    server.remove_prefix(scheme_end == server.npos ? 0 : scheme_end + after_scheme.size());
    return server.substr(0, server.find('/'));
}

bool is_this_machine(std::string_view server) {
    const std::string_view name = without_port(host_of(server));
    return name == "localhost" || name == "[::1]" || name == "0.0.0.0" ||
           (name.starts_with("127.") && is_numeric(name));
}

Opened open_text(std::string_view text) {
    std::optional<Opened> found;
    for (std::size_t place = 0; place < text.size() && text.size() <= longest_text_with_code;
         ++place) {
        const std::optional<Opened> next = link_at(text, place);
        const auto* const earlier = found ? std::get_if<RoomLink>(&*found) : nullptr;
        const auto* const later = next ? std::get_if<RoomLink>(&*next) : nullptr;
        if (earlier != nullptr && later != nullptr && earlier->room != later->room) {
            return CodeFault{CodeFault::Kind::different_games};
        }
        // A link's label comes before it, and may be a shortened one.
        found = next && (later != nullptr || earlier == nullptr) ? next : found;
    }
    return found ? *found : code_or_fen_in(text);
}

} // namespace ttt
