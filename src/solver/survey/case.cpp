#include "src/solver/survey/case.hpp"

#include "src/solver/shapes.hpp"

namespace ledge::solver {

State stage(Simulator& simulator, const Place& place, Vec2 feet, const Case& it) {
    const Course& course = simulator.course;
    Setting setting{{.progress = it.marked}, it.own};
    if (!it.marked.slots().empty())
        for (const PlacedThing& thing : course.things())
            if (thing.kind->influence == Influence::hurts && it.marked.has(thing.slot))
                setting.changes.moment.add(thing.slot);
    setting.changes.progress.remove_if([&](std::uint32_t slot) { return setting.changes.moment.has(slot); });
    // A hero in a doorway holds it open.
    for (const std::uint32_t thing : place.ground.doorways)
        if (const std::uint32_t slot = course.things()[thing].slot; !it.marked.has(slot))
            setting.changes.count_down(slot, place.tick + 1);

    State state = simulator.stage(feet, setting, place.kind == Place::Kind::spawn ? place.index : Run::no_flag);
    Character& hero = state.hero;
    hero.tick = place.tick;
    hero.crouching = place.ground.is_low;
    if (place.kind == Place::Kind::lift) hero.lift = place.index;
    if (place.kind == Place::Kind::lift || place.is_calm()) hero.mode = Mode::ground;
    if (place.kind != Place::Kind::spawn && place.kind != Place::Kind::arrival) return state;

    Run run{.hero = hero, .flag = state.flag, .changes = setting.changes};
    if (place.kind == Place::Kind::spawn) fall(run, course);
    else teleport(run.hero, feet, course.tuning(), course.world(), filter_of(run, course));
    hero = run.hero;
    return state;
}

std::vector<std::uint32_t> things_relied_on(Simulator& simulator, const State& from, std::span<const Input> way) {
    const Course& course = simulator.course;
    std::vector<std::uint32_t> relied_on;
    const auto note = [&](std::uint32_t thing) {
        if (std::ranges::count(relied_on, thing) == 0) relied_on.push_back(thing);
    };
    simulator.load(from);
    for (const Input input : way) {
        const Changes before = simulator.run().changes;
        const Rect earlier = simulator.hero().box(simulator.tuning());
        const RunEvents events = simulator.step(input);
        const Tuning& tuning = simulator.tuning();
        // A wall is jumped from at a distance, and a corner is slipped round in the middle of a tick.
        const double reach = events.hero.wall_jumped ? tuning.wall_reach : 0;
        const Rect swept =
            earlier.united(Rect::standing_on(events.place, earlier.size())).grown(reach + tuning.unit, tuning.unit);
        course.visit_things(swept, [&](std::uint32_t index) {
            const PlacedThing& thing = course.things()[index];
            if (thing.kind->is_there == nullptr || is_marked(before, thing.slot)) return;
            const bool is_solid = thing.kind->collider != nullptr;
            const bool has_changed = is_marked(simulator.run().changes, thing.slot);
            const bool has_hurt = events.hero.hurt && events.hero.hurt_by.id == first_thing_id + index;
            const bool is_enemy = thing.kind->influence == Influence::hurts;
            if (is_solid ? aabb_overlaps(swept, thing.box) : is_enemy && (has_changed || has_hurt)) note(index);
        });
    }
    return relied_on;
}

bool can_be_marked(const Simulator& simulator, const PlacedThing& thing) {
    if (std::ranges::count(simulator.rule_limits().slots, thing.slot) > 0) return true;
    const auto is_its_key = [&](const PlacedThing& other) {
        return other.slot == thing.slot && other.kind->influence == Influence::opens && !other.kind->is_timed();
    };
    switch (thing.kind->influence) {
    case Influence::bars: return std::ranges::any_of(simulator.course.things(), is_its_key);
    case Influence::hurts: return can_be_bounced_on(thing);
    case Influence::opens:
    case Influence::gives_way: return !thing.kind->is_timed();
    case Influence::gives_move: return true;
    default: return false;
    }
}

} // namespace ledge::solver
