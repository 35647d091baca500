#include "src/solver/places.hpp"

#include <ledge/level/hash.hpp>

namespace ledge::solver {
namespace {

constexpr double stretch_cell = 8;

std::uint64_t stretch_key(Vec2 feet, int rows_down = 0) {
    return Hash().add_whole(bucket(feet.x, stretch_cell)).add_whole(bucket(feet.y, stretch_cell) + rows_down).value();
}

} // namespace

Places::Places(const Context& context) : context_(context), walker_(context.course.tuning()) {
    walker_.top_speed = 0.9 * stretch_cell * ticks_per_second;
    walker_.acceleration = walker_.braking = 1e6;
    walker_.belts = walker_.ground_friction = false;
}

std::uint32_t Places::stretch_at(Vec2 feet) const {
    for (const int rows_down : {0, -1, 1})
        if (const std::uint32_t* stretch = stretches_.find(stretch_key(feet, rows_down))) return *stretch;
    return 0;
}

void Places::walk_out(Vec2 feet) {
    const Rect& bounds = context_.course.level().bounds;
    stretches_.insert(stretch_key(feet), ++stretch_count_);
    for (const int direction : {-1, 1}) {
        Character walker{.position = feet, .mode = Mode::ground};
        for (Vec2 before = feet; walker.position.x > bounds.left && walker.position.x < bounds.right();
             before = walker.position) {
            const Events events = step(walker, holding(direction), walker_, context_.course.world());
            const bool goes_on = walker.grounded() && !walker.rides_lift() && !events.hurt;
            if (std::abs(walker.position.x - before.x) > 2 * stretch_cell) break;
            // The cell of the last step may hold the very edge too.
            stretches_.insert(stretch_key({walker.position.x, goes_on ? walker.position.y : before.y}), stretch_count_);
            if (!goes_on || events.wall != 0) break;
        }
    }
}

std::uint64_t Places::device_at(const Character& hero, Hold hold) const {
    const Surface surface = hold == Hold::ladder  ? Surface::ladder
                            : hold == Hold::water ? Surface::water
                                                  : Surface::spring;
    const Rect body = hero.box(context_.course.tuning());
    const World& world = context_.course.world();
    std::optional<std::uint32_t> device;
    world.visit(
        body,
        [&](std::uint32_t index) {
            if (world.colliders()[index].surface == surface) device = index;
        },
        [](std::uint32_t) {});
    if (device) return *device;
    context_.course.visit_things(body, [&](std::uint32_t index) {
        if (context_.course.things()[index].area().touches(body)) device = first_thing_id + index;
    });
    return device ? *device
                  : Hash().add_whole(bucket(hero.position.x, 32)).add_whole(bucket(hero.position.y, 32)).value();
}

std::uint64_t Places::name_of(const State& state, Hold hold) {
    if (hold == Hold::ground && !state.hero.rides_lift() && stretch_at(state.hero.position) == 0)
        walk_out(state.hero.position);
    return known_name_of(state, hold);
}

std::uint64_t Places::known_name_of(const State& state, Hold hold) const {
    const Character& hero = state.hero;
    const Setting& setting = context_.simulator.setting(state);
    Hash hash = Hash().add(static_cast<std::uint64_t>(hold)).add(setting.layer);
    for (const Countdown countdown : setting.changes.countdowns)
        if (!context_.simulator.is_own_slot(countdown.slot)) hash.add(countdown.slot);
    if (hero.rides_lift()) return hash.add_whole(-1 - hero.lift).value();
    if (hold == Hold::ground)
        return stretch_at(hero.position) == 0 ? unknown : hash.add(stretch_at(hero.position)).value();
    if (hold == Hold::ladder || hold == Hold::water || hold == Hold::sent)
        return hash.add(device_at(hero, hold)).value();
    return hash.add_whole(bucket(hero.position.x, 16)).add_whole(bucket(hero.position.y, 24)).value();
}

} // namespace ledge::solver
