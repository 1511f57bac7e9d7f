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

Rect square_at(std::size_t column, std::size_t row) {
    return {static_cast<float>(column) * side, static_cast<float>(row) * side, side, side};
}

Vec2 turned(Vec2 point, Vec2 turn) {
    return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

Rect bounds_of(const Quad& quad) {
    const Vec2 turn{std::abs(quad.turn.x), std::abs(quad.turn.y)};
    return Rect::around(quad.middle + turned(quad.part.middle(), quad.turn),
                        quad.part.w * turn.x + quad.part.h * turn.y,
                        quad.part.w * turn.y + quad.part.h * turn.x);
}

/// A long slanting line touches few of the squares within its bounds.
bool may_touch(const Quad& quad, const Rect& square) {
    constexpr float half_diagonal = side * 0.71F;
    const Vec2 back{quad.turn.x, -quad.turn.y};
    return quad.part.inset(-half_diagonal).contains(turned(square.middle() - quad.middle, back));
}

} // namespace

Damage::Damage() {
    areas_.reserve(1024);
}

template <class Visit>
void Damage::each_square(const Quad& quad, Visit visit) const {
    const Rect bounds = bounds_of(quad);
    const auto first = [](float pixels) {
        return static_cast<std::size_t>(std::max(pixels, 0.0F) / side);
    };
    const std::size_t rows = std::min(squares_in(bounds.bottom()), rows_);
    const std::size_t columns = std::min(squares_in(bounds.right()), columns_);
    for (std::size_t row = first(bounds.y); row < rows; ++row) {
        for (std::size_t column = first(bounds.x); column < columns; ++column) {
            if (!quad.is_turned() || may_touch(quad, square_at(column, row))) {
                visit(row * columns_ + column);
            }
        }
    }
}

void Damage::find(std::span<const Quad> quads, Vec2 pixels) {
    columns_ = squares_in(pixels.x);
    rows_ = squares_in(pixels.y);
    now_.assign(columns_ * rows_, 0);
    for (const Quad& quad : quads) {
        const std::size_t digest =
            std::hash<std::string_view>()({reinterpret_cast<const char*>(&quad), sizeof quad});
        each_square(quad, [&](std::size_t square) {
            now_[square] = Random(Seed{now_[square] ^ digest}).next();
        });
    }
    is_damaged_.assign(now_.size(), true);
    for (std::size_t square = 0; before_.size() == now_.size() && square < now_.size(); ++square) {
        is_damaged_[square] = now_[square] != before_[square];
    }
    before_ = now_;
    take_in_turned(quads);
    join_squares();
}

bool Damage::touches_damage(const Quad& quad) const {
    bool touches = false;
    each_square(quad, [&](std::size_t square) { touches = touches || is_damaged_[square]; });
    return touches;
}

/// A turned quad cannot be cut along the squares, so it is drawn whole or not at all.
void Damage::take_in_turned(std::span<const Quad> quads) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const Quad& quad : quads) {
            if (quad.is_turned() && touches_damage(quad)) {
                each_square(quad, [&](std::size_t square) {
                    has_grown = has_grown || !is_damaged_[square];
                    is_damaged_[square] = true;
                });
            }
        }
    }
}

/// Each run of squares in a row is an area, or lengthens the one just above if that is as wide.
void Damage::join_squares() {
    areas_.clear();
    for (std::size_t row = 0; row < rows_; ++row) {
        for (std::size_t column = 0; column < columns_; ++column) {
            Rect run = square_at(column, row);
            for (run.w = 0; column < columns_ && is_damaged_[row * columns_ + column]; ++column) {
                run.w += side;
            }
            if (run.is_empty()) {
                continue;
            }
            const auto above = std::ranges::find_if(areas_, [&](const Rect& area) {
                return area.x == run.x && area.w == run.w && area.bottom() == run.y;
            });
            if (above == areas_.end()) {
                areas_.push_back(run);
            } else {
                above->h += side;
            }
        }
    }
}

void Damage::cut(std::span<const Quad> quads, std::vector<Quad>& pieces) const {
    for (const Quad& quad : quads) {
        if (!touches_damage(quad)) {
            continue;
        }
        if (quad.is_turned()) {
            pieces.push_back(quad);
            continue;
        }
        for (const Rect& area : areas_) {
            if (const Rect part = quad.part.within(area.moved(quad.middle * -1));
                !part.is_empty()) {
                pieces.emplace_back(quad).part = part;
            }
        }
    }
}

} // namespace ttt
