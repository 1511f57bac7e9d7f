// The parts of the window that differ from the last frame, and the cheapest way to draw them.
#pragma once

#include "gfx/coverage.hpp"

#include <array>
#include <span>
#include <vector>

namespace ttt {

/// The window is cut into squares, and each remembers a digest of the quads that show in it. So no
/// scene has to say what it changed, and nothing is drawn that is blank or would be hidden.
///
/// What is left is sorted into layers, each of which is one draw call. They take the passes in
/// turn, and in each square a quad goes into the first that suits it and keeps it in order.
class Damage {
public:
    static constexpr std::size_t passes = 4;
    static constexpr std::size_t most_layers = 3 * passes;

    static Pass pass_of(std::size_t layer) { return static_cast<Pass>(layer % passes); }

    Damage();

    /// The next frame differs everywhere.
    void forget() { before_.clear(); }
    /// The first quads must cover the window, and be opaque.
    void find(std::span<const Quad> quads, Vec2 pixels, const Coverage& coverage = Coverage());
    std::span<const Quad> layer(std::size_t index) const { return layers_.at(index); }

private:
    struct Square {
        std::uint64_t digest = 0;
        /// The quads before this one are hidden here.
        std::uint32_t first_shown = 0;
        /// That of the last quad to be drawn here.
        std::uint8_t layer = 0;
        bool has_changed = true;
    };

    /// The columns of a row that are of interest: at first all, and then those that have changed.
    struct Span {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    template <class Visit>
    void each_square(const Quad& quad, Visit visit);
    void digest(const Quad& quad, std::uint32_t index);
    void compare();
    void hide_behind(const Quad& picture, std::uint32_t index, const Coverage& coverage);
    void cut(const Quad& quad, std::uint32_t index, const Coverage& coverage);

    std::size_t columns_ = 0;
    std::vector<Span> rows_;
    std::vector<Square> before_;
    std::vector<Square> now_;
    std::array<std::vector<Quad>, most_layers> layers_;
};

} // namespace ttt
