#include "src/core/controller.hpp"
#include "src/core/safe_tuning.hpp"

namespace ledge {

Events step(Character& character, Input input, const Tuning& tuning, const World& world, const Filter& filter) {
    return step_at(world.tick_after(character.tick), character, input, tuning, world, filter);
}

Events step_at(std::uint32_t tick, Character& character, Input input, const Tuning& tuning, const World& world,
               const Filter& filter) {
    if (!is_safe(tuning)) [[unlikely]]
        return step_at(tick, character, input, made_safe(tuning), world, filter);
    Events events;
    character.tick = tick;
    Controller(character, input, tuning, world, filter, events).run_tick();
    return events;
}

void launch(Character& character, Vec2 velocity, double lock_seconds) {
    const bool slides = character.grounded() && velocity.y >= 0;
    character.velocity = {velocity.x, slides ? 0 : velocity.y};
    character.drift = 0;
    character.is_driven = false;
    character.lock_ticks = timer_for(lock_seconds);
    if (slides) return;
    character.mode = Mode::air;
    character.lift = no_lift;
    character.belt = character.air_jump_gain = 0;
    character.coyote_ticks = character.dash_ticks = character.boost_ticks = character.slide_ticks = 0;
}

void drive(Character& character, Vec2 velocity) {
    character.velocity = velocity;
    character.is_driven = true;
}

bool teleport(Character& character, Vec2 feet, const Tuning& tuning, const World& world, const Filter& filter) {
    const Rect box = character.box(tuning).moved(feet - character.position);
    const Vec2 shift = escape_from_solids(world, box, filter);
    feet += shift;
    if (length(shift) > std::max(box.width, box.height) ||
        !Body(feet, box.height, tuning, world, filter, character.tick).fits({}))
        return false;
    character.position = feet;
    character.mode = Mode::air;
    launch(character, {});
    return true;
}

bool at_ladder(const Character& character, const Tuning& tuning, const World& world) {
    return tuning.ladders && world.overlaps(Body::grip(character.position, tuning).rect(), Surface::ladder);
}

} // namespace ledge
