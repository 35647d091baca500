// Points, rectangles and scale-and-shift transforms. Lengths are world units and y points down.
#pragma once

#include <algorithm>
#include <cmath>

namespace ledge {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline double length(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

/// `from` at share 0, `to` at share 1.
constexpr double mix(double from, double to, double share) { return from + (to - from) * share; }
constexpr Vec2 mix(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

struct Rect {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    friend constexpr bool operator==(const Rect&, const Rect&) = default;

    static constexpr Rect between(Vec2 top_left, Vec2 bottom_right) {
        return {top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
    }
    static constexpr Rect around(Vec2 center, Vec2 size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }
    static constexpr Rect standing_on(Vec2 foot, Vec2 size) {
        return {foot.x - size.x / 2, foot.y - size.y, size.x, size.y};
    }

    constexpr double right() const { return left + width; }
    constexpr double bottom() const { return top + height; }
    constexpr Vec2 position() const { return {left, top}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 center() const { return {left + width / 2, top + height / 2}; }
    /// The middle of the bottom edge.
    constexpr Vec2 foot() const { return {left + width / 2, top + height}; }

    constexpr Rect moved(Vec2 by) const { return {left + by.x, top + by.y, width, height}; }
    /// Larger by `x` to the left and to the right, and by `y` above and below.
    constexpr Rect grown(double x, double y) const { return {left - x, top - y, width + 2 * x, height + 2 * y}; }
    constexpr Rect grown(double margin) const { return grown(margin, margin); }
    /// The smallest rectangle that holds both.
    constexpr Rect united(const Rect& other) const {
        return between({(std::min)(left, other.left), (std::min)(top, other.top)},
                       {(std::max)(right(), other.right()), (std::max)(bottom(), other.bottom())});
    }
    /// The left and top edges belong to the rectangle; the right and bottom ones do not.
    constexpr bool contains(Vec2 p) const { return p.x >= left && p.x < right() && p.y >= top && p.y < bottom(); }
    /// Whether the two overlap, or have only an edge or a corner in common.
    constexpr bool touches(const Rect& other) const {
        return left <= other.right() && other.left <= right() && top <= other.bottom() && other.top <= bottom();
    }
    /// The point of the rectangle that is closest to `p`.
    constexpr Vec2 nearest(Vec2 p) const { return {std::clamp(p.x, left, right()), std::clamp(p.y, top, bottom())}; }
};

/// Scales about the origin, then shifts.
struct Transform {
    double scale = 1;
    Vec2 offset{};

    constexpr Vec2 apply(Vec2 p) const { return p * scale + offset; }
    constexpr Rect apply(const Rect& r) const {
        return {r.left * scale + offset.x, r.top * scale + offset.y, r.width * scale, r.height * scale};
    }
    constexpr Transform inverse() const { return {1 / scale, -offset / scale}; }
    /// `outer * inner` applies `inner` first.
    friend constexpr Transform operator*(const Transform& outer, const Transform& inner) {
        return {outer.scale * inner.scale, outer.apply(inner.offset)};
    }
};

} // namespace ledge
