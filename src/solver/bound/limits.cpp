#include "src/solver/bound/limits.hpp"

#include "src/solver/shapes.hpp"

namespace ledge::solver {
namespace {

/// The time to fall `depth` from the speed `from`, under `gravity`, with the speed held to `cap`.
double fall_time(double depth, double from, double gravity, double cap) {
    const double to_cap = std::max(cap * cap - from * from, 0.0) / (2 * gravity);
    if (depth >= to_cap) return std::max(cap - from, 0.0) / gravity + (depth - to_cap) / cap;
    return (std::sqrt(from * from + 2 * gravity * depth) - from) / gravity;
}

/// The same from rest, with the gravity `light` until the speed `band` is reached.
double hanging_time(double depth, double band, double light, double gravity, double cap) {
    const double light_depth = band * band / (2 * light);
    if (depth <= light_depth) return std::sqrt(2 * depth / light);
    return band / light + fall_time(depth - light_depth, band, gravity, cap);
}

Carrier carrier_of(const Lift& lift, const Tuning& tuning) {
    Carrier carrier{lift.path(), 0, 0, !lift.one_way || !tuning.one_ways};
    const double speed = lift.way().length() / (std::max(to_ticks(lift.seconds), 1U) * tick_seconds);
    std::vector corners{Vec2{}};
    corners.insert(corners.end(), lift.via.begin(), lift.via.end());
    corners.push_back(lift.travel);
    if (lift.loops) corners.emplace_back();
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 leg = corners[i] - corners[i - 1];
        if (leg == Vec2{}) continue;
        carrier.sideways = std::max(carrier.sideways, speed * std::abs(leg.x) / length(leg));
        carrier.upwards = std::max(carrier.upwards, speed * std::abs(leg.y) / length(leg));
    }
    return carrier;
}

} // namespace

std::vector<Carrier> carriers_of(const Course& course) {
    std::vector<Carrier> carriers;
    const Tuning& tuning = course.tuning();
    for (const Lift& lift : course.world().lifts()) carriers.push_back(carrier_of(lift, tuning));
    each_collider(course, course.level().bounds.grown(headroom + tuning.width + tuning.height), [&](const Collider& c) {
        if (c.belt != 0 && tuning.belts) carriers.push_back({c.box, std::abs(c.belt), 0});
    });
    return carriers;
}

Limits::Limits(const Course& course, const Tuning& its_tuning, std::vector<Carrier> met, double strength)
    : tuning(its_tuning), body{tuning.width, tuning.height},
      least_body{tuning.width, Character{.crouching = tuning.crouch}.height(tuning)},
      run(strength * std::max(tuning.top_speed, tuning.crouch ? tuning.crouch_speed : 0)),
      fading(std::min(tuning.overspeed_decay, tuning.braking / (tuning.crouch ? 4 : 1)) * tuning.air_control),
      jump_height(strength * tuning.jump_height), coyote_time(to_ticks(tuning.coyote_time) * tick_seconds),
      dash_time(std::max(to_ticks(tuning.dash_time), 1U) * tick_seconds), carriers(std::move(met)),
      gravity_(tuning.gravity()), band_speed_(tuning.jump_speed() * tuning.apex_band) {
    hang_height = band_speed_ * band_speed_ / (2 * gravity_ * tuning.apex_gravity);
    const double weakest_pull = gravity_ * std::min(tuning.apex_gravity, tuning.fall_gravity);
    terminal_depth = band_speed_ * band_speed_ / (2 * weakest_pull) +
                     tuning.fall_speed * tuning.fall_speed / (2 * gravity_ * tuning.fall_gravity);

    // What the level adds to the hero's own speeds.
    bool has_water = false;
    bool has_ladder = false;
    bool has_spring = false;
    double steepest = 0;
    each_collider(course, course.level().bounds.grown(headroom + body.x + body.y), [&](const Collider& c) {
        const auto surface = surface_for(tuning, c);
        has_water = has_water || surface == Surface::water;
        has_ladder = has_ladder || surface == Surface::ladder;
        has_spring = has_spring || surface == Surface::spring;
        if (is_walkable(tuning, c)) steepest = std::max(steepest, std::abs(top_slope_of(c)));
    });
    Vec2 carried{};
    for (const Carrier& carrier : carriers)
        carried = {std::max(carried.x, carrier.sideways), std::max(carried.y, carrier.upwards)};
    has_carriers_ = !carriers.empty();
    if (!tuning.lift_boost) carriers.clear();

    const double swim = has_water ? std::max(tuning.swim_speed, tuning.sink_speed) : 0;
    const double climb = has_ladder ? tuning.climb_speed : 0;
    const double dash = tuning.dash ? std::max(tuning.dash_speed, tuning.dash_exit_speed) : 0;
    fastest_take_off = top_speed_with_carriers(course, std::max({run, swim, climb,
                                                                 has_spring    ? dash
                                                                 : tuning.dash ? tuning.dash_exit_speed
                                                                               : 0,
                                                                 tuning.wall_jump ? tuning.wall_jump_speed : 0}));
    step.x = (std::max(fastest_take_off + carried.x, dash) + carried.x) * tick_seconds;
    slope_step = steepest * step.x;

    const double highest_throw =
        std::max({tuning.jump_height, has_spring ? tuning.spring_height : 0,
                  tuning.wall_jump ? tuning.wall_jump_height : 0, tuning.air_jumps > 0 ? tuning.air_jump_height : 0});
    highest_rise = held_rise(std::sqrt(2 * gravity_ * highest_throw) + carried.y) + plain_rise(swim);
    const double fastest_vertical =
        std::max({std::sqrt(2 * gravity_ * highest_throw) + carried.y, tuning.fall_speed, swim, climb,
                  tuning.fast_fall ? tuning.fast_fall_speed : 0, tuning.wall_slide ? tuning.wall_slide_speed : 0,
                  tuning.dash_directions == 8 ? dash : 0});
    const double stepping = std::max(tuning.step_height, tuning.dash ? tuning.corner_correction : 0);
    step.y = std::max(fastest_vertical * tick_seconds, stepping) + slope_step + carried.y * tick_seconds;

    // A loan stays open for a moment after the hero has left the carrier.
    const double loan_ticks = to_ticks(tuning.lift_boost_time) + 1.0;
    const double loan_reach = (fastest_take_off + carried.x) * loan_ticks * tick_seconds;
    for (Carrier& carrier : carriers)
        carrier.area = feet_meeting(carrier.area, {body.x, 0})
                           .grown(loan_reach, std::max(loan_ticks * step.y, tuning.step_height * loan_ticks));

    is_fast = 2 * step.x > least_body.x || 2 * step.y > least_body.y;
    has_arcs = tuning.revision == newest_revision && step.x < least_body.x && carried.y < tuning.jump_speed() &&
               tuning.apex_gravity > 0 && tuning.apex_gravity <= 1 && tuning.fall_gravity > 0;
}

// The speed that a carrier lends becomes the hero's own on plain ground, and the next carrier adds to it. Between two
// loans lies a jump, in which some of it fades. The hero cannot turn round without losing it all, so each carrier can
// lend only as often as jumps fit into its length. A jump at the speed v covers at least v * seconds, and adds at most
// 2 * gain * v to the square of the speed. So that square grows by at most 2 * gain / seconds for each unit of length.
double Limits::top_speed_with_carriers(const Course& course, double alone) const {
    const double shortest_hop = std::min(tuning.hop_height, tuning.jump_height);
    const double dash_loss = std::max(tuning.dash_speed - tuning.dash_exit_speed, 0.0);
    double largest_loan = 0;
    double squared = alone * alone;
    double last_gains = 0; // The jump that leaves a carrier need not fit into it.
    for (const Carrier& carrier : carriers) {
        const Rect overhead = Rect::between(carrier.area.position() - Vec2{body.x, body.y + shortest_hop},
                                            {carrier.area.right() + body.x, carrier.area.bottom()});
        bool has_roof = false;
        each_collider(course, overhead, [&](const Collider& c) {
            const double underside = c.box.bottom() - std::max(c.bottom.left, c.bottom.right);
            has_roof = has_roof ||
                       (surface_for(tuning, c) == Surface::solid && underside + least_body.y < carrier.area.bottom());
        });
        course.world().visit(
            overhead, [](std::uint32_t) {},
            [&](std::uint32_t index) {
                const Lift& other = course.world().lifts()[index];
                has_roof = has_roof || ((!other.one_way || !tuning.one_ways) && other.path() != carrier.area);
            });
        const double hop_time = has_roof ? 2 * tick_seconds : slowest_rise(shortest_hop, false) - tick_seconds;
        const double seconds = std::max(std::min(hop_time, tuning.dash ? dash_time : hop_time), 2 * tick_seconds);
        const double loss = std::min(fading * hop_time, tuning.dash ? dash_loss : fading * hop_time);
        const double gain = std::max(carrier.sideways - loss, 0.0);
        largest_loan = std::max(largest_loan, carrier.sideways);
        squared += 2 * gain * (carrier.area.width + body.x) / seconds;
        last_gains += gain;
    }
    return std::sqrt(squared) + last_gains + largest_loan;
}

double Limits::furthest_in(double ticks) const {
    if (has_carriers_ || !tuning.dash) return ticks * step.x;
    const double dashes = 1 + std::ceil(ticks / (to_ticks(tuning.dash_time + tuning.dash_cooldown) + 1));
    const double dashing = std::min(dashes * dash_time * ticks_per_second, ticks);
    return dashing * step.x + (ticks - dashing) * fastest_take_off * tick_seconds;
}

// The hero keeps a height for a tick or two after each jump, and for one dash.
double Limits::furthest_in_a_slot() const {
    return (2.0 + 2 * tuning.air_jumps + (tuning.dash ? dash_time * ticks_per_second + 1 : 0)) * step.x;
}

double Limits::held_rise(double speed) const {
    if (speed <= band_speed_) return plain_rise(speed) / tuning.apex_gravity;
    return hang_height + plain_rise(speed) - plain_rise(band_speed_);
}

double Limits::slowest_rise(double depth, bool hangs) const {
    constexpr double no_cap = 1e9;
    if (!hangs) return std::sqrt(2 * depth / gravity_);
    return hanging_time(depth, band_speed_, gravity_ * tuning.apex_gravity, gravity_, no_cap);
}

double Limits::slowest_fall(double depth, bool hangs) const {
    const double pull = gravity_ * tuning.fall_gravity;
    if (!hangs) return fall_time(depth, 0, pull, tuning.fall_speed);
    return hanging_time(depth, std::min(band_speed_, tuning.fall_speed), std::min(gravity_ * tuning.apex_gravity, pull),
                        pull, tuning.fall_speed);
}

double Limits::fastest_fall(double depth) const {
    const double cap = std::max(tuning.fall_speed, tuning.fast_fall ? tuning.fast_fall_speed : 0);
    return fall_time(depth, 0, gravity_ * std::max(tuning.fall_gravity, 1.0), cap);
}

double Limits::distance(double speed, double cruise, double seconds) const {
    const double extra = speed - cruise;
    const double fading_time = extra >= fading * seconds ? seconds : extra / fading;
    return cruise * seconds + (extra - fading * fading_time / 2) * fading_time;
}

} // namespace ledge::solver
