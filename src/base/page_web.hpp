// The way to the JavaScript in web/page, and bytes on their way there and back.
#pragma once

#include "base/fetch.hpp"

#include <emscripten/val.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ttt::page {

/// One of the modules that web/page/main.js hands to the game.
inline emscripten::val part(const char* name) {
    return emscripten::val::module_property("page")[name];
}

/// From a module's word for it.
inline Fetch fetch_state(std::string_view word) {
    if (word == "loading") {
        return Fetch::under_way;
    }
    return word == "loaded" ? Fetch::done : Fetch::failed;
}

/// A Uint8Array with a copy of the values.
template <class Value>
requires std::is_trivially_copyable_v<Value> emscripten::val
to_bytes(std::span<const Value> values) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(values.data());
    const emscripten::val view(emscripten::typed_memory_view(values.size_bytes(), first));
    return view.call<emscripten::val>("slice");
}

/// The other way round. Embind passes a Uint8Array as a string.
template <class Value>
std::vector<Value> from_bytes(std::string_view bytes) {
    std::vector<Value> values;
    for (std::array<char, sizeof(Value)> one; bytes.size() >= one.size();) {
        bytes.remove_prefix(bytes.copy(one.data(), one.size()));
        values.push_back(std::bit_cast<Value>(one));
    }
    return values;
}

} // namespace ttt::page
