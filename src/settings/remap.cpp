// Swaps triggers, and spells them for the settings file.
#include "settings/remap.hpp"

#include "base/enums.hpp"
#include "base/number.hpp"

#include <sstream>

namespace ttt {
namespace {

constexpr auto button_names =
    spelled("a", "b", "x", "y", "select", "guide", "start", "left-stick", "right-stick",
            "left-shoulder", "right-shoulder", "up", "down", "left", "right");
/// SDL has a few more, such as paddles.
constexpr std::size_t most_buttons = 32;
constexpr int most_keys = 512;

std::string spelling_of(Key key) {
    const auto letter = [key](Key a) {
        return static_cast<char>('a' + static_cast<int>(key) - static_cast<int>(a));
    };
    if (key >= Key::place_of_a) {
        return std::string("at-") + letter(Key::place_of_a);
    }
    return key >= Key::a && key <= Key::z ? std::string{letter(Key::a)}
                                          : "key-" + std::to_string(static_cast<int>(key));
}

std::string spelling_of(const Trigger& trigger) {
    if (const auto* button = std::get_if<PadButton>(&trigger)) {
        const std::size_t index = index_of(*button);
        return "pad-" + (index < button_names.size() ? std::string(button_names.at(index))
                                                     : std::to_string(index));
    }
    constexpr auto modifiers = spelled("", "ctrl+", "alt+");
    const auto& chord = std::get<Chord>(trigger);
    return std::string(modifiers.at(index_of(chord.with))).append(chord.shift ? "shift+" : "") +
           spelling_of(chord.key);
}

/// There are few enough to try them all.
std::optional<Trigger> trigger_spelled(std::string_view word) {
    for (std::size_t index = 0; index < most_buttons; ++index) {
        if (const Trigger button = static_cast<PadButton>(index); spelling_of(button) == word) {
            return button;
        }
    }
    const auto take = [&word](std::string_view prefix) {
        const bool is_there = word.starts_with(prefix);
        word.remove_prefix(is_there ? prefix.size() : 0);
        return is_there;
    };
    Chord chord{};
    chord.with = take("ctrl+") ? Chord::With::control : chord.with;
    chord.with = take("alt+") ? Chord::With::alt : chord.with;
    chord.shift = take("shift+");
    if (take("key-")) {
        const int number = parse_number<int>(word).value_or(0);
        chord.key = static_cast<Key>(number);
        return number > static_cast<int>(Key::z) && number < most_keys ? std::optional(chord)
                                                                       : std::nullopt;
    }
    const bool is_place = take("at-");
    if (word.size() != 1 || word[0] < 'a' || word[0] > 'z') {
        return std::nullopt;
    }
    chord.key = is_place ? place_of(letter_key(word[0])) : letter_key(word[0]);
    return chord;
}

} // namespace

Bindings Remap::applied_to(Bindings standard) const {
    for (Binding& binding : standard) {
        const auto found = std::ranges::find(changes_, binding.trigger,
                                             [](const auto& change) { return change.first; });
        binding.trigger = found == changes_.end() ? binding.trigger : found->second;
    }
    return standard;
}

void Remap::move(const Trigger& from, const Trigger& to) {
    const Bindings& standard = standard_bindings();
    const Bindings now = applied_to(standard);
    changes_.clear();
    for (std::size_t i = 0; i < now.size(); ++i) {
        Trigger trigger = now[i].trigger;
        if (trigger == from || trigger == to) {
            trigger = trigger == from ? to : from;
        }
        if (trigger != standard[i].trigger) {
            changes_.emplace_back(standard[i].trigger, trigger);
        }
    }
}

std::string Remap::spelling() const {
    std::string text;
    for (const auto& [standard, chosen] : changes_) {
        text.append(text.empty() ? "" : ", ")
            .append(spelling_of(standard))
            .append(">")
            .append(spelling_of(chosen));
    }
    return text;
}

std::optional<Remap> Remap::parse(std::string_view spelling) {
    std::string words(spelling);
    std::erase(words, ' ');
    Remap remap;
    std::istringstream list(words);
    for (std::string change; std::getline(list, change, ',');) {
        const std::size_t arrow = std::min(change.find('>'), change.size());
        const std::optional<Trigger> standard = trigger_spelled(change.substr(0, arrow));
        const std::optional<Trigger> chosen =
            trigger_spelled(change.substr(std::min(arrow + 1, change.size())));
        const auto is_same = [&](const auto& earlier) { return earlier.first == standard; };
        if (!standard || !chosen || standard->index() != chosen->index() ||
            std::ranges::count(standard_bindings(), *standard, &Binding::trigger) == 0 ||
            std::ranges::any_of(remap.changes_, is_same)) {
            return std::nullopt;
        }
        remap.changes_.emplace_back(*standard, *chosen);
    }
    const Bindings result = remap.applied_to(standard_bindings());
    const auto is_shared = [&](const Binding& one) {
        return std::ranges::count(result, one.trigger, &Binding::trigger) > 1;
    };
    return std::ranges::any_of(result, is_shared) ? std::nullopt : std::optional(remap);
}

} // namespace ttt
