#include "src/solver/windows/footholds.hpp"

#include "src/solver/shapes.hpp"
#include "src/solver/windows/legs.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/queries.hpp>

namespace ledge::solver {

Footholds::Footholds(Context& context, const Places& its_places, const Route& route)
    : places(its_places), context_(context), route_(route) {
    const Course& course = context.course;
    for (const PlacedThing& thing : course.things())
        if (thing.kind->influence == Influence::gives_way && !thing.kind->is_timed()) blocks_.add(thing.slot);
    for (const Lift& lift : course.world().lifts()) {
        const Rect path = lift.path();
        const Rect riders{path.left, path.top - course.tuning().height, path.width,
                          path.height - lift.box.height + course.tuning().height};
        bool is_clear = !course.world().overlaps(riders) && !course.world().overlaps(riders, Surface::hazard);
        course.visit_things(riders, [&](std::uint32_t thing) {
            is_clear = is_clear && course.things()[thing].kind->influence != Influence::hurts;
        });
        is_clear_.push_back(is_clear);
    }
}

Footholds::Hold Footholds::now(const RunEvents& events) const {
    const Character& hero = context_.simulator.hero();
    if (events.fate == Fate::finished) return {goal, true, true};
    if (!events.respawned() && !has_foothold(hero, events)) {
        const bool clings = events.hero.wall != 0 && hero.velocity.y >= 0 && context_.simulator.tuning().wall_jump;
        return {clings ? wall : nothing};
    }
    enum Kind : std::uint8_t { sent, lift, ground, ladder, water, spawn };
    Hash name = Hash().add(context_.sameness.key_of_progress());
    if (route_.has_fall) name.add_whole(context_.simulator.run().flag);
    const auto at = [&](Kind kind, double x, double y) { return name.add(kind).add_number(x).add_number(y).value(); };
    if (events.respawned()) return {at(spawn, context_.simulator.run().flag, 0), true, true};
    constexpr double cell = 128;
    if (is_sent(events)) return {at(sent, std::round(hero.position.x / cell), std::round(hero.position.y / cell))};
    if (hero.grounded() && hero.rides_lift()) return {at(lift, hero.lift, 0), true, true};
    if (hero.grounded()) {
        const std::uint32_t place = places.under(hero);
        const bool is_safe =
            place != Places::none &&
            (places[place].is_calm() || (places[place].ground.is_slow_belt && !places[place].ground.is_exposed));
        return {at(ground, place, 0), is_safe, is_safe && places.can_stop_on(place, hero)};
    }
    const Surface surface = hero.mode == Mode::ladder ? Surface::ladder : Surface::water;
    const Rect body = hero.box(context_.course.tuning());
    std::pair corner{coordinate_limit, coordinate_limit};
    each_collider(context_.course, body, [&](const Collider& c) {
        if (c.surface == surface) corner = std::min(corner, {c.box.left, c.box.top});
    });
    return {at(surface == Surface::ladder ? ladder : water, corner.first, corner.second), true, true};
}

bool Footholds::can_go_on_from(const Leg& leg) const {
    const Simulator& simulator = context_.simulator;
    if (simulator.run().finished) return true;
    return is_as_intact(simulator.run().changes, simulator.setting(leg.end).changes) && is_in_time(leg) &&
           can_get_to(leg.end);
}

bool Footholds::is_as_intact(const Changes& changes, const Changes& played) const {
    const auto is_same = [&](std::uint32_t block) { return changes.progress.has(block) == played.progress.has(block); };
    const auto is_missed = [&](std::uint32_t enemy) { return route_.beaten.has(enemy) && !played.moment.has(enemy); };
    return (changes.progress == played.progress || std::ranges::all_of(blocks_.slots(), is_same)) &&
           std::ranges::none_of(changes.moment.slots(), is_missed);
}

bool Footholds::is_in_time(const Leg& leg) const {
    const Run& run = context_.simulator.run();
    const auto ticks_left = [](const Changes& changes, std::uint32_t lock, std::uint32_t tick) {
        return std::max(changes.end_of_countdown(lock), tick) - tick;
    };
    return std::ranges::all_of(leg.haste, [&](Haste haste) {
        const std::uint32_t had =
            ticks_left(context_.simulator.setting(leg.end).changes, haste.lock, leg.end.hero.tick);
        const std::uint32_t has = ticks_left(run.changes, haste.lock, run.ticks());
        return had == 0 || (has > 0 && has + haste.ticks_to_lose >= had);
    });
}

/// A stretch of ground can be walked from end to end. A wall or a hazard may divide a lift's way, a ladder or water.
bool Footholds::can_get_to(const State& played) const {
    const Character& hero = context_.simulator.hero();
    if (hero.mode == Mode::ladder || hero.mode == Mode::swim) return is_in_plain_sight(played.hero);
    const bool rides = hero.grounded() && hero.rides_lift() && hero.lift == played.hero.lift;
    return !rides || is_clear_[static_cast<std::size_t>(hero.lift)] || can_ride_to(played);
}

bool Footholds::is_in_plain_sight(const Character& other) const {
    const Run& run = context_.simulator.run();
    const Query obstacles{{Surface::solid, Surface::hazard}, filter_of(run, context_.course), run.ticks()};
    const Rect body = run.hero.box(context_.course.tuning()).grown(-context_.course.unit());
    return !cast_box(context_.course.world(), body, other.position - run.hero.position, obstacles);
}

/// The hero rides on to the moment of the lift's way at which the leg ended. If they come just after that moment, the
/// played hero rides on to them. The simulator's run is left as it was.
bool Footholds::can_ride_to(const State& played) const {
    Simulator& simulator = context_.simulator;
    const State arrival = simulator.save();
    const Lift& lift = context_.course.world().lifts()[static_cast<std::size_t>(arrival.hero.lift)];
    const std::uint32_t period = lift.period_ticks();
    const auto ticks_between = [&](const State& earlier, const State& later) {
        return (later.hero.tick % period + period - earlier.hero.tick % period) % period;
    };
    const bool is_just_after = ticks_between(played, arrival) <= widest_window;
    State from = is_just_after ? played : arrival;
    const State& to = is_just_after ? arrival : played;
    const std::uint32_t last_tick = from.hero.tick + ticks_between(from, to);
    const Heading heading{.lift = to.hero.lift,
                          .place_on_lift = to.hero.position.x - lift.box_at(to.hero.tick).center().x};

    from.is_staged = true;
    simulator.load(from);
    const Character& hero = simulator.hero();
    bool is_riding = true;
    if (hero.tick < last_tick)
        play(simulator, {.way = Move::homing}, heading, [&](Input, const RunEvents& events, bool) {
            is_riding = events.fate == Fate::alive && hero.lift == to.hero.lift;
            return is_riding && hero.tick < last_tick;
        });
    const bool is_joined = is_riding && hero.tick == last_tick && is_in_plain_sight(to.hero);
    simulator.load(arrival);
    return is_joined;
}

} // namespace ledge::solver
