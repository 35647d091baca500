// Plays the game by script, and writes what the desktop renderer shows as PPM frames. scripts/pictures turns them
// into the manual's pictures.
#include "game/app/app.hpp"
#include "game/app/seed_names.hpp"
#include "game/app/ui/hud.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/sprint/sprint.hpp"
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

/// Keys cannot give every input, so the run is played beside the app, which lends its settings.
class Take {
public:
    Take(Studio& studio, const Course& course, Inputs inputs)
        : studio_(studio), inputs_(std::move(inputs)), session_(course, Feel{}.camera) {
        session_.scene().set_frame({0, 0, screen_size.x, screen_size.y}, 1);
        session_.scene().set_options(studio.player.app.services().view_options());
    }

    const Run& run() const { return session_.run(); }
    std::size_t room() const { return room_of(run(), session_.course().level()); }
    void play(int ticks) {
        for (; ticks > 0; --ticks) session_.tick(run().finished ? Input{} : inputs_.at(run().ticks()));
    }
    void play_to_room(std::size_t wanted) {
        while (room() < wanted && !run().finished) play(1);
    }
    /// Then plays on until the next frame of a film is due.
    void shoot() {
        constexpr int ticks_per_frame = 5;
        const Painter stage(list_, screen_size);
        session_.paint(stage, 1, false);
        paint_hud(stage, studio_.player.app.services(), session_,
                  session_.scene().hero_on_stage(session_.course().tuning(), 1));
        studio_.easel.shoot(list_);
        play(ticks_per_frame);
    }

private:
    Studio& studio_;
    Inputs inputs_;
    Session session_;
    DrawList list_;
};

/// The solver's run, filmed for `frames` from where it first reaches each of `places`.
void film(Seed seed, std::span<const double> places, int frames, bool high_contrast = false) {
    Studio studio({.seed = seed, .variant_is_chosen = true, .intro = false});
    studio.player.app.services().settings.high_contrast = high_contrast ? 1 : 0;
    const Course course(generate_level(seed, {}), {});
    Take take(studio, course, solve(course, {.finds_traps = false}).route.inputs);
    for (const double x : places) {
        while (take.run().hero.position.x < x) take.play(1);
        for (int frame = 0; frame < frames; ++frame) take.shoot();
    }
}

/// The run that a sprint was built round, through one of its rooms. They are counted from 1.
void film_room(Seed seed, std::size_t room) {
    Studio studio({.seed = seed, .variant_is_chosen = true, .intro = false});
    const Sprint sprint = generate_sprint(seed, {});
    Take take(studio, Course(sprint.level, {}), sprint.run);
    take.play_to_room(room - 1);
    take.play(ticks_per_second / 2); // The camera is still on its way from the room before.
    while (take.room() < room && !take.run().finished) take.shoot();
}

/// One room of each seed's sprint. The difficulties and the rooms take turns, so that none is picked for its looks.
void show_rooms(std::uint32_t first_seed, std::uint32_t last_seed) {
    Studio studio({.intro = false});
    for (std::uint32_t number = first_seed; number <= last_seed; ++number) {
        const Sprint sprint = generate_sprint({number, static_cast<Difficulty>(number % 3), Variant::sprint}, {});
        Take take(studio, Course(sprint.level, {}), sprint.run);
        take.play_to_room(number % sprint.rooms.size());
        take.play(ticks_per_second);
        take.shoot();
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
    using namespace ledge;
    const std::string_view scene = count >= 2 ? arguments[1] : "";
    const auto seed = [&] { return parse_seed(arguments[2]).value_or(Seed{}); };
    const auto number = [&](int index) { return static_cast<std::uint32_t>(std::stoul(arguments[index])); };
    if (scene == "still")
        test::Studio({.level = generate_level({4711}, {}), .intro = false, .preferences = {.reduced_motion = true}})
            .shoot();
    else if ((scene == "film" || scene == "contrast-film") && count > 4) {
        std::vector<double> places;
        for (const char* place : std::span(arguments + 4, arguments + count)) places.push_back(std::stod(place));
        test::film(seed(), places, std::stoi(arguments[3]), scene != "film");
    } else if (scene == "sprint" && count == 4) test::film_room(seed(), number(3));
    else if (scene == "rooms" && count == 4) test::show_rooms(number(2), number(3));
    else if (scene == "lab" || scene == "camera") test::show_lab(scene == "camera");
    else if (scene == "screens" && count == 5)
        test::show_every_screen({std::stod(arguments[2]), std::stod(arguments[3])}, language_of(arguments[4]));
    else
        throw std::runtime_error(
            "usage: pictures still|lab|camera, screens WIDTH HEIGHT en|de, film|contrast-film SEED "
            "FRAMES X..., sprint SEED ROOM, or rooms FIRST LAST > frames.ppm");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
