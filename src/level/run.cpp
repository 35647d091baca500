#include <ledge/level/run.hpp>

#include <new>

namespace ledge {
namespace {

constexpr double headroom = 160; ///< How far the feet may rise above the level.

Tuning with_assists(Tuning tuning, const Assists& assists) {
    if (assists.long_coyote) tuning.coyote_time = std::max(tuning.coyote_time, 0.3);
    tuning.dash_unlimited = tuning.dash_unlimited || assists.unlimited_dashes;
    return tuning;
}

// A wall that reaches the level's top goes on above it, so that nobody climbs out and round.
std::vector<Collider> with_walls_raised(const Level& level) {
    constexpr double rise = 4000;
    std::vector<Collider> colliders = level.colliders;
    for (Collider& c : colliders) {
        if (c.surface != Surface::solid || c.box.top > level.bounds.top || c.top != Slant{}) continue;
        c.box.top -= rise;
        c.box.height += rise;
    }
    return colliders;
}

/// A hero at `place`, standing if there is ground, with the clock and the held buttons of `before`.
Character place_hero(Vec2 place, const Character& before, const Course& course) {
    const Rect under_feet = Rect::standing_on(place + Vec2{0, 0.01}, {course.tuning().width, 0.01});
    const bool on_ground = course.world().overlaps(under_feet) || course.world().overlaps(under_feet, Surface::one_way);
    return {.position = place,
            .tick = before.tick,
            .mode = on_ground ? Mode::ground : Mode::air,
            .jump_held = before.jump_held,
            .dash_held = before.dash_held};
}

} // namespace

Course::Course(Level level, const Tuning& tuning, const Assists& assists)
    : level_(std::move(level)), base_tuning_(tuning), tuning_(with_assists(tuning, assists)), assists_(assists),
      world_(with_walls_raised(level_), level_.lifts),
      goal_area_(level_.goals.empty() ? Rect{} : level_.goals.front()) {
    std::vector<Rect> items;
    items.reserve(level_.coins.size() + level_.flags.size());
    for (std::size_t coin = 0; coin < level_.coins.size(); ++coin) items.push_back(coin_box(coin));
    for (const Rect& flag : level_.flags) items.push_back(flag);
    items_ = Grid(items);
    for (const Rect& goal : level_.goals) goal_area_ = goal_area_.united(goal);
}

Fate Course::move(Character& hero, Input input, Events& events) const {
    // Built in place: copying the flags just after they were written stalls the processor.
    new (&events) Events(step(hero, input, tuning_, world_));

    const Rect& bounds = level_.bounds;
    const double half = tuning_.width / 2;
    if (const double x = std::min(std::max(hero.position.x, bounds.left + half), bounds.right() - half);
        x != hero.position.x) {
        hero.position.x = x;
        hero.velocity.x = hero.drift = 0;
    }
    hero.position.y = std::max(hero.position.y, bounds.top - headroom);

    const Rect box = hero.box(tuning_);
    if (events.hurt) return Fate::hurt;
    if (events.crushed) return Fate::crushed;
    if (aabb_overlaps(box, goal_area_))
        for (const Rect& goal : level_.goals)
            if (aabb_overlaps(box, goal)) return Fate::finished;
    return box.top > bounds.bottom() ? Fate::fell : Fate::alive;
}

Run start_run(const Course& course) { return {.hero = place_hero(course.level().start, {}, course)}; }

RunEvents step(Run& run, Input input, const Course& course) {
    RunEvents events;
    if (run.finished) return events;
    events.fate = course.move(run.hero, input, events.hero);
    events.place = run.hero.position;

    std::int32_t flag = Run::no_flag;
    course.visit_items(
        run.hero.box(course.tuning()),
        [&](std::uint32_t coin) {
            if (run.taken[coin]) return;
            run.taken[coin] = true;
            if (events.coins < events.first_coins.size()) events.first_coins[events.coins] = coin;
            ++events.coins;
        },
        [&](std::uint32_t touched) { flag = std::max(flag, static_cast<std::int32_t>(touched)); });
    run.coins += events.coins;
    events.flag = flag != Run::no_flag && flag != run.flag;
    if (events.flag) run.flag = flag;

    run.finished = events.fate == Fate::finished;
    if (events.respawned()) {
        ++run.falls;
        const Level& level = course.level();
        const Vec2 place =
            run.flag == Run::no_flag ? level.start : level.flags[static_cast<std::size_t>(run.flag)].foot();
        run.hero = place_hero(place, run.hero, course);
    }
    return events;
}

} // namespace ledge
