#include "src/core/escape.hpp"

#include <ledge/aabb.hpp>

#include <limits>
#include <optional>

namespace ledge {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// When, in shares of the move, two intervals on one axis meet.
struct Passage {
    double touch;   ///< They first touch.
    double overlap; ///< They overlap by more than the tolerance...
    double leave;   ///< ...and stop doing so.
};

Passage pass(double low, double high, double delta, double solid_low, double solid_high) {
    if (delta == 0) {
        const bool abreast = high - solid_low > contact_tolerance && solid_high - low > contact_tolerance;
        return abreast ? Passage{-never, -never, never} : Passage{never, never, -never};
    }
    const double near = delta > 0 ? solid_low - high : low - solid_high;
    const double far = delta > 0 ? solid_high - low : high - solid_low;
    const double speed = std::abs(delta);
    return {near / speed, (near + contact_tolerance) / speed, (far - contact_tolerance) / speed};
}

struct Impact {
    double time;
    double rank;
    bool sideways;
    std::size_t solid;
};

std::optional<Impact> first_impact(const Rect& box, Vec2 delta, std::span<const Rect> solids) {
    std::optional<Impact> first;
    // Most solids are far from the way, and a comparison rules those out more cheaply than the divisions below.
    const Rect way = box.united(box.moved(delta)).grown(1);
    for (std::size_t i = 0; i < solids.size(); ++i) {
        const Rect& solid = solids[i];
        if (!solid.touches(way)) continue;
        const Passage x = pass(box.left, box.right(), delta.x, solid.left, solid.right());
        const Passage y = pass(box.top, box.bottom(), delta.y, solid.top, solid.bottom());
        const double time = std::max(x.touch, y.touch);
        const double inside = std::max({x.overlap, y.overlap, 0.0});
        if (time >= 1 || inside >= std::min(x.leave, y.leave) || aabb_overlaps(box, solid)) continue;
        const bool sideways = x.overlap > y.touch;
        const bool corner = sideways && y.overlap > x.touch;
        // A corner ranks after a face met at the same moment: at a seam, the face shields it.
        const double rank = corner ? std::max(inside, time + 1e-12) : time;
        if (!first || rank < first->rank) first = Impact{std::max(time, 0.0), rank, sideways, i};
    }
    return first;
}

/// The start of an interval of `size` that ends at `edge`, and not past it after rounding.
double ending_at(double edge, double size) {
    const double start = edge - size;
    return start + size > edge ? std::nextafter(start, -never) : start;
}

} // namespace

MoveResult aabb_move(const Rect& box, Vec2 delta, std::span<const Rect> solids) {
    MoveResult result;
    Rect& rect = result.rect;
    rect = box.moved(shortest_escape(box, [&](const Rect& at) -> std::optional<Rect> {
        for (const Rect& solid : solids)
            if (aabb_overlaps(at, solid)) return solid;
        return std::nullopt;
    }));
    while (delta != Vec2{}) {
        const auto impact = first_impact(rect, delta, solids);
        if (!impact) {
            rect = rect.moved(delta);
            break;
        }
        const Rect& solid = solids[impact->solid];
        rect = rect.moved(delta * impact->time);
        if (impact->sideways) {
            rect.left = delta.x > 0 ? ending_at(solid.left, rect.width) : solid.right();
            result.hits.push_back({{delta.x > 0 ? -1.0 : 1.0, 0}, impact->solid});
            delta = {0, delta.y * (1 - impact->time)};
        } else {
            rect.top = delta.y > 0 ? ending_at(solid.top, rect.height) : solid.bottom();
            result.hits.push_back({{0, delta.y > 0 ? -1.0 : 1.0}, impact->solid});
            delta = {delta.x * (1 - impact->time), 0};
        }
    }
    return result;
}

} // namespace ledge
