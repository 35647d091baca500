// Plays the game by script, and writes what the desktop renderer shows as PPM frames. scripts/pictures turns them
// into the manual's pictures.
#include "game/app/app.hpp"
#include "game/app/seed_names.hpp"
#include "game/app/ui/hud.hpp"
#include "game/generator/generator.hpp"
#include "hosts/desktop/renderer.hpp"
#include "tests/support/tour.hpp"

#include <ledge/solver.hpp>

#include <iostream>

namespace ledge::test {
namespace {

class Easel {
public:
    explicit Easel(Vec2 size = screen_size) : width_(static_cast<int>(size.x)), height_(static_cast<int>(size.y)) {}

    void shoot(App& app) { shoot(app.draw()); }
    void shoot(const DrawList& list) {
        painter_.paint(list);
        std::string pixels(static_cast<std::size_t>(3 * width_) * static_cast<std::size_t>(height_), '\0');
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), 3 * width_);
        std::cout << "P6\n" << width_ << ' ' << height_ << "\n255\n" << pixels;
    }

private:
    int width_;
    int height_;
    Subsystem video_{SDL_INIT_VIDEO};
    Sdl<SDL_Window> window_{SDL_CreateWindow("", 0, 0, width_, height_, 0)};
    Sdl<SDL_Renderer> renderer_{SDL_CreateRenderer(window_.get(), -1, 0)};
    Renderer painter_{renderer_.get()};
};

struct Studio {
    explicit Studio(Launch launch) : player(host, std::move(launch)) {}

    void shoot() { easel.shoot(player.app); }
    void hold(Input input, double seconds) {
        player.hold(input);
        player.wait(seconds, ticks_per_second);
    }

    TestHost host;
    Easel easel;
    Player player;
};

void show_every_screen(Vec2 size, Language language) {
    Easel easel(size);
    tour(size, language, [&](Player& player) { easel.shoot(player.app); });
}

/// The solver's run, filmed for `frames` from where it first reaches each of `places`.
void film(Seed seed, std::span<const double> places, int frames, bool high_contrast = false) {
    Studio studio({.seed = seed, .variant_is_chosen = true, .intro = false});
    studio.player.app.services().settings.high_contrast = high_contrast ? 1 : 0;
    const Course course(generate_level(seed, {}), {});
    const Inputs route = solve(course, {.finds_traps = false}).route.inputs;
    // Keys cannot give every input, so the run is played beside the app, which lends its settings.
    Services& services = studio.player.app.services();
    Session session(course, Feel{}.camera);
    session.scene().set_frame({0, 0, screen_size.x, screen_size.y}, 1);
    session.scene().set_options(services.view_options());
    const auto play_tick = [&] { session.tick(route.at(session.run().ticks())); };
    DrawList list;
    for (const double x : places) {
        while (session.run().hero.position.x < x) play_tick();
        for (int frame = 0; frame < frames; ++frame) {
            const Painter stage(list, screen_size);
            session.paint(stage, 1, false);
            paint_hud(stage, services, session, session.scene().hero_on_stage(course.tuning(), 1));
            studio.easel.shoot(list);
            for (int tick = 0; tick < 5; ++tick) play_tick();
        }
    }
}

void show_lab(bool with_camera) {
    Studio studio({.purpose = Launch::Purpose::lab});
    if (with_camera) {
        studio.player.choose("Bench", 0.9);
        for (const char* overlay : {"Grid", "Jump arc", "Dead zone", "Look-ahead"}) studio.player.choose(overlay);
        for (const char* page : {"Overlays", "Bench"}) studio.player.choose(page, 0.1);
    } else {
        for (const char* page : {"Bench", "Overlays", "Running"}) studio.player.choose(page, 0.9);
    }
    studio.player.tap(static_cast<Key>(static_cast<int>(Key::digit_1) + (with_camera ? 2 : 1)));
    studio.hold({.right = true}, with_camera ? 0.9 : 0.62);
    studio.hold({.right = true, .jump = true}, with_camera ? 0.3 : 0.78);
    if (!with_camera) studio.hold({}, 0.2);
    studio.shoot();
}

} // namespace
} // namespace ledge::test

int main(int count, char** arguments) try {
    const std::string_view scene = count >= 2 ? arguments[1] : "";
    if (scene == "still")
        ledge::test::Studio(
            {.level = ledge::generate_level({4711}, {}), .intro = false, .preferences = {.reduced_motion = true}})
            .shoot();
    else if ((scene == "film" || scene == "contrast-film") && count > 4) {
        std::vector<double> places;
        for (const char* place : std::span(arguments + 4, arguments + count)) places.push_back(std::stod(place));
        ledge::test::film(ledge::parse_seed(arguments[2]).value_or(ledge::Seed{}), places, std::stoi(arguments[3]),
                          scene != "film");
    } else if (scene == "lab" || scene == "camera") ledge::test::show_lab(scene == "camera");
    else if (scene == "screens" && count == 5)
        ledge::test::show_every_screen({std::stod(arguments[2]), std::stod(arguments[3])},
                                       ledge::language_of(arguments[4]));
    else
        throw std::runtime_error("usage: pictures still|lab|camera, screens WIDTH HEIGHT en|de, or film|contrast-film "
                                 "SEED FRAMES X... > frames.ppm");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
