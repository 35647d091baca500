#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

constexpr Rect cage{0, 0, 800, 600};

Rig random_scene(SeededRandom& random) {
    // Half the scenes lie on a lattice, where exact touches are common.
    const double lattice = random.chance(0.5) ? 8 : 1e-3;
    const auto any = [&](double low, double high) { return std::floor(random.range(low, high) / lattice) * lattice; };
    std::vector<Collider> colliders{
        {{-200, 600, 1200, 200}}, {{-200, -200, 1200, 200}}, {{-200, 0, 200, 600}}, {{800, 0, 200, 600}}};
    for (int i = 0; i < 30; ++i) {
        Collider c{{any(0, 760), any(80, 600), any(8, 160), any(8, 100)},
                   static_cast<Surface>(std::max(random.integer(-5, 3), 0))};
        const int slanted = c.surface <= Surface::one_way ? random.integer(0, 6) : 0;
        const double inset = random.chance(0.5) ? c.box.height : any(0, c.box.height);
        if (slanted == 1 || slanted == 2) (slanted == 1 ? c.top.left : c.top.right) = inset;
        if (slanted == 3 || slanted == 4) (slanted == 3 ? c.bottom.left : c.bottom.right) = inset;
        colliders.push_back(c);
    }
    std::vector<Lift> lifts(4);
    for (Lift& lift : lifts)
        lift = {{any(0, 700), any(100, 560), any(32, 128), any(8, 64)},
                {any(-200, 200), any(-200, 200)},
                random.range(0.7, 3),
                random.range(0, 1),
                0,
                random.chance(0.5)};
    return Rig(colliders, {any(20, 780), 40}, {}, lifts);
}

Input random_input(SeededRandom& random) {
    const int way = random.integer(-1, 1);
    return {way < 0, way > 0, random.chance(0.2), random.chance(0.2), random.chance(0.5), random.chance(0.15)};
}

/// Stuck is a state that no input gets out of: hanging in mid-air, or standing with no way to move.
bool can_move(const Rig& rig) {
    for (const Input input : {Input{}, run_left, run_right, jump}) {
        Character me = rig.me;
        me.jump_held = false;
        for (int tick = 0; tick < 1000; ++tick) {
            step(me, input, rig.tuning, rig.world);
            if (length(me.position - rig.me.position) > 0.5) return true;
        }
    }
    return false;
}

TEST(RandomPlay, AMillionTicksAreNeverInsideASolidStuckOrNotFinite) {
    for (std::uint32_t seed = 0; seed < 250; ++seed) {
        SeededRandom random(seed);
        Rig rig = random_scene(random);
        Input input;
        for (int tick = 0; tick < 4000; ++tick) {
            if (random.chance(0.06)) input = random_input(random);
            const Vec2 before = rig.me.position;
            rig.tick(input);
            const Rect box = rig.box().grown(-1e-6);
            const auto in_lift = [&](const Lift& lift) {
                return !lift.one_way && aabb_overlaps(box, lift.box_at(rig.me.tick));
            };
            const bool is_valid = cage.grown(1e-6).contains(rig.me.position) &&
                                  std::isfinite(length(rig.me.velocity)) && !rig.world.overlaps(box) &&
                                  length(rig.me.position - before) < 32 &&
                                  (rig.me.mode == Mode::crushed || std::ranges::none_of(rig.world.lifts(), in_lift));
            ASSERT_TRUE(is_valid) << "seed " << seed << ", tick " << tick << ", from " << before << " to "
                                  << rig.me.position;
            ASSERT_TRUE(tick % 100 != 0 || can_move(rig))
                << "seed " << seed << ", tick " << tick << " at " << rig.me.position;
        }
    }
}

} // namespace
} // namespace ledge::test
