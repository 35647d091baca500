// The few shapes near a character during one tick, and sweeps against them along one axis at a time.
#pragma once

#include "src/core/shape.hpp"

#include <array>
#include <limits>
#include <new>
#include <span>
#include <vector>

namespace ledge {

enum class Face : std::uint8_t { none, side, top, bottom };

/// The end of a sweep.
struct Contact {
    double distance = 0; ///< How far the body got; never negative.
    double slope = 0;    ///< dy/dx of the face, if it is a top.
    std::int32_t lift = no_lift;
    Face face = Face::none;
    const Collider* source = nullptr; ///< Null for a lift.

    explicit operator bool() const { return face != Face::none; }
};

class Surroundings {
public:
    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    Surroundings(const World& world, const Tuning& tuning, const Filter& filter, std::uint32_t tick, const Extent& body)
        : world_(world), tuning_(tuning), filter_(filter), tick_(tick) {
        gather(body);
    }
    Surroundings(const Surroundings&) = delete;
    Surroundings& operator=(const Surroundings&) = delete;

    /// Valid until the next sweep.
    std::span<const Shape> shapes() const { return {shapes_, count_}; }
    bool has(Surface surface) const { return (surfaces_ & bit(surface)) != 0; }
    bool has_lifts() const { return has_lifts_; }
    /// Whether it is known that nothing lies within `distance` to either side.
    bool is_empty(const Extent& body, double distance) const {
        return count_ == 0 && covered_.holds({body.left - distance, body.top, body.right + distance, body.bottom});
    }
    /// Sweeps pass through this lift, which is the one doing the pushing.
    void ignore_lift(std::int32_t lift) { ignored_lift_ = lift; }

    /// Makes sure that `shapes` has all that lie in `area`.
    void cover(const Extent& area) {
        if (!covered_.holds(area)) [[unlikely]]
            gather_again(area);
    }

    const Shape* touching(const Extent& body, Surface surface) {
        cover(body);
        if (!has(surface)) return nullptr;
        for (const Shape& shape : shapes())
            if (shape.surface == surface && shape.overlaps(body)) return &shape;
        return nullptr;
    }

    /// `direction` is -1 or 1.
    Contact sideways(const Extent& body, int direction, double distance) {
        cover({body.left - distance, body.top, body.right + distance, body.bottom});
        Contact nearest{distance};
        for (const Shape& shape : shapes()) {
            if (shape.surface != Surface::solid || !shape.box.shares_rows(body) || ignores(shape)) continue;
            const Contact contact = meet_sideways(shape, body, direction);
            if (contact && contact.distance < nearest.distance) nearest = contact;
        }
        return nearest;
    }

    Contact upwards(const Extent& body, double distance) {
        cover({body.left, body.top - distance, body.right, body.bottom});
        Contact nearest{distance};
        for (const Shape& shape : shapes()) {
            if (shape.surface != Surface::solid || !shape.box.shares_columns(body) || ignores(shape)) continue;
            const double gap = body.top - shape.bottom_over(body);
            if (gap >= -slack && gap < nearest.distance)
                nearest = {std::max(gap, 0.0), 0, shape.lift, Face::bottom, shape.source};
        }
        return nearest;
    }

    /// One-way tops that lie above the height `open_until` let the body through.
    Contact downwards(const Extent& body, double distance, double open_until = -unlimited) {
        cover({body.left, body.top, body.right, body.bottom + distance});
        Contact nearest{distance};
        for (const Shape& shape : shapes()) {
            if (!is_ground(shape.surface) || !shape.box.shares_columns(body) || ignores(shape)) continue;
            const double top = shape.top_under(body);
            const double gap = top - body.bottom;
            if (gap < -slack || gap > nearest.distance || (shape.surface != Surface::solid && top < open_until))
                continue;
            const Contact contact{std::max(gap, 0.0), shape.slope_under(body), shape.lift, Face::top, shape.source};
            // Of two floors at one height, the flatter one bears the body.
            if (!nearest || gap < nearest.distance - slack || std::abs(contact.slope) <= std::abs(nearest.slope))
                nearest = contact;
            else nearest.distance = contact.distance;
        }
        return nearest;
    }

private:
    // A face still stops a body that rounding has put slightly more than the tolerance behind it.
    static constexpr double slack = 4 * contact_tolerance;

    static unsigned bit(Surface surface) { return 1U << static_cast<unsigned>(surface); }
    bool ignores(const Shape& shape) const { return shape.lift != no_lift && shape.lift == ignored_lift_; }

    static Contact meet_sideways(const Shape& shape, const Extent& body, int direction) {
        // Narrow the shape to the stretch that lies within the body's rows.
        Contact low{shape.box.left, 0, shape.lift, Face::side};
        Contact high{shape.box.right, 0, shape.lift, Face::side};
        const auto cut = [&](double x, bool from_left, double slope, Face face) {
            Contact& end = from_left ? low : high;
            if (from_left ? x > end.distance - slack : x < end.distance + slack) end = {x, slope, shape.lift, face};
        };
        if (shape.top_slope != 0)
            cut(shape.box.left + (body.bottom - shape.top_left) / shape.top_slope, shape.top_slope < 0, shape.top_slope,
                Face::top);
        if (shape.bottom_slope != 0)
            cut(shape.box.left + (body.top - shape.bottom_left) / shape.bottom_slope, shape.bottom_slope > 0, 0,
                Face::bottom);

        const double ahead = direction > 0 ? low.distance + high.distance - body.left - body.right
                                           : body.left + body.right - low.distance - high.distance;
        if (ahead <= 0 || low.distance > high.distance) return {};
        Contact contact = direction > 0 ? low : high;
        contact.source = shape.source;
        contact.distance = std::max(direction > 0 ? low.distance - body.right : body.left - high.distance, 0.0);
        return contact;
    }

    [[gnu::noinline]] void gather_again(Extent area) { gather(area); }

    LEDGE_HOT void gather(const Extent& area) {
        const double margin = 12 * tuning_.unit;
        covered_ = {area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
        shapes_ = local_.data();
        count_ = 0;
        surfaces_ = 0;
        world_.visit(
            covered_.rect(),
            [&](std::uint32_t index) {
                if (const Collider& collider = world_.colliders()[index]; allows(filter_, collider.id)) add(collider);
            },
            [&](std::uint32_t index) { add_lift(index); });
        if (!world_.solids().empty()) [[unlikely]]
            gather_solids();
    }

    [[gnu::noinline]] void add_lift(std::uint32_t index) {
        const Lift& lift = world_.lifts()[index];
        has_lifts_ = true;
        if (allows(filter_, lift.id)) add(lift, static_cast<std::int32_t>(index), tick_);
    }

    [[gnu::noinline]] void gather_solids() {
        has_lifts_ = true;
        world_.solids().visit(covered_.rect(), [this](std::uint32_t slot, const Collider& collider) {
            if (allows(filter_, collider.id)) add(collider, first_solid + static_cast<std::int32_t>(slot));
        });
    }

    // Made in place: a copy just after the members were written would stall the processor.
    template <typename... Source> void add(const Source&... source) {
        Shape& shape = *new (count_ < local_.size() ? &local_[count_] : grow_crowd()) Shape(Shape::of(source...));
        if (shape.surface == Surface::one_way && !tuning_.one_ways) shape.surface = Surface::solid;
        if (shape.surface == Surface::ladder && !tuning_.ladders) return;
        surfaces_ |= bit(shape.surface);
        ++count_;
    }

    [[gnu::noinline]] Shape* grow_crowd() {
        if (count_ == local_.size()) crowd_.assign(local_.begin(), local_.end());
        crowd_.resize(count_ + 1);
        shapes_ = crowd_.data();
        return &crowd_.back();
    }

    const World& world_;
    const Tuning& tuning_;
    const Filter& filter_;
    std::uint32_t tick_;
    std::int32_t ignored_lift_ = no_lift;
    Extent covered_{};
    const Shape* shapes_ = nullptr;
    std::size_t count_ = 0;
    unsigned surfaces_ = 0;
    bool has_lifts_ = false;
    std::vector<Shape> crowd_; ///< Used only where `local_` is too small.
    std::array<Shape, 24> local_;
};

} // namespace ledge
