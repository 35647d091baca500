// Collision between axis-aligned boxes, with no world and no state.
#pragma once

#include <ledge/geometry.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace ledge {

/// Shapes that overlap by no more than this only touch. It absorbs rounding, so seams never snag.
inline constexpr double contact_tolerance = 1e-7;

/// Up to this distance from the origin, a double's rounding stays well below `contact_tolerance`.
inline constexpr double coordinate_limit = 1e7;

/// Touching is not overlapping.
constexpr bool aabb_overlaps(const Rect& a, const Rect& b) {
    return a.right() - b.left > contact_tolerance && b.right() - a.left > contact_tolerance &&
           a.bottom() - b.top > contact_tolerance && b.bottom() - a.top > contact_tolerance;
}

/// The side of `solid` that `box` lies most clearly on, as a normal that points to the box.
constexpr Vec2 side_facing(const Rect& solid, const Rect& box) {
    const double x_gap = (std::max)(solid.left - box.right(), box.left - solid.right());
    const double y_gap = (std::max)(solid.top - box.bottom(), box.top - solid.bottom());
    const Vec2 apart = box.center() - solid.center();
    return x_gap > y_gap ? Vec2{apart.x < 0 ? -1.0 : 1.0, 0} : Vec2{0, apart.y > 0 ? 1.0 : -1.0};
}

struct Hit {
    Vec2 normal{};         ///< Points away from the solid: a floor has y < 0.
    std::size_t solid = 0; ///< Index of the solid that was hit.
};

/// The hits of one move, in order. Each stops one axis, so there are at most two.
class Hits {
public:
    void push_back(const Hit& hit) { hits_[size_++] = hit; }
    const Hit* begin() const { return hits_.data(); }
    const Hit* end() const { return hits_.data() + size_; }
    const Hit& operator[](std::size_t index) const { return hits_[index]; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

private:
    std::array<Hit, 2> hits_{};
    std::size_t size_ = 0;
};

struct MoveResult {
    Rect rect{};
    Hits hits{};
};

/// Sweeps `box` along `delta`, stops flush at the first solid and slides along it. No speed tunnels.
///
/// - A box that meets a corner exactly treats it as a wall, so contact of zero width is never a floor.
/// - A box that starts inside solids first leaves them by the shortest straight way.
MoveResult aabb_move(const Rect& box, Vec2 delta, std::span<const Rect> solids);

} // namespace ledge
