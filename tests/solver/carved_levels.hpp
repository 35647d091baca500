// Levels that are known to have a route, as they are carved round a played run.
#pragma once

#include "tests/support/random_levels.hpp"
#include "tests/support/tiled_levels.hpp"

namespace ledge::test {

struct Carved {
    Level level;
    Tuning tuning;
    Inputs run; ///< It takes every coin, and gets to the goal without a fall.
};

/// Platforms within a short jump of each other, with every kind of shape and thing among them.
inline Level strewn_level(SeededRandom& random, int screens) {
    Level level{.bounds = {0, 0, screens * screen_size.x, screen_size.y},
                .start = {48, 416},
                .colliders = {{{0, 416, 3 * tile, tile}}}};
    const auto kinds = thing_kinds();
    double top = level.start.y;
    double left = 4 * tile;
    while (left < level.bounds.width) {
        top = std::clamp(top + tile * random.integer(-1, 1), 7 * tile, 17 * tile);
        const double width = tile * random.integer(2, 4);
        const Vec2 foot{left + width / 2, top};
        const Vec2 above = foot - Vec2{0, tile * random.integer(2, 4)};
        level.colliders.push_back(random.chance(0.25) ? Collider{{left, top, width, 8}, Surface::one_way}
                                                      : Collider{{left, top, width, tile * random.integer(1, 4)}});
        left += width;
        switch (random.integer(0, 11)) {
        case 0: level.colliders.push_back({Rect::standing_on(foot, {28, 4 * tile}), Surface::ladder}); break;
        case 1: level.colliders.push_back({Rect::standing_on(foot, {tile, 14}), Surface::spring}); break;
        case 2: level.colliders.push_back(slope(foot - Vec2{tile, 0}, foot + Vec2{tile, -tile}, top)); break;
        case 3:
            level.lifts.push_back(Lift::on(random_way(random), {above.x, above.y, 64, 14}, random.chance(0.7)));
            break;
        case 4: level.colliders.push_back({Rect::standing_on(above - Vec2{0, tile}, {2 * tile, tile})}); break;
        case 5:
        case 6:
        case 7:
        case 8: {
            const ThingKind& kind = kinds[random.next_u32() % kinds.size()];
            Thing thing =
                random_thing(random, kind, random.chance(0.6) ? foot : above, foot + Vec2{6 * tile, -4 * tile});
            // An enemy with no way would choose another walk among the hazards.
            if (kind.influence == Influence::hurts && !thing.way) thing.way = random_way(random);
            if (kind.collider != nullptr && kind.name != "water")
                thing.box = Rect::standing_on(thing.box.foot(), {tile, tile});
            level.things.push_back(thing);
            break;
        }
        default: break;
        }
        left += tile * random.integer(0, 2);
    }
    round_as_stored(level);
    return level;
}

/// Random bursts of input, of which those are kept that end on ground further to the right.
inline Inputs stumble_through(const Course& course, SeededRandom& random) {
    std::vector<std::pair<Run, Inputs>> stops{{start_run(course), {}}};
    const double end = course.level().bounds.right() - 4 * tile;
    for (int failures = 0; failures < 400 && stops.back().first.hero.position.x < end;) {
        Run run = stops.back().first;
        const double from = run.hero.position.x;
        Inputs burst;
        bool has_got_on = false;
        for (const Input input : random_inputs(random, 240)) {
            burst.push_back(input);
            if (step(run, input, course).respawned()) break;
            has_got_on = run.hero.grounded() && run.hero.position.x > from + 2 * tile;
            if (has_got_on) break;
        }
        if (has_got_on) stops.emplace_back(run, burst);
        else if (++failures % 100 == 0 && stops.size() > 1) stops.pop_back();
        if (has_got_on && failures < 100) failures = 0;
    }
    Inputs inputs;
    for (const auto& [run, burst] : stops) inputs.insert(inputs.end(), burst.begin(), burst.end());
    return inputs;
}

/// Every tile that the run did not touch is a hazard. Nothing if the run does not get anywhere.
inline std::optional<Carved> carved_level(SeededRandom& random, int screens) {
    const Tuning tuning = random.chance(0.15) ? any_tuning(random, 0.12) : varied_tuning(random);
    Level level = strewn_level(random, screens);
    const Course open(level, tuning);
    Inputs inputs = stumble_through(open, random);
    if (inputs.empty()) return std::nullopt;

    constexpr int rows_above = 8; // The hero can rise above the level.
    Tiles tiles(screens * 30, 20 + rows_above, Tiles::spike);
    std::vector<Vec2> middles;
    Run run = start_run(open);
    for (const Input input : inputs) {
        const Rect before = run.hero.box(open.tuning());
        const Vec2 place = step(run, input, open).place;
        for (const Rect& body : {before.united(Rect::standing_on(place, before.size())), run.hero.box(open.tuning())}) {
            const auto index = [](double length) { return static_cast<int>(std::floor(length / tile)); };
            const Rect inner = body.grown(-1e-6);
            tiles.fill(index(inner.left), index(inner.top) + rows_above, index(inner.right()) - index(inner.left) + 1,
                       index(inner.bottom()) - index(inner.top) + 1, Tiles::air);
        }
        middles.push_back(run.hero.box(open.tuning()).center());
    }
    for (Collider hazard : tiles.level({}, {}).colliders) {
        hazard.box.top -= rows_above * tile;
        level.colliders.push_back(hazard);
    }
    level.goals = {Rect::around(middles.back(), {8, 8})};
    round_as_stored(level);
    const Outcome outcome = play_through(Course(level, tuning), inputs);
    if (!outcome.finished || outcome.falls > 0) return std::nullopt;
    inputs.resize(outcome.ticks);
    for (int coin = 0; coin < 2; ++coin) level.coins.push_back(middles[random.next_u32() % inputs.size()]);
    round_as_stored(level);
    return Carved{level, tuning, inputs};
}

} // namespace ledge::test
