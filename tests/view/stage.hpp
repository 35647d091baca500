// A run with its scene, and ways to read the picture back.
#pragma once

#include "game/view/scene.hpp"
#include "tests/support/levels.hpp"

#include <ledge/level/feel.hpp>

namespace ledge::test {

inline bool covers(const DrawList& list, const Figure& figure, Vec2 p) {
    bool inside = false;
    for (std::uint32_t i = 0; i < figure.count && figure.kind != Figure::Kind::glyph; ++i) {
        const Point a = list.points[figure.first + i];
        const Point b = list.points[figure.first + (i + 1) % figure.count];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) inside = !inside;
    }
    return inside;
}

/// The colour of the last opaque figure at a pixel.
inline std::optional<Color> color_at(const DrawList& list, Vec2 pixel) {
    for (auto figure = list.figures.rbegin(); figure != list.figures.rend(); ++figure)
        if (figure->top.a == 255 && figure->bottom.a == 255 && covers(list, *figure, pixel)) return figure->top;
    return std::nullopt;
}

/// From 0 for black to 255 for white.
inline double brightness(Color color) { return 0.3 * color.r + 0.59 * color.g + 0.11 * color.b; }

struct Stage {
    explicit Stage(Level level, Vec2 its_size = screen_size)
        : course(std::move(level), {}), scene(course, Feel{}.camera), run(start_run(course)), size(its_size) {
        scene.set_frame({0, 0, size.x, size.y});
        cut();
    }
    void cut() { scene.cut_to(course, run, std::vector<std::uint32_t>(course.level().flags.size())); }
    void cut_to(Vec2 feet) {
        run.hero.position = feet;
        cut();
    }
    RunEvents tick(Input input) {
        const RunEvents events = step(run, input, course);
        scene.tick(course, run, events);
        return events;
    }
    const DrawList& paint() {
        scene.paint(Painter(list, size), course, run, 1);
        return list;
    }
    /// What is painted at a place in the world.
    Color color_of(Vec2 place) { return color_at(paint(), scene.transform().apply(place)).value_or(Color{}); }

    Course course;
    Scene scene;
    ledge::Run run;
    Vec2 size;
    DrawList list;
};

} // namespace ledge::test
