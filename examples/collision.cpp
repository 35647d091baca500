// Collision alone: a thrown crate bounces off a wall and lands.
#include <ledge/aabb.hpp>
#include <ledge/motion.hpp>

#include <array>
#include <iostream>

int main() {
    const std::array solids{ledge::Rect{0, 400, 640, 32}, ledge::Rect{300, 0, 1, 400}};
    ledge::Rect crate{40, 200, 32, 32};
    ledge::Vec2 velocity{700, -300};

    for (int frame = 0; frame < 600; ++frame) {
        ledge::Vec2 delta;
        ledge::integrate(delta, velocity, {0, 1800}, 1.0 / 60);
        const auto moved = ledge::aabb_move(crate, delta, solids);
        crate = moved.rect;
        for (const ledge::Hit& hit : moved.hits) {
            if (hit.normal.y < 0) {
                std::cout << "landed at x = " << crate.left << '\n';
                return 0;
            }
            std::cout << "bounced at y = " << crate.top << '\n';
            velocity.x *= -0.3;
        }
    }
    return 1;
}
