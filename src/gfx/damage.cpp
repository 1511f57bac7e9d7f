// Compares two frames square by square.
#include "gfx/damage.hpp"

#include <bit>
#include <optional>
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

/// Nothing if that part of the quad is blank.
std::optional<Pass> pass_of_part(const Quad& quad, const Rect& part, const Coverage& coverage) {
    const Coverage::Facts facts =
        Coverage::may_know(quad) ? coverage.under(quad, part) : Coverage::Facts();
    if (facts.is_opaque && facts.is_white && quad.own_colours > 0) {
        return quad.colour.a == 1 ? Pass::opaque : Pass::plain;
    }
    return facts.is_blank ? std::nullopt : std::optional(quad.pass_for(part));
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
        quad.area.is_empty() ? 0 : std::min(squares_in(quad.area.bottom()), rows_.size());
    const Span within{first(quad.area.x), squares_in(quad.area.right())};
    for (std::size_t row = first(quad.area.y); row < rows; ++row) {
        const std::size_t end = std::min(within.end, rows_[row].end);
        for (std::size_t column = std::max(within.first, rows_[row].first); column < end;
             ++column) {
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
    const auto mix_in = [of_quad](Square& square, const Rect& /*rect*/) {
        square.digest = std::rotl(square.digest, 5) * 3 + of_quad;
    };
    if (quad.is_picture() || quad.is_turned() || quad.colour.a != 1 ||
        quad.outline.stroke != endless) {
        each_square(quad, mix_in);
        return;
    }
    // Most squares of most boxes are clear of the corners, which is quicker to see.
    const Vec2 half = quad.outline.inner;
    const Rect core = Rect::around(quad.middle, 2 * half.x, 2 * half.y).within(quad.area);
    each_square(quad, [&](Square& square, const Rect& rect) {
        if (core.holds(rect) || (quad.area.holds(rect) && quad.pass_for(rect) == Pass::opaque)) {
            square = {of_inside, index};
        } else {
            mix_in(square, rect);
        }
    });
}

void Damage::compare() {
    for (std::size_t row = 0; before_.size() == now_.size() && row < rows_.size(); ++row) {
        Span changed{columns_, 0};
        for (std::size_t column = 0; column < columns_; ++column) {
            Square& square = now_[row * columns_ + column];
            square.has_changed = square.digest != before_[row * columns_ + column].digest;
            changed =
                square.has_changed ? Span{std::min(changed.first, column), column + 1} : changed;
        }
        rows_[row] = changed;
    }
    before_ = now_;
}

void Damage::hide_behind(const Quad& picture, std::uint32_t index, const Coverage& coverage) {
    each_square(picture, [&](Square& square, const Rect& rect) {
        if (square.has_changed && index > square.first_shown && picture.area.holds(rect) &&
            coverage.under(picture, rect).is_opaque) {
            square.first_shown = index;
        }
    });
}

/// Each run of squares in a row is a part, or lengthens the one just above if that is as wide.
void Damage::cut(const Quad& quad, std::uint32_t index, const Coverage& coverage) {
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
        const bool shows = square.has_changed && index >= square.first_shown;
        const std::optional<Pass> cheapest =
            shows ? pass_of_part(quad, rect.within(quad.area), coverage) : std::nullopt;
        if (!cheapest) {
            return;
        }
        const auto pass = static_cast<std::size_t>(*cheapest);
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

void Damage::find(std::span<const Quad> quads, Vec2 pixels, const Coverage& coverage) {
    columns_ = squares_in(pixels.x);
    rows_.assign(squares_in(pixels.y), {0, columns_});
    now_.assign(columns_ * rows_.size(), {});
    for (std::uint32_t index = 0; index < quads.size(); ++index) {
        digest(quads[index], index);
    }
    compare();
    // From the front, so that what is hidden itself is not looked at.
    for (auto index = static_cast<std::uint32_t>(quads.size()); index-- > 0;) {
        const Quad& quad = quads[index];
        if (Coverage::may_know(quad) && quad.own_colours > 0 && quad.colour.a == 1) {
            hide_behind(quad, index, coverage);
        }
    }
    for (std::vector<Quad>& layer : layers_) {
        layer.clear();
    }
    for (std::uint32_t index = 0; index < quads.size(); ++index) {
        cut(quads[index], index, coverage);
    }
}

} // namespace ttt
