// foundry MAP: a second game, on nothing but the installed libraries and SDL2. The arrows run and crouch, Space jumps,
// X fires, Shift dashes once that is found, and R starts again.
#include "picture.hpp"

#include <ledge/ledge.hpp>

#include <iostream>

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: foundry MAP");
    const ledge::Course course = foundry::load_course(arguments[1]);
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(1280, 720, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        throw std::runtime_error(SDL_GetError());
    SDL_SetWindowTitle(window, "Foundry");
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    ledge::Run run = start_run(course);
    foundry::Gun gun;
    std::optional<foundry::Shot> shot;
    ledge::Timer flash;
    ledge::Camera2D camera({.viewport = {640, 360},
                            .bounds = course.level().bounds,
                            .dead_zone = {-40, -80, 80, 150},
                            .smoothing = 0.8,
                            .pixel_snap = true,
                            .art_pixel = 2});
    camera.center_on(run.hero.position);
    ledge::Keyboard keys;
    ledge::FixedStep clock;

    for (Uint64 last = SDL_GetTicks64();;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return 0;
            if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.keysym.scancode < 256)
                keys[static_cast<ledge::Key>(event.key.keysym.scancode)].set(event.type == SDL_KEYDOWN);
        }
        const Uint64 now = SDL_GetTicks64();
        for (int ticks = clock.advance(static_cast<double>(now - last) / 1000); ticks > 0; --ticks) {
            using enum ledge::Key;
            if (keys[r].sample()) std::tie(run, gun) = std::pair{start_run(course), foundry::Gun{}};
            const ledge::Input input{keys[left].sample(),
                                     keys[right].sample(),
                                     keys[up].sample(),
                                     keys[down].sample(),
                                     keys[space].sample(),
                                     keys[left_shift].sample(),
                                     keys[x].sample() && keys[x].pressed()};
            const ledge::RunEvents events = step(run, input, course);
            if (const auto fired = use_gun(gun, run, input, events, course)) {
                shot = fired;
                flash.start(0.08);
                camera.shake(3);
            }
            if (flash.advance(ledge::tick_seconds)) shot.reset();
            if (events.respawned() || events.teleported) camera.center_on(run.hero.position);
            camera.follow(run.hero.position, run.hero.velocity, ledge::tick_seconds);
        }
        last = now;

        SDL_Point size{};
        SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
        camera.set_stage({1.0 * size.x, 1.0 * size.y});
        draw(renderer, camera.transform(), course, run, gun, shot);
        SDL_RenderPresent(renderer);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
