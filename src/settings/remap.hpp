// The player's changes to the keys and buttons.
#pragma once

#include "settings/bindings.hpp"

#include <string>

namespace ttt {

/// A change never takes a key from one meaning without giving it another, so every meaning keeps as
/// many as it came with, and nobody can be locked out.
class Remap {
public:
    /// The bindings stay in their order.
    Bindings applied_to(Bindings standard) const;

    /// Makes `to` do what `from` does now. If `to` does something already, `from` takes that over.
    void move(const Trigger& from, const Trigger& to);
    bool empty() const { return changes_.empty(); }

    /// "h>j, pad-a>pad-b, pad-b>pad-a": each standard key, and the one in its place.
    std::string spelling() const;
    /// Nothing for an unknown key, or one that is given two meanings.
    static std::optional<Remap> parse(std::string_view spelling);

    bool operator==(const Remap&) const = default;

private:
    std::vector<std::pair<Trigger, Trigger>> changes_;
};

} // namespace ttt
