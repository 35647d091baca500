// foundry MAP: a second game, on nothing but the installed libraries and SDL2.
#include "memory.hpp"
#include "picture.hpp"
#include "tiles.hpp"

#include <iostream>

namespace {

constexpr const char* help = R"(The arrows run and crouch, Space jumps, X fires, and Shift dashes once that is found.
Hold Z to run faster, V to climb a grate, and Backspace to rewind. S saves, P goes back to that, and R starts again.
)";
constexpr const char* saved_game = "foundry.save";

using ledge::Key;

bool is_pressed(ledge::Button& key) { return key.sample() && key.pressed(); }

ledge::Input read_input(ledge::Keyboard& keys) {
    return {.left = keys[Key::left].sample(),
            .right = keys[Key::right].sample(),
            .up = keys[Key::up].sample(),
            .down = keys[Key::down].sample(),
            .jump = keys[Key::space].sample(),
            .dash = keys[Key::left_shift].sample(),
            .action = is_pressed(keys[Key::x]),
            .action2 = keys[Key::z].sample(),
            .action3 = keys[Key::v].sample()};
}

/// Returns false when the window is closed.
bool read_events(ledge::Keyboard& keys) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return false;
        if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.keysym.scancode < 256)
            keys[static_cast<Key>(event.key.keysym.scancode)].set(event.type == SDL_KEYDOWN);
    }
    return true;
}

/// A save that fails, or is missing, is no reason to end the game.
void save_or_load(foundry::Game& game, ledge::Keyboard& keys) try {
    if (is_pressed(keys[Key::s])) save_game(game, saved_game);
    if (is_pressed(keys[Key::p])) load_game(game, saved_game);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
}

void play(SDL_Renderer* renderer, const ledge::LoadedMap& map) {
    foundry::Game game(map);
    const ledge::Snapshot start = game.snapshot();
    const foundry::TilePainter tiles(renderer, map);
    foundry::Rewinder rewinder;
    std::optional<foundry::Shot> shot;
    ledge::Timer flash;
    ledge::Camera2D camera({.viewport = {640, 360},
                            .bounds = map.level.bounds,
                            .dead_zone = {-40, -40, 80, 90},
                            .smoothing = 0.8,
                            .pixel_snap = true,
                            .art_pixel = 2});
    const ledge::Character& hero = game.run().hero;
    camera.center_on(hero.position);
    ledge::Keyboard keys;
    ledge::FixedStep clock;

    for (Uint64 last = SDL_GetTicks64(); read_events(keys);) {
        const Uint64 now = SDL_GetTicks64();
        for (int ticks = clock.advance(static_cast<double>(now - last) / 1000); ticks > 0; --ticks) {
            save_or_load(game, keys);
            if (is_pressed(keys[Key::r])) game.restore(start);
            const ledge::Input input = read_input(keys);
            if (keys[Key::backspace].sample()) {
                rewinder.rewind(game);
            } else {
                rewinder.remember(game);
                if (const auto fired = game.tick(input).shot) {
                    shot = fired;
                    flash.start(0.08);
                    camera.shake(3);
                }
            }
            if (flash.advance(ledge::tick_seconds)) shot.reset();
            // After a fall, a teleport or a loaded game, the view cuts to the hero.
            if (!camera.is_visible(hero.box(game.course().tuning()))) camera.center_on(hero.position);
            camera.follow(hero.position, hero.velocity, ledge::tick_seconds);
        }
        last = now;

        SDL_Point size{};
        SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
        camera.set_stage({1.0 * size.x, 1.0 * size.y});
        SDL_SetRenderDrawColor(renderer, 0x1C, 0x18, 0x26, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer);
        tiles.draw(camera);
        draw(renderer, camera, game, shot);
        SDL_RenderPresent(renderer);
    }
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: foundry MAP");
    const ledge::LoadedMap map = foundry::load_map(arguments[1]);
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(1280, 720, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        throw std::runtime_error(SDL_GetError());
    SDL_SetWindowTitle(window, "Foundry");
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    std::cout << help << std::flush;
    play(renderer, map);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
