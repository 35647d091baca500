#include <ledge/collider.hpp>
#include <ledge/fixed_step.hpp>

#include <utility>

namespace ledge {
namespace {

// A lift has a way's members, so these serve both.

template <typename Journey> std::uint32_t leg_ticks(const Journey& way) {
    return std::max(to_ticks(way.seconds), 1U) + to_ticks(way.rest);
}

/// Calls `visit(from, to)` for each straight part, until it returns true.
template <typename Journey, typename Visit> void each_stretch(const Journey& way, Visit visit) {
    Vec2 from{};
    for (const Vec2 to : way.via)
        if (visit(std::exchange(from, to), to)) return;
    if (!visit(from, way.travel) && way.loops) visit(way.travel, Vec2{});
}

template <typename Journey> double length_of(const Journey& way) {
    double sum = 0;
    each_stretch(way, [&](Vec2 from, Vec2 to) {
        sum += length(to - from);
        return false;
    });
    return sum;
}

template <typename Journey> Vec2 offset_of(const Journey& way, std::uint32_t tick) {
    const std::uint32_t leg = leg_ticks(way);
    const std::uint32_t waiting = to_ticks(way.rest);
    const std::uint32_t time = (tick + to_ticks(way.phase)) % (way.loops ? leg : 2 * leg);
    const bool returning = time >= leg;
    const std::uint32_t under_way = std::max(returning ? time - leg : time, waiting) - waiting;
    const double gone = static_cast<double>(under_way) / (leg - waiting);
    const double share = returning ? 1 - gone : gone;
    if (way.via.empty() && !way.loops) return way.travel * share;

    double left = share * length_of(way);
    Vec2 offset{};
    each_stretch(way, [&](Vec2 from, Vec2 to) {
        const double span = length(to - from);
        offset = left < span ? mix(from, to, left / span) : to;
        left -= span;
        return left < 0;
    });
    return offset;
}

template <typename Journey> Rect sweep_of(const Journey& way, const Rect& box) {
    Rect all = box.united(box.moved(way.travel));
    for (const Vec2 corner : way.via) all = all.united(box.moved(corner));
    return all;
}

} // namespace

Collider slope(Vec2 left, Vec2 right, double base) {
    const double top = std::min(left.y, right.y);
    return {.box = Rect::between({left.x, top}, {right.x, base}), .top = {left.y - top, right.y - top}};
}

Vec2 Way::offset_at(std::uint32_t tick) const { return offset_of(*this, tick); }
std::uint32_t Way::period_ticks() const { return (loops ? 1 : 2) * leg_ticks(*this); }
double Way::length() const { return length_of(*this); }
Rect Way::sweep(const Rect& box) const { return sweep_of(*this, box); }

Lift Lift::on(const Way& way, const Rect& box, bool one_way) {
    return {box, way.travel, way.seconds, way.rest, way.phase, one_way, way.via, way.loops};
}
Rect Lift::box_at(std::uint32_t tick) const { return box.moved(offset_of(*this, tick)); }
std::uint32_t Lift::period_ticks() const { return (loops ? 1 : 2) * leg_ticks(*this); }
Rect Lift::path() const { return sweep_of(*this, box); }

} // namespace ledge
