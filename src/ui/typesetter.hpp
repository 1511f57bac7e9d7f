// Breaks text into lines that fit. It keeps its buffers, so that a frame needs no heap.
#pragma once

#include "base/message.hpp"
#include "ui/geometry.hpp"

#include <functional>
#include <vector>

namespace ttt {

/// The width of a line of text at size 1.
using MeasureText = std::function<float(std::string_view)>;

class Typesetter {
public:
    static constexpr float line_height = 1.25F;

    static float height_of(std::size_t lines, float size) {
        return size * (1 + line_height * (static_cast<float>(lines) - 1));
    }

    explicit Typesetter(MeasureText measure);

    /// Looks the passage up, and returns the text that `wrap` now works on.
    std::string_view load(const Passage& passage);
    /// Drops the last letter for "…". False once there is none to drop.
    bool shorten();

    /// Each line has as many words as fit, but at least one.
    std::span<const std::string_view> wrap(float width, float size);
    bool fits(Vec2 room, float size);

    float width_of(std::string_view line, float size) const { return measure_(line) * size; }

private:
    void find_breaks();

    MeasureText measure_;
    std::string text_;
    /// For each byte of the text, whether a line may or must end after it.
    std::vector<char> breaks_;
    std::vector<std::string_view> lines_;
};

} // namespace ttt
