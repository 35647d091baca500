// The camera alone: a dead zone, then a run with look-ahead and smoothing.
#include <ledge/camera.hpp>

#include <iostream>

int main() {
    ledge::Camera2D plain({.bounds = ledge::Rect{0, 0, 57600, 640}, .dead_zone = {-100, -80, 200, 160}});
    plain.center_on({1000, 320});
    for (const ledge::Vec2 target : {ledge::Vec2{1050, 300}, ledge::Vec2{1130, 320}}) {
        plain.follow(target, {}, 1.0 / 60);
        std::cout << "target " << target.x << ", centre " << plain.center().x << '\n';
    }

    ledge::Camera2D leading({.dead_zone = {-32, -80, 64, 160}, .look_ahead = {150, 0}, .smoothing = 0.85});
    const ledge::Vec2 velocity{300, 0};
    ledge::Vec2 runner;
    leading.center_on(runner);
    for (int frame = 1; frame <= 60; ++frame) {
        runner += velocity / 60;
        leading.follow(runner, velocity, 1.0 / 60);
        if (frame % 15 == 0) std::cout << "the runner is at pixel " << leading.world_to_screen(runner).x << '\n';
    }
}
