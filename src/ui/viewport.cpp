// Chooses the scale for a window.
#include "ui/viewport.hpp"

#include "ui/metrics.hpp"

namespace ttt {

float pixels_per_unit(const Viewport& viewport) {
    const float long_side = std::max(viewport.pixels.x, viewport.pixels.y);
    const float short_side = std::min(viewport.pixels.x, viewport.pixels.y);
    const auto to_fit = [&](float long_units, float short_units) {
        return std::min(long_side / long_units, short_side / short_units);
    };
    // Below this, text would get hard to read, so the layout tightens instead of shrinking.
    const float comfortable = 0.8F * viewport.pixels_per_point();
    const float wanted = std::max(to_fit(1280, 800), comfortable);
    const float least = type::least_points / type::small * viewport.pixels_per_point();
    return std::max(std::min(wanted, to_fit(800, 533)), least);
}

} // namespace ttt
