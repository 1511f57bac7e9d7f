// Hashes with OpenSSL.
#include "server/hashes.hpp"

#include "room/json.hpp"

#include <openssl/evp.h>

namespace ttt::server {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

using Digest = std::array<unsigned char, 32>;

Digest sha256(std::string_view bytes) {
    // Looking it up takes longer than hashing does.
    static const EVP_MD* const method = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    Digest digest{};
    if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, method, nullptr) != 1) {
        throw std::runtime_error("OpenSSL has no SHA-256");
    }
    return digest;
}

} // namespace

std::string hash_of(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : sha256(bytes)) {
        text.append({hex_digits[byte / 16U], hex_digits[byte % 16U]});
    }
    return text;
}

std::optional<std::string> key_in(std::string_view authorization) {
    constexpr std::string_view scheme = "bearer ";
    constexpr std::size_t shortest = 32;
    constexpr std::size_t longest = 128;
    const std::string header = fold_case(authorization.substr(0, 2 * longest));
    const std::string secret =
        header.substr(std::min(header.find_first_not_of(' ', scheme.size()), header.size()));
    const bool is_good = header.starts_with(scheme) && secret.size() >= shortest &&
                         secret.size() <= longest &&
                         secret.find_first_not_of(hex_digits) == std::string::npos;
    return is_good ? std::optional(hash_of(secret)) : std::nullopt;
}

std::string room_id_for(const std::string& key, const RoomRequest& request) {
    // With no i, l, o or 1, for whoever types a link from a screen.
    constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz023456789";
    constexpr std::size_t length = 12;
    const Digest digest = sha256(key + json_of(request));
    std::string id;
    for (const unsigned char byte : std::span(digest).first(length)) {
        id += letters[byte % letters.size()];
    }
    return id;
}

} // namespace ttt::server
