// Moves a character's box through its surroundings: slopes, steps, corners and lifts. It decides no speeds.
#pragma once

#include "src/core/surroundings.hpp"

#include <ledge/motion.hpp>

namespace ledge {

class Body {
public:
    Body(Vec2& feet, double height, const Tuning& tuning, const World& world, const Filter& filter, std::uint32_t tick)
        : feet_(feet), height_(height), tuning_(tuning), world_(world), filter_(filter), tick_(tick),
          near_(world, tuning, filter, tick, extent()) {}

    double height() const { return height_; }
    void set_height(double height) { height_ = height; }
    Extent extent() const {
        const double half = tuning_.width / 2;
        return {feet_.x - half, feet_.y - height_, feet_.x + half, feet_.y};
    }

    const Shape* touching(Surface surface) { return near_.has(surface) ? near_.touching(extent(), surface) : nullptr; }

    bool is_in_water() {
        const Vec2 middle{feet_.x, feet_.y - height_ / 2};
        return near_.has(Surface::water) &&
               near_.touching(Extent::of(Rect::around(middle, Vec2{1, 1} * (1e-3 * tuning_.unit))), Surface::water) !=
                   nullptr;
    }

    /// A hazard that a body too fast to be seen in it has passed through, on the straight way from `before`.
    [[gnu::noinline]] const Shape* hazard_crossed(Vec2 before) {
        const Rect start = extent().rect().moved(before - feet_);
        near_.cover(Extent::of(start.united(extent().rect())));
        for (const Shape& shape : near_.shapes())
            if (shape.surface == Surface::hazard && shape.cross(start, feet_ - before)) return &shape;
        return nullptr;
    }

    /// What the last `walk` or `rise` that was stopped ran into.
    const Contact& obstacle() const { return obstacle_; }
    Id id_of(const Collider* source, std::int32_t lift) const {
        if (source != nullptr) return source->id;
        return lift == no_lift ? no_id : world_.lifts()[static_cast<std::size_t>(lift)].id;
    }

    /// A ladder in line with the body's middle, if the feet were `lower` by so much.
    const Shape* ladder(double lower = 0) {
        if (!near_.has(Surface::ladder)) return nullptr;
        return near_.touching(grip(feet_ + Vec2{0, lower}, tuning_), Surface::ladder);
    }
    /// The columns of `piece`, and the rows of every piece of ladder that the body holds or will hold within `lower`.
    Extent whole_ladder(const Extent piece, double lower) {
        Extent held = grip(feet_, tuning_);
        held.bottom += lower;
        near_.cover(held);
        Extent whole = piece;
        for (const Shape& other : near_.shapes()) {
            if (other.surface != Surface::ladder || !other.overlaps(held)) continue;
            whole.top = std::min(whole.top, other.box.top);
            whole.bottom = std::max(whole.bottom, other.box.bottom);
        }
        return whole;
    }
    static Extent grip(Vec2 feet, const Tuning& tuning) {
        return Extent::of(Rect::standing_on(feet, {tuning.width / 2, tuning.height}));
    }

    // The allowance keeps a slope of exactly the limit walkable after its ends were rounded.
    double steepest() const { return tuning_.max_slope + 1e-3; }
    bool walkable(const Contact& contact) const {
        return contact.face == Face::top && std::abs(contact.slope) <= steepest();
    }

    /// The distance to a wall within `reach` that can be jumped from, or nothing.
    std::optional<double> wall(int direction, double reach) {
        const Contact contact = near_.sideways(extent(), direction, reach + contact_tolerance);
        if (!contact || walkable(contact) || contact.face == Face::bottom) return std::nullopt;
        if (contact.source != nullptr && !contact.source->wall_jump) return std::nullopt;
        return contact.distance;
    }

    /// Whether the body would be clear of solids, if it were moved by this.
    bool fits(Vec2 shift) {
        return near_.touching(Extent::of(extent().rect().moved(shift)), Surface::solid) == nullptr;
    }
    bool has_headroom(double height) { return !near_.upwards(extent(), height); }
    Contact floor(double reach) { return near_.downwards(extent(), reach); }

    /// Moves sideways, up any walkable slope and over bumps as high as `step`. Returns whether a wall stopped it.
    bool walk(double dx, double step) {
        const Extent before = extent();
        if (near_.is_empty(before, std::abs(dx))) {
            feet_.x += dx;
            return false;
        }
        const int direction = sign(dx);
        const Contact contact = shift(direction, std::abs(dx));
        const bool was_raised = near_.has(Surface::one_way) && stay_above_one_way_slopes(before);
        if (!contact) return false;
        obstacle_ = contact;
        const double rest = std::abs(dx) - contact.distance;
        const double climb = step + (walkable(contact) ? rest * steepest() : 0);
        return (climb == 0 && !was_raised) || !step_over(direction, rest, climb);
    }

    /// Slips under a corner that the head clips by no more than `most`, and on by `dx`.
    bool duck_under(double dx, double most) {
        const Vec2 start = feet_;
        descend(most);
        const double lowered = feet_.y - start.y;
        if (shift(sign(dx), std::abs(dx))) {
            feet_ = start;
            return false;
        }
        ascend(lowered);
        return true;
    }

    /// Moves up, slipping round a corner where it can. Returns whether a ceiling stopped it.
    bool rise(double distance, int heading) {
        const Contact contact = ascend(distance);
        if (!contact) return false;
        obstacle_ = contact;
        const double rest = distance - contact.distance;
        const int first = heading != 0 ? heading : 1;
        // A nudge never goes against the way that the character is moving.
        return !(round_corner(first, rest) || (heading == 0 && round_corner(-first, rest)));
    }

    /// Moves down, sliding off slopes that are too steep. Returns the floor that it came to rest on.
    Contact fall(double distance) {
        for (int slides = 0; slides < 3; ++slides) {
            const Contact contact = descend(distance);
            if (!contact || walkable(contact)) return contact;
            distance -= contact.distance;
            const int downhill = sign(contact.slope);
            const Contact aside = shift(downhill, distance / std::abs(contact.slope) + 1e-4 * tuning_.unit);
            if (!aside) continue;
            // Wedged between two faces, the body settles and stands: otherwise it could never jump out.
            if (aside.face == Face::top)
                shift(-downhill, aside.distance * contact.slope / (contact.slope - aside.slope));
            return descend(distance + 1e-3 * tuning_.unit);
        }
        return {};
    }

    Contact descend(double distance, double open_until = -Surroundings::unlimited) {
        const Contact contact = near_.downwards(extent(), distance, open_until);
        feet_.y += contact.distance;
        return contact;
    }
    Contact ascend(double distance) {
        const Contact contact = near_.upwards(extent(), distance);
        feet_.y -= contact.distance;
        return contact;
    }

    /// Sinks below the top of a one-way platform, unless something solid is underfoot as well.
    bool drop_through() {
        const double depth = 4 * tuning_.unit;
        if (near_.downwards(extent(), depth, Surroundings::unlimited)) return false;
        feet_.y += depth;
        return true;
    }

    Vec2 lift_motion(std::int32_t index) const {
        if (index >= first_solid) return world_.solids().motion(static_cast<std::uint32_t>(index - first_solid));
        // The rider may have come from another world.
        if (static_cast<std::size_t>(index) >= world_.lifts().size()) return {};
        const Lift& lift = world_.lifts()[static_cast<std::size_t>(index)];
        return lift.box_at(tick_).position() - lift.box_at(tick_ - 1).position();
    }

    /// Lets the lifts carry and push the body, and frees it from fixed solids. False if it is squeezed.
    bool make_room(std::int32_t ridden) {
        if (near_.has_lifts()) yield_to_lifts(ridden);
        const Shape* intruder = touching(Surface::solid);
        return intruder == nullptr || escape(intruder->lift);
    }

private:
    // A game's solid that appears over the body moves it only a little. Any deeper, it has closed on it.
    [[gnu::noinline]] bool escape(std::int32_t lift) {
        const Vec2 way_out =
            lift == no_lift || lift >= first_solid ? escape_from_solids(world_, extent().rect(), filter_) : Vec2{};
        if (lift == no_lift || length(way_out) <= std::min(tuning_.width, height_) / 2) feet_ += way_out;
        return near_.touching(extent(), Surface::solid) == nullptr;
    }

    Contact shift(int direction, double distance) {
        const Contact contact = near_.sideways(extent(), direction, distance);
        feet_.x += direction * contact.distance;
        return contact;
    }

    // Up, across and down again; kept only if it gains ground and ends on something that can be stood on.
    [[gnu::noinline]] bool step_over(int direction, double distance, double height) {
        const Vec2 start = feet_;
        const double raised = ascend(height).distance;
        const Contact across = shift(direction, distance);
        const Contact landing = descend(raised);
        if (across.distance > contact_tolerance && (!landing || walkable(landing))) return !across;
        feet_ = start;
        return false;
    }

    /// They stop nothing from the side, so a body that was on or above one is lifted back onto it.
    [[gnu::noinline]] bool stay_above_one_way_slopes(const Extent& before) {
        const Extent body = extent();
        double sunk = 0;
        for (const Shape& shape : near_.shapes()) {
            if (shape.surface != Surface::one_way || shape.top_slope == 0 || std::abs(shape.top_slope) > steepest() ||
                !shape.box.shares_columns(body))
                continue;
            const double away = std::max({shape.box.left - before.right, before.left - shape.box.right, 0.0});
            if (before.bottom <= shape.top_under(before) + away * steepest() + contact_tolerance)
                sunk = std::max(sunk, body.bottom - shape.top_under(body));
        }
        if (sunk > 0) ascend(sunk);
        return sunk > 0;
    }

    [[gnu::noinline]] bool round_corner(int direction, double distance) {
        const Vec2 start = feet_;
        shift(direction, tuning_.corner_correction);
        const double shifted = std::abs(feet_.x - start.x);
        if (ascend(distance)) {
            feet_ = start;
            return false;
        }
        shift(-direction, shifted);
        return true;
    }

    [[gnu::noinline]] void yield_to_lifts(std::int32_t ridden) {
        if (ridden != no_lift) {
            const Vec2 motion = lift_motion(ridden);
            shove(ridden, {tuning_.lift_carry ? motion.x : 0, motion.y});
        }
        // By index, because a shove may gather the shapes anew.
        for (std::size_t i = 0; i < near_.shapes().size(); ++i) {
            const Shape shape = near_.shapes()[i];
            if (shape.lift != no_lift && shape.lift != ridden) shove(shape.lift, push_of(shape));
        }
    }

    // How far a lift that has just moved must push the body, along the axis on which it came in.
    Vec2 push_of(const Shape& lift) const {
        const Extent body = extent();
        if (!lift.box.shares_columns(body) || !is_ground(lift.surface)) return {};
        const Vec2 motion = lift_motion(lift.lift);
        const Extent& now = lift.box;
        const Extent before = Extent::of(now.rect().moved(-motion));
        const double touch = 2 * contact_tolerance;
        if (before.top >= body.bottom - touch) return {0, std::min(lift.top_under(body) - body.bottom, 0.0)};
        if (lift.surface != Surface::solid || !lift.overlaps(body)) return {};
        if (before.right <= body.left + touch) return {now.right - body.left, 0};
        if (before.left >= body.right - touch) return {now.left - body.right, 0};
        if (before.bottom <= body.top + touch) return {0, now.bottom - body.top};
        return {};
    }

    void shove(std::int32_t lift, Vec2 by) {
        near_.ignore_lift(lift);
        if (by.y < 0) ascend(-by.y);
        if (by.x != 0) walk(by.x, 0);
        if (by.y > 0) descend(by.y);
        near_.ignore_lift(no_lift);
    }

    Vec2& feet_;
    double height_;
    const Tuning& tuning_;
    const World& world_;
    const Filter& filter_;
    Contact obstacle_;
    std::uint32_t tick_;
    Surroundings near_;
};

/// The outward normal of a floor.
inline Vec2 normal_of(double slope) { return slope == 0 ? Vec2{0, -1} : Vec2{slope, -1} / length({slope, 1}); }

} // namespace ledge
