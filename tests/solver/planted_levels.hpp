// Levels with one known trap, between two screens of things that have nothing to do with it.
#pragma once

#include "tests/support/random_levels.hpp"
#include "tests/support/tiled_levels.hpp"

#include <ledge/reach.hpp>

namespace ledge::test {

inline constexpr std::array<std::string_view, 7> planted_kinds{
    "closed pits",   "flags in spikes",  "keys left behind",  "needed enemies",
    "needed blocks", "doors that close", "blocks that return"};

struct Planted {
    Level level;
    Tuning tuning;
    Rect where; ///< The trap is somewhere in here.
};

/// The hero drops from a plateau to the floor of the middle screen, and cannot get back. A step leads on to the last
/// screen.
inline Planted planted_level(SeededRandom& random, std::size_t kind) {
    Tuning tuning = varied_tuning(random);
    tuning.wall_jump = tuning.wall_slide = tuning.dash = false;
    tuning.air_jumps = 0;
    const double jump = tuning.jump_height;
    const double hop = Reach(tuning).distance();
    constexpr double plateau = 320;
    constexpr double floor = 960;
    constexpr double left = 960;
    constexpr double right = 2400;
    const bool needs_help_up = kind == 3 || kind == 4;
    const double step_top = floor - std::floor(jump * (needs_help_up ? 1.15 : 0.5));
    const double at = left + 32 * random.integer(20, 24);
    Level level{
        .bounds = {0, 0, right + 960, 1600}, .start = {60, plateau}, .goals = {{right + 900, step_top - 64, 32, 64}}};
    const auto add_ground = [&](double from, double to, double top) {
        level.colliders.push_back({Rect::between({from, top}, {to, 1600})});
    };
    add_ground(0, left, plateau);
    add_ground(right, right + 960, step_top);
    const bool has_pit = kind == 0 || kind == 6;
    const double pit = has_pit ? std::floor(std::max(hop / 2, 2 * tuning.width)) : 0;
    add_ground(left, at, floor);
    add_ground(at + pit, right, floor);

    if (kind == 0) add_ground(at, at + pit, floor + std::ceil(jump * random.range(1.06, 2)));
    if (kind == 1) {
        level.flags.push_back(Rect::standing_on({at, floor}, {16, 64}));
        level.colliders.push_back({Rect::standing_on({at, floor}, {32, 12}), Surface::hazard});
    }
    if (kind == 2) {
        level.things.push_back(thing_at("key", {16, plateau}, "needed"));
        level.things.push_back(make_thing("door", {at, 0, 32, floor}, "needed"));
    }
    // An enemy in the air, which cannot be walked into.
    if (kind == 3)
        level.things.push_back(
            moving(thing_at("enemy", {right - 60, floor - jump / 2}), {.travel = {20, 0}, .seconds = 1}));
    if (kind == 4)
        level.things.push_back(make_thing("breakable", {right - 96, floor - std::floor(0.85 * jump), 32, 8}));
    if (kind == 5) {
        level.colliders.push_back({Rect::between({left, floor - 200}, {left + 200, floor - 96})});
        level.things.push_back(make_thing("door", {left + 168, floor - 96, 32, 96}, "timed"));
        level.things.push_back(numbered(thing_at("switch", {left + 300, floor}, "timed"), 3));
    }
    if (kind == 6) {
        add_ground(at, at + pit, floor + std::floor(std::max(0.9 * jump, tuning.height + 9)));
        level.things.push_back(make_thing("crumbling", {at, floor, pit, 8}));
    }

    for (int count = random.integer(2, 8); count > 0; --count) {
        const ThingKind& other = thing_kinds()[random.next_u32() % thing_kinds().size()];
        if (other.has_target || other.slot == ThingKind::Slot::of_move) continue;
        const Vec2 foot =
            random.chance(0.5) ? Vec2{random.range(260, 640), plateau} : Vec2{right + random.range(420, 720), step_top};
        Thing thing = random_thing(random, other, foot - Vec2{0, random.chance(0.5) ? 0.0 : 96.0}, {});
        if (other.collider != nullptr) thing.box = Rect::standing_on(thing.box.foot(), {32, 32});
        if (other.influence == Influence::hurts && !thing.way) thing.way = Way{.travel = {64, 0}};
        level.things.push_back(thing);
    }
    round_as_stored(level);
    return {level, tuning, Rect::between({left, 0}, {right, 1600})};
}

} // namespace ledge::test
