// A whole small platformer on SDL2. The arrows run, Space jumps, Shift dashes.
#include <ledge/ledge.hpp>

#include <SDL.h>

namespace {

ledge::World make_world() {
    return ledge::World({{{0, 560, 700, 80}},
                         ledge::slope({700, 560}, {900, 460}, 640),
                         {{900, 460, 300, 180}},
                         {{300, 480, 140, 8}, ledge::Surface::one_way},
                         {{1700, 460, 700, 180}},
                         {{1900, 446, 40, 14}, ledge::Surface::spring},
                         {{2000, 240, 400, 220}}},
                        {{.box = {1210, 460, 110, 12}, .travel = {370, 0}, .seconds = 2.5, .rest = 0.5}});
}

void fill(SDL_Renderer* renderer, const ledge::Transform& to_screen, const ledge::Collider& shape, SDL_Color color) {
    const auto corner = [&](double x, double y) {
        const ledge::Vec2 at = to_screen.apply(ledge::Vec2{x, y});
        return SDL_Vertex{{static_cast<float>(at.x), static_cast<float>(at.y)}, color, {}};
    };
    const double left = shape.box.left;
    const double right = shape.box.right();
    const std::array corners{corner(left, shape.top_at(left)), corner(right, shape.top_at(right)),
                             corner(right, shape.bottom_at(right)), corner(left, shape.bottom_at(left))};
    const std::array triangles{0, 1, 2, 0, 2, 3};
    SDL_RenderGeometry(renderer, nullptr, corners.data(), 4, triangles.data(), 6);
}

} // namespace

int main() {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(960, 640, 0, &window, &renderer) != 0) return 1;

    const ledge::World world = make_world();
    const ledge::Tuning tuning;
    const ledge::Vec2 start{100, 560};
    ledge::Character hero{.position = start};
    ledge::Vec2 before = start;
    ledge::Camera2D camera({.bounds = ledge::Rect{0, 0, 2400, 640},
                            .dead_zone = {-32, -120, 64, 160},
                            .look_ahead = {150, 0},
                            .smoothing = 0.85});
    ledge::Keyboard keys;
    ledge::FixedStep clock;

    for (Uint64 last = SDL_GetPerformanceCounter();;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return 0;
            if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.keysym.scancode < 256)
                keys[static_cast<ledge::Key>(event.key.keysym.scancode)].set(event.type == SDL_KEYDOWN);
        }

        const Uint64 now = SDL_GetPerformanceCounter();
        const double seconds = static_cast<double>(now - last) / static_cast<double>(SDL_GetPerformanceFrequency());
        last = now;
        for (int ticks = clock.advance(seconds); ticks > 0; --ticks) {
            using enum ledge::Key;
            before = hero.position;
            const ledge::Input input{keys[left].sample(), keys[right].sample(), keys[up].sample(),
                                     keys[down].sample(), keys[space].sample(), keys[left_shift].sample()};
            if (step(hero, input, tuning, world).sprung) camera.shake(5);
            camera.follow(hero.position, hero.velocity, ledge::tick_seconds, hero.grounded());
            if (hero.position.y < 700) continue;
            hero = {.position = before = start, .tick = hero.tick};
            camera.center_on(start);
        }

        // Everything is drawn at the same moment between the last two ticks.
        const double alpha = clock.alpha();
        const ledge::Transform to_screen = camera.transform(alpha);
        SDL_SetRenderDrawColor(renderer, 150, 205, 245, 255);
        SDL_RenderClear(renderer);
        for (const ledge::Collider& shape : world.colliders())
            fill(renderer, to_screen, shape,
                 shape.surface == ledge::Surface::solid ? SDL_Color{80, 150, 80, 255} : SDL_Color{190, 130, 70, 255});
        for (const ledge::Lift& lift : world.lifts()) {
            const ledge::Vec2 at = mix(lift.box_at(hero.tick - 1).center(), lift.box_at(hero.tick).center(), alpha);
            fill(renderer, to_screen, {ledge::Rect::around(at, lift.box.size())}, {90, 100, 130, 255});
        }
        fill(renderer, to_screen,
             {ledge::Rect::standing_on(mix(before, hero.position, alpha), {tuning.width, tuning.height})},
             {240, 70, 90, 255});
        SDL_RenderPresent(renderer);
    }
}
