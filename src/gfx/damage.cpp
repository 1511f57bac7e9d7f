// Compares two frames square by square.
#include "gfx/damage.hpp"

#include "base/random.hpp"

#include <string_view>

namespace ttt {
namespace {

/// In pixels. Smaller squares fit the changes better, but cut the quads into more pieces.
constexpr float side = 16;

std::size_t squares_in(float pixels) {
    return static_cast<std::size_t>(std::ceil(std::max(pixels, 0.0F) / side));
}

template <class Value>
std::uint64_t digest_of(const Value& value) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(&value), sizeof value});
}

/// A long slanting line touches few of the squares within its bounds.
bool may_touch(const Quad& quad, const Rect& square) {
    constexpr float half_diagonal = side * 0.71F;
    return !quad.is_turned() || quad.distance_to(square.middle()) <= half_diagonal + 1;
}

} // namespace

Damage::Damage() {
    // Room for a whole frame of Ultimate, so that none has to find more.
    for (std::vector<Quad>& layer : layers_) {
        layer.reserve(2048);
    }
}

template <class Visit>
void Damage::each_square(const Quad& quad, Visit visit) {
    const auto first = [](float pixels) {
        return static_cast<std::size_t>(std::max(pixels, 0.0F) / side);
    };
    const std::size_t rows =
        quad.area.is_empty() ? 0 : std::min(squares_in(quad.area.bottom()), rows_);
    const std::size_t columns = std::min(squares_in(quad.area.right()), columns_);
    for (std::size_t row = first(quad.area.y); row < rows; ++row) {
        for (std::size_t column = first(quad.area.x); column < columns; ++column) {
            const Rect rect{static_cast<float>(column) * side, static_cast<float>(row) * side, side,
                            side};
            if (may_touch(quad, rect)) {
                visit(now_[row * columns_ + column], rect);
            }
        }
    }
}

/// Within a box that slides, nothing changes: so a square that it fills goes by its colour alone.
void Damage::digest(const Quad& quad, std::uint32_t index) {
    const std::uint64_t of_quad = digest_of(quad);
    const std::uint64_t of_inside =
        quad.colour_step == transparent ? digest_of(quad.colour) : of_quad;
    each_square(quad, [&](Square& square, const Rect& rect) {
        if (quad.area.within(rect) == rect && quad.pass_for(rect) == Pass::opaque) {
            square = {of_inside, index};
        } else {
            square.digest = Random(Seed{square.digest ^ of_quad}).next();
        }
    });
}

/// Each run of squares in a row is a part, or lengthens the one just above if that is as wide.
void Damage::cut(const Quad& quad, std::uint32_t index) {
    std::array<std::size_t, most_layers> earlier{};
    std::ranges::transform(layers_, earlier.begin(), std::ranges::size);
    Rect run;
    std::size_t run_layer = 0;
    const auto end_run = [&] {
        const Rect area = run.within(quad.area);
        const std::span own = std::span(layers_.at(run_layer)).subspan(earlier.at(run_layer));
        const auto above = std::find_if(own.rbegin(), own.rend(), [&](const Quad& part) {
            return part.area.x == area.x && part.area.w == area.w && part.area.bottom() == area.y;
        });
        if (above != own.rend()) {
            above->area.h += area.h;
        } else if (!area.is_empty()) {
            layers_.at(run_layer).emplace_back(quad).area = area;
        }
    };
    each_square(quad, [&](Square& square, const Rect& rect) {
        if (!square.has_changed || index < square.first_shown) {
            return;
        }
        const auto pass = static_cast<std::size_t>(quad.pass_for(rect.within(quad.area)));
        const std::size_t next = square.layer + (pass + passes - square.layer % passes) % passes;
        square.layer = static_cast<std::uint8_t>(std::min(next, most_layers - 1));
        if (square.layer == run_layer && run.y == rect.y && run.right() == rect.x &&
            !run.is_empty()) {
            run.w += side;
        } else {
            end_run();
            run = rect;
            run_layer = square.layer;
        }
    });
    end_run();
}

void Damage::find(std::span<const Quad> quads, Vec2 pixels) {
    columns_ = squares_in(pixels.x);
    rows_ = squares_in(pixels.y);
    now_.assign(columns_ * rows_, {});
    for (std::uint32_t index = 0; index < quads.size(); ++index) {
        digest(quads[index], index);
    }
    for (std::size_t i = 0; before_.size() == now_.size() && i < now_.size(); ++i) {
        now_[i].has_changed = now_[i].digest != before_[i].digest;
    }
    before_ = now_;
    for (std::vector<Quad>& layer : layers_) {
        layer.clear();
    }
    for (std::uint32_t index = 0; index < quads.size(); ++index) {
        cut(quads[index], index);
    }
}

} // namespace ttt
