#include "game/generator/builder.hpp"
#include "game/generator/generator.hpp"

namespace ledge {
namespace {

constexpr double station_width = 896;

// Sizes are fixed, in steps of the measuring grid, so that a change of tuning shows against them.

void lay_heights(Builder& b) {
    b.flat(320);
    for (const double height : {32.0, 64.0, 96.0}) {
        b.step(height);
        b.flat(64);
        b.step(-height);
        b.flat(96);
    }
}

void lay_gaps(Builder& b) {
    for (const double width : {128.0, 224.0}) {
        b.flat(160);
        b.step(-64);
        b.flat(width);
        b.step(64);
    }
    b.level.colliders.push_back({{b.pen.x + 96, b.pen.y - 160, 64, 64}});
}

void lay_slopes(Builder& b) {
    b.flat(64);
    b.ramp(192, 96);
    b.flat(64);
    b.ramp(96, -96);
    b.flat(128);
    b.level.colliders.push_back(slope(b.pen, b.pen + Vec2{32, -64}, b.pen.y));
    b.level.colliders.push_back(slope(b.pen + Vec2{32, -64}, b.pen + Vec2{160, 0}, b.pen.y));
}

void lay_planks(Builder& b) {
    for (const double height : {64.0, 128.0, 192.0}) b.plank(b.pen + Vec2{128, -height}, 160);
    b.coin_over(b.pen + Vec2{208, -192});
    b.level.colliders.push_back({{b.pen.x + 512, b.pen.y - 256, 32, 256}, Surface::ladder});
    b.plank(b.pen + Vec2{544, -256}, 160);
    b.coin_over(b.pen + Vec2{624, -256});
}

void lay_walls(Builder& b) {
    for (const double x : {256.0, 448.0}) b.level.colliders.push_back({{b.pen.x + x, b.pen.y - 384, 64, 320}});
    b.coin_over(b.pen + Vec2{480, -384});
}

void lay_dash(Builder& b) {
    b.flat(224);
    b.coin_row(b.pen + Vec2{96, -96}, b.pen + Vec2{256, -96}, 3);
    b.step(-64);
    b.flat(352);
    b.step(64);
}

void lay_lifts(Builder& b) {
    const Vec2 at = b.pen;
    b.level.lifts.push_back({{at.x + 64, at.y - 64, 96, 14}, {192, 0}, 1.5, 0.5});
    b.level.lifts.push_back({{at.x + 416, at.y - 32, 96, 14}, {0, -224}, 1.2, 0.5});
    b.level.lifts.push_back({{at.x + 672, at.y - 224, 96, 64}, {0, 160}, 1, 0.8, 0, false});
}

void lay_springs(Builder& b) {
    b.spring(b.pen.x + 192);
    b.coin_over(b.pen + Vec2{192, -240});
    b.spikes(b.pen.x + 480, 96);
}

constexpr std::array<void (*)(Builder&), 8> layouts{lay_heights, lay_gaps, lay_slopes, lay_planks,
                                                    lay_walls,   lay_dash, lay_lifts,  lay_springs};
constexpr std::array<Station, layouts.size()> stations{{
    {"Jump height", "Sprunghöhe", 0 * station_width},
    {"Gaps and corners", "Lücken und Ecken", 1 * station_width},
    {"Slopes", "Hänge", 2 * station_width},
    {"Planks and ladder", "Planken und Leiter", 3 * station_width},
    {"Walls", "Wände", 4 * station_width},
    {"Dash", "Sprint", 5 * station_width},
    {"Lifts", "Lifte", 6 * station_width},
    {"Spring and spikes", "Feder und Stacheln", 7 * station_width},
}};

} // namespace

Level playground() {
    Builder b({}, {});
    b.level.seed.reset();
    b.level.name = "Playground";
    b.pen.y = 1024;
    b.level.start = b.pen + Vec2{160, 0};
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        if (i > 0) b.level.flags.push_back(Rect::standing_on(b.pen + Vec2{16, 0}, {16, b.pen.y}));
        layouts[i](b);
        b.flat(stations[i].x + station_width - b.pen.x);
    }
    b.level.goals.push_back(Rect::standing_on(b.pen, {16, b.pen.y}));
    b.flat(448);
    return b.finish();
}

std::span<const Station> playground_stations() { return stations; }

} // namespace ledge
