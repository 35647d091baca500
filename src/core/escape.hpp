// The way out for a box that finds itself inside solids.
#pragma once

#include <ledge/geometry.hpp>

#include <limits>

namespace ledge {

/// The shortest straight shift that frees `box`; ties go up, left, right, then down. `blocker(rect)` gives the
/// box of any solid that overlaps `rect`. Zero if it is free already, or buried too deep to get out.
template <typename Blocker> Vec2 shortest_escape(const Rect& box, Blocker blocker) {
    constexpr int most_solids_crossed = 64;
    Vec2 best{};
    double shortest = std::numeric_limits<double>::infinity();
    for (const Vec2 way : {Vec2{0, -1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 1}}) {
        double distance = 0;
        for (int crossed = 0; crossed < most_solids_crossed && distance < shortest; ++crossed) {
            const auto solid = blocker(box.moved(way * distance));
            if (!solid) {
                shortest = distance;
                best = way * distance;
            } else if (way.x != 0) {
                distance = way.x < 0 ? box.right() - solid->left : solid->right() - box.left;
            } else {
                distance = way.y < 0 ? box.bottom() - solid->top : solid->bottom() - box.top;
            }
        }
    }
    return best;
}

} // namespace ledge
