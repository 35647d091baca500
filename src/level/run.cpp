#include <ledge/level/encounter.hpp>
#include <ledge/level/run.hpp>

namespace ledge {
namespace {

/// Standing if there is ground, with the clock and the held buttons as they were.
void place_hero(Vec2 place, Run& run, const Course& course) {
    const double depth = 0.01 * course.unit();
    const Rect under_feet = Rect::standing_on(place + Vec2{0, depth}, {course.tuning().width, depth});
    const Filter filter = filter_of(run, course);
    const bool on_ground = course.world().overlaps(under_feet, Surface::solid, filter) ||
                           course.world().overlaps(under_feet, Surface::one_way, filter);
    run.hero = {.position = place,
                .tick = run.hero.tick,
                .mode = on_ground ? Mode::ground : Mode::air,
                .jump_held = run.hero.jump_held,
                .dash_held = run.hero.dash_held};
}

void keep_in_bounds(Character& hero, const Rect& bounds, const Tuning& tuning) {
    const double half = tuning.width / 2;
    if (const double x = std::min(std::max(hero.position.x, bounds.left + half), bounds.right() - half);
        x != hero.position.x) {
        hero.position.x = x;
        hero.velocity.x = hero.drift = 0;
    }
    // NOLINTNEXTLINE(readability-use-std-min-max): a store on every tick would stall the next load.
    if (hero.position.y < bounds.top - headroom) hero.position.y = bounds.top - headroom;
}

bool has_won_by_coins(const Run& run, const Level& level) {
    return level.is_won_by_coins && run.coins > 0 && run.coins == level.coins.size();
}

Fate fate_of(const Run& run, const Rect& box, const Events& events, const Course& course, bool hurt_causes_fall) {
    if (events.hurt && hurt_causes_fall) return Fate::hurt;
    if (events.crushed) return Fate::crushed;
    if (course.is_at_goal(box) || has_won_by_coins(run, course.level())) return Fate::finished;
    return box.top > course.level().bounds.bottom() ? Fate::fell : Fate::alive;
}

RunEvents step_under(const Tuning& tuning, bool hurt_causes_fall, Run& run, Input input, const Course& course) {
    const Encounter::Before before{
        {run.hero.position.x, run.hero.position.y}, run.hero.tick, run.hero.mode, run.hero.crouching};
    // A run goes by its own clock alone, so that its time and its verdict do not depend on the world's.
    // The events are built in place, because copying the flags just after they were written stalls the processor.
    RunEvents events{run.finished
                         ? Events{}
                         : step_at(run.ticks() + 1, run.hero, input, tuning, course.world(), filter_of(run, course))};
    if (run.finished) return events;
    keep_in_bounds(run.hero, course.level().bounds, tuning);
    events.place = {run.hero.position.x, run.hero.position.y};

    const Rect box = run.hero.box(tuning);
    std::int32_t flag = Run::no_flag;
    course.visit_items(
        box,
        [&](std::uint32_t coin) {
            if (run.taken[coin]) return;
            run.taken[coin] = true;
            events.first_coins.add(coin);
            ++events.coins;
        },
        [&](std::uint32_t touched) { flag = std::max(flag, static_cast<std::int32_t>(touched)); },
        [&](std::uint32_t index) {
            const PlacedThing& thing = course.things()[index];
            Encounter encounter{course, run, events, input, tuning, before, thing, index};
            if (thing.kind->meet != nullptr && !events.teleported) thing.kind->meet(encounter);
        });
    std::erase_if(run.changes.countdowns, [&](Countdown countdown) { return countdown.until <= run.ticks(); });
    run.coins += events.coins;
    events.flag = flag != Run::no_flag && flag != run.flag;
    if (events.flag) run.flag = flag;

    events.fate = fate_of(run, box, events.hero, course, hurt_causes_fall);
    run.finished = events.fate == Fate::finished;
    if (events.respawned()) fall(run, course);
    return events;
}

} // namespace

Filter filter_of(const Run& run, const Course& course) {
    return [&run, &course](Id id) {
        const PlacedThing* thing = course.thing_with(id);
        return thing == nullptr || is_there(*thing, run);
    };
}

Run start_run(const Course& course) {
    Run run;
    // Room for everything is taken now, so that a step never allocates.
    if (const std::size_t slots = course.things().empty() ? 0 : course.slot_count(); slots > 0) {
        run.changes.progress.reserve(slots);
        run.changes.moment.reserve(slots);
        run.changes.countdowns.reserve(slots);
    }
    place_hero(course.level().start, run, course);
    return run;
}

void fall(Run& run, const Course& course) {
    ++run.falls;
    run.changes.moment.clear();
    run.changes.countdowns.clear();
    const Level& level = course.level();
    // A run that was brought over from another course may name a flag that this one lacks.
    const bool has_flag = run.flag >= 0 && run.flag < std::ssize(level.flags);
    place_hero(has_flag ? level.flags[static_cast<std::size_t>(run.flag)].foot() : level.start, run, course);
}

RunEvents step(Run& run, Input input, const Course& course) {
    return step_under(course.tuning(run.changes, run.ticks()), true, run, input, course);
}

RunEvents step(Run& run, Input input, const Course& course, const StepOptions& options) {
    const Tuning& tuning = options.tuning ? *options.tuning : course.tuning(run.changes, run.ticks());
    return step_under(tuning, options.hurt_causes_fall, run, input, course);
}

} // namespace ledge
