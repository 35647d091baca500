// One tick of Ledge's whole controller, and of Box2D doing the plainest part of the same job.
#include "bench/scene.hpp"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

namespace ledge::bench {
namespace {

/// `place` starts a lap; `advance` runs a tick and returns the x reached. The distance shows that both heroes travel.
template <typename Place, typename Advance> void time_laps(benchmark::State& state, Place place, Advance advance) {
    std::uint32_t lap = 0;
    double distance = 0;
    while (state.KeepRunningBatch(lap_ticks)) {
        const Vec2 start = lap_start(lap++, state.range());
        place(start);
        double x = 0;
        for (std::uint32_t tick = 0; tick < lap_ticks; ++tick) x = advance(tick);
        distance += x - start.x;
    }
    state.counters["units_per_second"] = distance / (lap * lap_ticks * tick_seconds);
}

void ledge_step(benchmark::State& state) {
    std::vector<Collider> colliders;
    for (const Rect& box : platforms(state.range())) colliders.push_back({box});
    const World world(colliders);
    const Tuning tuning;
    Character hero;
    time_laps(
        state, [&](Vec2 start) { hero = {.position = start}; },
        [&](std::uint32_t tick) {
            step(hero, {.right = true, .jump = is_jump_held(tick)}, tuning, world);
            return hero.position.x;
        });
}

// Box2D's best set-up: metres, every platform a fixture of one static body, and a box that cannot rotate.
void box2d_step(benchmark::State& state) {
    const auto metres = [](double units) { return static_cast<float>(units / 32); };
    const Tuning tuning;
    b2World world({0, metres(tuning.gravity())});
    b2BodyDef definition;
    b2Body* ground = world.CreateBody(&definition);
    b2PolygonShape shape;
    for (const Rect& box : platforms(state.range())) {
        shape.SetAsBox(metres(box.width / 2), metres(box.height / 2), {metres(box.center().x), metres(box.center().y)},
                       0);
        ground->CreateFixture(&shape, 0)->SetFriction(0);
    }
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    b2Body* hero = world.CreateBody(&definition);
    shape.SetAsBox(metres(tuning.width / 2), metres(tuning.height / 2));
    hero->CreateFixture(&shape, 1)->SetFriction(0);

    time_laps(
        state, [&](Vec2 start) { hero->SetTransform({metres(start.x), metres(start.y)}, 0); },
        [&](std::uint32_t tick) {
            const float falling = hero->GetLinearVelocity().y;
            const bool jumps = is_jump_held(tick) && !is_jump_held(tick - 1) && std::abs(falling) < 0.01F;
            hero->SetLinearVelocity({metres(tuning.top_speed), jumps ? -metres(tuning.jump_speed()) : falling});
            world.Step(static_cast<float>(tick_seconds), 6, 2);
            return hero->GetPosition().x * 32.0;
        });
}

BENCHMARK(ledge_step)->Arg(400)->Arg(4000)->Arg(40'000);
BENCHMARK(box2d_step)->Arg(400)->Arg(4000)->Arg(40'000);

} // namespace
} // namespace ledge::bench
