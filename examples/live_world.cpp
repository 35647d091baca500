// A game's own objects: a crate that is one of the world's solids, a hero who pushes it, and a ray that finds it.
#include <ledge/ledge.hpp>

#include <iostream>

int main() {
    constexpr ledge::Id crate_id = 1;
    ledge::World world({{{0, 560, 400, 80}}, {{400, 600, 400, 40}}});
    ledge::Mover crate{{200, 528, 32, 32}};
    const ledge::SolidHandle solid = world.solids().add({.box = crate.box, .id = crate_id});
    ledge::Character hero{.position = {100, 560}};

    ledge::Events events;
    for (int tick = 0; tick < 600 && crate.box.top < 560; ++tick) {
        world.advance();
        crate.velocity.x = events.bumped.id == crate_id ? -80 * events.bumped.normal.x : 0;
        step(crate, {}, world, [](ledge::Id id) { return id != crate_id; });
        world.solids().move_to(solid, crate.box.position());
        events = step(hero, {.right = true}, {}, world);
    }

    const auto hit = cast_ray(world, {crate.box.center().x, 0}, {0, 640});
    if (!hit || hit->id != crate_id) return 1;
    std::cout << "the crate was pushed off the edge, and its top is at " << hit->position.y << '\n';
}
